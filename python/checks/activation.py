"""Checks an installed wheel. Each case has a process of its own, since a library cannot be unloaded."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ferrogl

BALL = '<mujoco><worldbody><light pos="0 0 3"/><geom size=".3" rgba="1 0 0 1"/></worldbody></mujoco>'


def assert_only_ferrogl_is_loaded() -> None:
    from OpenGL import GL

    assert b"ferrogl" in GL.glGetString(GL.GL_RENDERER)
    files = {Path(line.split(maxsplit=5)[-1]) for line in Path("/proc/self/maps").read_text().splitlines()}
    folders = {file.parent for file in files if file.name.startswith(("libGL", "libEGL", "libOSMesa", "libOpenGL"))}
    assert folders <= {Path(ferrogl.__file__).resolve().parent / "names"}, folders
    assert sum(file.name == "libferrogl.so" for file in files) == 1


def render_ball() -> None:
    import mujoco

    model = mujoco.MjModel.from_xml_string(BALL)
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    with mujoco.Renderer(model, 32, 32) as renderer:
        renderer.update_scene(data)
        red, green, _ = renderer.render()[16, 16]
        assert red > 100 > green
        assert_only_ferrogl_is_loaded()


def mujoco_with_no_variable() -> None:
    ferrogl.activate()
    render_ball()
    ferrogl.activate()


def mujoco_on_osmesa() -> None:
    os.environ["PYOPENGL_PLATFORM"] = "OSMesa "
    ferrogl.activate()
    assert os.environ["MUJOCO_GL"] == "osmesa"
    render_ball()


def mujoco_beside_glx() -> None:
    os.environ["PYOPENGL_PLATFORM"] = "glx"
    ferrogl.activate()
    assert (os.environ["MUJOCO_GL"], os.environ["PYOPENGL_PLATFORM"]) == ("glfw", "glx")
    import mujoco

    assert "glfw" in mujoco.GLContext.__module__


def own_choices() -> None:
    choices = {"MUJOCO_GL": "osmesa", "VTK_DEFAULT_OPENGL_WINDOW": "vtkOSOpenGLRenderWindow", "PYGLET_HEADLESS": "0"}
    os.environ.update(choices)
    ferrogl.activate()
    assert choices.items() <= os.environ.items() and os.environ["PYOPENGL_PLATFORM"] == "osmesa"


def with_a_display() -> None:
    os.environ["DISPLAY"] = ":never-opened"
    ferrogl.activate()
    assert not {"PYOPENGL_PLATFORM", "VTK_DEFAULT_OPENGL_WINDOW", "PYVISTA_OFF_SCREEN", "PYGLET_HEADLESS"} & {
        *os.environ
    }


def settings() -> None:
    assert_refused("threads", ValueError, threads=0)
    assert_refused("such as 1.5", ValueError, gl="3.4")
    ferrogl.activate(threads=3, gl="2.1")
    pyopengl_alone()
    from OpenGL import GL

    assert GL.glGetString(GL.GL_VERSION).startswith(b"2.1") and os.environ["FERROGL_THREADS"] == "3"


def stack_stays_without_code() -> None:
    ferrogl.activate()
    stacks = [line for line in Path("/proc/self/maps").read_text().splitlines() if line.endswith("[stack]")]
    assert [line.split()[1] for line in stacks] == ["rw-p"]


def pyopengl_alone() -> None:
    ferrogl.activate()
    from OpenGL import EGL, GL

    display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
    EGL.eglInitialize(display, None, None)
    EGL.eglBindAPI(EGL.EGL_OPENGL_API)
    config, count = EGL.EGLConfig(), EGL.EGLint()
    wanted = [EGL.EGL_SURFACE_TYPE, EGL.EGL_PBUFFER_BIT, EGL.EGL_RENDERABLE_TYPE, EGL.EGL_OPENGL_BIT, EGL.EGL_NONE]
    EGL.eglChooseConfig(display, wanted, ctypes.pointer(config), 1, ctypes.pointer(count))
    surface = EGL.eglCreatePbufferSurface(display, config, [EGL.EGL_WIDTH, 2, EGL.EGL_HEIGHT, 1, EGL.EGL_NONE])
    EGL.eglMakeCurrent(display, surface, surface, EGL.eglCreateContext(display, config, EGL.EGL_NO_CONTEXT, None))
    GL.glRectf(-1, -1, 0, 1)
    assert bytes(GL.glReadPixels(0, 0, 2, 1, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE))[::4] == bytes([255, 0])
    assert_only_ferrogl_is_loaded()


def dm_control_suite() -> None:
    ferrogl.activate()
    from dm_control import suite

    physics = suite.load("cartpole", "swingup").physics
    assert physics.render(48, 48, camera_id=0).std() > 10
    with physics.contexts.gl.make_current() as context:
        context.call(assert_only_ferrogl_is_loaded)
    physics.free()


def dm_control_on_osmesa() -> None:
    os.environ["MUJOCO_GL"] = " OSMesa"
    dm_control_suite()


def child_process() -> None:
    ferrogl.activate()
    subprocess.run([sys.executable, __file__, "render_ball"], check=True)


def notebook() -> None:
    from jupyter_client import KernelManager

    cells = ["import ferrogl; ferrogl.activate()", f"import runpy; runpy.run_path({__file__!r})['render_ball']()"]
    kernel = KernelManager(transport="ipc")
    kernel.start_kernel()
    try:
        client = kernel.client()
        client.start_channels()
        client.wait_for_ready()
        for cell in cells * 2:
            reply = client.execute_interactive(cell)["content"]
            assert reply["status"] == "ok", reply
    finally:
        kernel.shutdown_kernel()


def assert_refused(cause: str, kind: type[Exception] = ferrogl.ActivationError, **arguments: Any) -> None:
    before = dict(os.environ)
    try:
        ferrogl.activate(**arguments)
    except kind as error:
        assert cause in str(error) and dict(os.environ) == before, error
    else:
        raise AssertionError("activate() did not refuse")


def after_another_opengl() -> None:
    ctypes.CDLL("libEGL.so.1")
    assert_refused("libEGL.so")


def after_mujoco() -> None:
    import mujoco  # noqa: F401

    assert_refused("before importing")


def with_no_room() -> None:
    os.environ.update(HOME=os.devnull, TMPDIR=os.devnull)
    assert_refused("XDG_CACHE_HOME")


CASES: list[Callable[[], None]] = [
    mujoco_with_no_variable,
    mujoco_on_osmesa,
    mujoco_beside_glx,
    own_choices,
    with_a_display,
    settings,
    stack_stays_without_code,
    pyopengl_alone,
    dm_control_suite,
    dm_control_on_osmesa,
    child_process,
    notebook,
    after_another_opengl,
    after_mujoco,
    with_no_room,
]

if __name__ == "__main__":
    if sys.argv[1:]:
        globals()[sys.argv[1]]()
    else:
        for case in CASES:
            subprocess.run([sys.executable, __file__, case.__name__], check=True, timeout=600)
            print(f"{case.__name__}: passed")
