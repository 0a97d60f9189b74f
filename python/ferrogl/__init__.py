"""OpenGL on the CPU.

Call `activate` first, and MuJoCo, pyvista, VTK, vispy, pyrender, moderngl and the rest render on ferrogl::

    import ferrogl
    ferrogl.activate()
    import pyvista
"""

from __future__ import annotations

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from . import _back_ends

__all__ = ["ActivationError", "activate"]

_LIBRARY = "libferrogl.so"
# The command carries the library, so the wheel needs no second copy.
_COMMAND = Path(__file__).resolve().parent / "bin" / "ferrogl"
# The loader reuses a library only under its own soname. So each name that programs ask for is an empty library
# here, with that soname, which depends on the real one.
_NAMES = Path(__file__).resolve().parent / "names"
_BAD_USAGE = 2
_ADVICE = (
    "Call ferrogl.activate() before importing anything that loads OpenGL, such as OpenGL, mujoco, dm_control, cv2 "
    "or Qt. In a notebook, restart the kernel."
)


class ActivationError(RuntimeError):
    """ferrogl cannot become this process's OpenGL. Nothing has changed."""


def activate(*, threads: int | None = None, gl: str | None = None) -> None:
    """Makes ferrogl the OpenGL of this process, and of those that it starts. A second call does no harm.

    Where there is no display, it also has each library choose its headless back end, unless you have chosen one.

    Args:
        threads: how many threads render, in contexts made from now on. The default is `FERROGL_THREADS`, or every core.
        gl: the newest OpenGL on offer, such as "2.1". The default is `FERROGL_GL`, or all that ferrogl has.

    Raises:
        ValueError: `threads` or `gl` makes no sense. Nothing has changed.
        ActivationError: another OpenGL is loaded, MuJoCo or PyOpenGL has already chosen how to find one, or no
            folder can take the library.
    """
    settings = {name: str(value).strip() for name, value in (("threads", threads), ("gl", gl)) if value is not None}
    if settings:
        _run("info", *(f"--{name}={value}" for name, value in settings.items()))
    names = sorted(path.name for path in _NAMES.glob("lib*"))
    _refuse_other_opengl(names)
    folder = Path(_run("prefix").removesuffix("\n")) / "lib"
    if _loaded(_LIBRARY) is None:
        ctypes.CDLL(str(folder / _LIBRARY), os.RTLD_GLOBAL)
    for name in names:
        ctypes.CDLL(str(_NAMES / name), os.RTLD_GLOBAL)

    os.environ.update({f"FERROGL_{name.upper()}": value for name, value in settings.items()})
    _back_ends.choose(folder)
    # An empty entry would stand for the current folder.
    inherited = [entry for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry not in ("", str(folder))]
    os.environ["LD_LIBRARY_PATH"] = ":".join([str(folder), *inherited])


def _run(*arguments: str) -> str:
    """What the command prints."""
    try:
        done = subprocess.run([_COMMAND, *arguments], stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError as error:
        raise ActivationError(f"Cannot run {_COMMAND}, a part of the wheel: {error.strerror}") from error
    complaint = os.fsdecode(done.stderr).strip()
    if done.returncode == _BAD_USAGE:
        raise ValueError(complaint.partition("\n")[0].removeprefix("error: "))
    if done.returncode != 0:
        raise ActivationError(complaint or f"{_COMMAND} ended with status {done.returncode}")
    return os.fsdecode(done.stdout)


def _refuse_other_opengl(names: list[str]) -> None:
    ours = _loaded(_LIBRARY)
    for name in names:
        library = _loaded(name)
        if library is not None and (ours is None or _identity(library) != _identity(ours)):
            raise ActivationError(f"Another OpenGL is already loaded, as {name}. {_ADVICE}")
    for module in ("mujoco", "OpenGL.platform"):
        if ours is None and module in sys.modules:
            raise ActivationError(f"{module} is already imported, and has chosen its OpenGL. {_ADVICE}")


def _loaded(name: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name, os.RTLD_NOLOAD)
    except OSError:
        return None


def _identity(library: ctypes.CDLL) -> int | None:
    """Equal for all the names of one OpenGL."""
    return ctypes.cast(getattr(library, "glGetString", 0), ctypes.c_void_p).value
