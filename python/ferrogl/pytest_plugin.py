"""`pytest --ferrogl`, and the `picture` fixture. pytest loads this by itself."""

from __future__ import annotations

import re
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from . import _LIBRARY, ActivationError, _loaded, activate

if TYPE_CHECKING:
    from ._pictures import Picture

__all__ = ["PictureCheck", "picture"]

_LONGEST_NAME = 150


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ferrogl")
    group.addoption("--ferrogl", action="store_true", help="render on ferrogl")
    group.addoption(
        "--ferrogl-update", action="store_true", help="the same, and store each picture that is new or differs"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Comes before any `conftest.py` can load another OpenGL."""
    options = early_config.known_args_namespace
    if options.ferrogl or options.ferrogl_update:
        try:
            activate()
        except ActivationError as error:
            raise pytest.UsageError(f"--ferrogl: {error} If a plugin loads it, use `ferrogl run -- pytest`.") from error


def _file_name(text: str) -> str:
    """Different texts give different names."""
    plain = re.sub(r"[^\w.,=+\[\]-]", "_", text, flags=re.ASCII)[:_LONGEST_NAME]
    return text if plain == text else f"{plain}-{zlib.crc32(text.encode(errors='replace')):08x}"


class PictureCheck:
    """What the `picture` fixture gives."""

    def __init__(self, test_file: Path, test_name: str, updates: bool) -> None:
        self._test_file, self._test_name, self._updates = test_file, test_name, updates
        self._names: list[str] = []

    def __call__(self, picture: Picture, name: str | None = None) -> None:
        """Fails the test unless `picture` equals the stored one, pixel for pixel.

        Args:
            picture: an array of `uint8`, top row first, with 1 to 4 channels; a Pillow image; or the path of a file.
            name: tells the pictures of one test apart. Without it, the second and later ones are numbered.
        """
        __tracebackhide__ = True
        if _loaded(_LIBRARY) is None:
            pytest.fail("ferrogl is not this process's OpenGL, so it drew no picture. Run `pytest --ferrogl`.")
        name = name or (str(len(self._names) + 1) if self._names else "")
        if name in self._names:
            raise ValueError(f"This test already has a picture named {name!r}.")
        self._names.append(name)
        try:
            from . import _pictures
        except ImportError as error:
            pytest.fail(f"The picture fixture needs Pillow: pip install pillow ({error})")

        file = Path(self._test_file.stem, _file_name(f"{self._test_name}.{name}" if name else self._test_name) + ".png")
        stored, failed = (self._test_file.parent / folder / file for folder in ("pictures", "pictures.failed"))
        if fault := _pictures.check(picture, stored, failed, self._updates):
            pytest.fail(fault)


@pytest.fixture
def picture(request: pytest.FixtureRequest) -> PictureCheck:
    """Compares an array or an image with `pictures/MODULE/TEST.png`, beside the test's file."""
    test_name = request.node.nodeid.partition("::")[2].replace("::", ".")
    return PictureCheck(request.path, test_name, request.config.getoption("ferrogl_update"))
