"""Fixed-function OpenGL 1.5 on the CPU.

Call `activate` first, and MuJoCo, dm_control and PyOpenGL render on ferrogl in this process::

    import ferrogl
    ferrogl.activate()
    import mujoco
"""

from __future__ import annotations

import ctypes
import os
import subprocess
import sys
from pathlib import Path

__all__ = ["ActivationError", "activate"]

_LIBRARY = "libferrogl.so"
# The command carries the library, so the wheel needs no second copy.
_COMMAND = Path(__file__).resolve().parent / "bin" / "ferrogl"
# The loader reuses a library only under its own soname. So each name that programs ask for is an empty library
# here, with that soname, which depends on the real one.
_NAMES = Path(__file__).resolve().parent / "names"
_HEADLESS_BACK_ENDS = ("egl", "osmesa")
_ADVICE = (
    "Call ferrogl.activate() before importing anything that loads OpenGL, such as OpenGL, mujoco, dm_control, cv2 "
    "or Qt. In a notebook, restart the kernel."
)


class ActivationError(RuntimeError):
    """ferrogl cannot become this process's OpenGL. Nothing has changed."""


def activate() -> None:
    """Makes ferrogl the OpenGL of this process, and of those that it starts. A second call does no harm.

    `MUJOCO_GL` becomes `egl`, unless it or `PYOPENGL_PLATFORM` has already chosen a back end.

    Raises:
        ActivationError: another OpenGL is loaded, MuJoCo or PyOpenGL has already chosen how to find one, or no
            folder can take the library.
    """
    names = sorted(path.name for path in _NAMES.glob("lib*"))
    _refuse_other_opengl(names)
    folder = _unpack() / "lib"
    if _loaded(_LIBRARY) is None:
        ctypes.CDLL(str(folder / _LIBRARY), os.RTLD_GLOBAL)
    for name in names:
        ctypes.CDLL(str(_NAMES / name), os.RTLD_GLOBAL)

    _choose_back_end()
    # An empty entry would stand for the current folder.
    inherited = [entry for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry not in ("", str(folder))]
    os.environ["LD_LIBRARY_PATH"] = ":".join([str(folder), *inherited])


def _choose_back_end() -> None:
    # MuJoCo forgives capitals and spaces in these. PyOpenGL and dm_control do not.
    chosen, platform = (os.environ.get(name, "").strip().lower() for name in ("MUJOCO_GL", "PYOPENGL_PLATFORM"))
    if platform:
        os.environ["PYOPENGL_PLATFORM"] = platform
    os.environ["MUJOCO_GL"] = chosen or (platform if platform in _HEADLESS_BACK_ENDS else _HEADLESS_BACK_ENDS[0])


def _unpack() -> Path:
    try:
        done = subprocess.run([_COMMAND, "prefix"], stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError as error:
        raise ActivationError(f"Cannot run {_COMMAND}, a part of the wheel: {error.strerror}") from error
    if done.returncode != 0:
        raise ActivationError(os.fsdecode(done.stderr).strip() or f"{_COMMAND} ended with status {done.returncode}")
    return Path(os.fsdecode(done.stdout).removesuffix("\n"))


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
