"""Holds a picture against a stored PNG file."""

from __future__ import annotations

import functools
import os
from importlib.metadata import version
from pathlib import Path
from typing import Any, Protocol, Union

from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo


class Array(Protocol):
    @property
    def __array_interface__(self) -> dict[str, Any]: ...


Picture = Union[Array, Image.Image, str, "os.PathLike[str]"]

# `ferrogl run --frames` records the same.
_SOFTWARE = f"ferrogl {version('ferrogl')}"
_MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}
_ADVICE = "If the new picture is right, store it with `pytest --ferrogl-update`."


def check(picture: Picture, stored: Path, failed: Path, updates: bool) -> str | None:
    """Says what is wrong, if anything, and then leaves the new picture at `failed`."""
    new, marked = _as_image(picture), failed.with_suffix(".diff.png")
    for stale in (failed, marked):
        stale.unlink(missing_ok=True)
    fault, difference = _compare(new, stored)
    if fault is None:
        return None
    _save(new, stored if updates else failed)
    if updates:
        return None
    lines = [fault, f"stored:     {stored}", f"new:        {failed}"]
    if difference:
        _save(difference, marked)
        lines.append(f"difference: {marked}")
    return "\n".join([*lines, _ADVICE])


def _as_image(picture: Picture) -> Image.Image:
    if isinstance(picture, (str, os.PathLike)):
        with Image.open(picture) as file:
            return _as_image(file.copy())
    if isinstance(picture, Image.Image):
        if picture.mode in ("1", "P"):
            return picture.convert("RGBA")
        if picture.mode not in _MODES.values():
            raise TypeError(f"A picture has 8 bits a channel, and this one has the mode {picture.mode}.")
        return picture
    layout = getattr(picture, "__array_interface__", None)
    if layout is None:
        raise TypeError(f"A picture is an array, a Pillow image or a path, and not a {type(picture).__name__}.")
    shape = (*layout["shape"], 1) if len(layout["shape"]) == 2 else layout["shape"]
    if layout["typestr"] != "|u1" or len(shape) != 3 or shape[2] not in _MODES or 0 in shape:
        raise TypeError(
            "A picture has rows, columns and up to 4 channels of uint8, and this array has the shape "
            f"{layout['shape']} and the type {getattr(picture, 'dtype', layout['typestr'])}."
        )
    return Image.frombytes(_MODES[shape[2]], (shape[1], shape[0]), memoryview(picture).tobytes())  # type: ignore[arg-type]


def _save(image: Image.Image, path: Path) -> None:
    notes = PngInfo()
    notes.add_text("Software", _SOFTWARE)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, pnginfo=notes)


def _compare(new: Image.Image, stored: Path) -> tuple[str | None, Image.Image | None]:
    """What differs, and a picture of where: those pixels in magenta, and the rest in dim grey."""
    try:
        with Image.open(stored) as file:
            old, software = file.convert("RGBA"), file.info.get("Software", "something that left no name")
    except FileNotFoundError:
        return "No picture is stored yet.", None
    except OSError as error:
        return f"The stored picture cannot be read: {error}.", None
    if old.size != new.size:
        return f"The picture is {new.width}×{new.height}, and the stored one is {old.width}×{old.height}.", None

    steps = functools.reduce(ImageChops.lighter, ImageChops.difference(new.convert("RGBA"), old).split())
    box, counts = steps.getbbox(), steps.histogram()
    if box is None:
        return None, None
    left, top, right, bottom = box
    largest = max(step for step, count in enumerate(counts) if count)
    fault = (
        f"{sum(counts[1:])} of {sum(counts)} pixels differ, by up to {largest} of 255, in columns {left} to "
        f"{right - 1} and rows {top} to {bottom - 1} from the top."
    )
    if software != _SOFTWARE:
        fault += (
            f"\nThe stored picture was drawn by {software}, and this is {_SOFTWARE}. Pixels may move between versions."
        )
    difference = new.convert("L").point(lambda grey: grey // 4).convert("RGB")
    difference.paste("magenta", mask=steps.point(lambda step: 255 * (step > 0)))
    return fault, difference
