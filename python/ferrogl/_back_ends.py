"""Has each library choose a back end that works on ferrogl, and never overrides a choice of the user's."""

from __future__ import annotations

import functools
import os
import sys
from pathlib import Path
from typing import Any

from ._imports import after_import

_HEADLESS_PLATFORMS = ("egl", "osmesa")
# Windows open only on X11, which a Wayland session has too.
_PREFER_X11 = {
    "QT_QPA_PLATFORM": "xcb",
    "GDK_BACKEND": "x11",
    "SDL_VIDEODRIVER": "x11",
    "PYGLFW_LIBRARY_VARIANT": "x11",
}


def choose(libraries: Path) -> None:
    """`libraries` is the folder that holds ferrogl under all its names."""
    is_headless = not os.environ.get("DISPLAY")
    _choose_platform(is_headless)
    # vispy asks `ldconfig`, which knows only the system's libraries.
    _default("VISPY_GL_LIB", "libGL.so.1")
    _default("EGL_LIBRARY", str(libraries / "libEGL.so.1"))
    _default("OSMESA_LIBRARY", str(libraries / "libOSMesa.so.8"))
    after_import("pyrender.platforms.egl", _let_pyrender_start)
    if is_headless:
        _go_headless()
    elif os.environ.get("WAYLAND_DISPLAY"):
        for name, value in _PREFER_X11.items():
            _default(name, value)


def _default(name: str, value: str) -> bool:
    """Sets a variable unless it is set, and tells whether it did."""
    is_free = not os.environ.get(name)
    if is_free:
        os.environ[name] = value
    return is_free


def _choose_platform(is_headless: bool) -> None:
    """MuJoCo refuses to start unless its variable and PyOpenGL's agree."""
    # MuJoCo forgives capitals and spaces in these. PyOpenGL and dm_control do not.
    mujoco, pyopengl = (os.environ.get(name, "").strip().lower() for name in ("MUJOCO_GL", "PYOPENGL_PLATFORM"))
    if not mujoco:
        mujoco = "glfw" if pyopengl and pyopengl not in _HEADLESS_PLATFORMS else pyopengl or "egl"
    # With a display, PyOpenGL must stay free to serve a window.
    if not pyopengl and is_headless:
        pyopengl = mujoco if mujoco in _HEADLESS_PLATFORMS else "egl"
    os.environ["MUJOCO_GL"] = mujoco
    if pyopengl:
        os.environ["PYOPENGL_PLATFORM"] = pyopengl


def _go_headless() -> None:
    _default("VTK_DEFAULT_OPENGL_WINDOW", "vtkEGLRenderWindow")
    _default("PYGLET_HEADLESS", "true")
    # A pytest plugin may have imported pyvista, which reads its variable only then.
    if _default("PYVISTA_OFF_SCREEN", "true") and "pyvista" in sys.modules:
        vars(sys.modules["pyvista"])["OFF_SCREEN"] = True
    # These two read no variable.
    after_import("vispy", _prefer_egl_in_vispy)
    after_import("glcontext", _prefer_egl_in_moderngl)


def _prefer_egl_in_vispy(vispy: Any) -> None:
    vispy.config["default_backend"] = vispy.config["default_backend"] or "egl"


def _prefer_egl_in_moderngl(glcontext: Any) -> None:
    glcontext.default_backend = functools.partial(glcontext.get_backend_by_name, "egl")


def _let_pyrender_start(egl: Any) -> None:
    """pyrender uses OpenGL 3.3, but on EGL it asks for 4.1. The claim is made for its own contexts alone."""
    create = egl.EGLPlatform.init_context

    @functools.wraps(create)
    def create_with_claim(platform: object) -> None:
        has_claimed = _default("FERROGL_GL", "4.1")
        try:
            create(platform)
        finally:
            if has_claimed:
                del os.environ["FERROGL_GL"]

    egl.EGLPlatform.init_context = create_with_claim
