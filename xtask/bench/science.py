"""Scientific Python's renderers, which all need shaders, as cluster users run them: headless, through EGL or OSMesa.

With no arguments it lists the cases. With CASE FRAMES it prints what the programs of timing.h print.
The first frame includes compiling the shaders: Mesa's disk cache is off, as on a fresh node.
"""

import ctypes
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

# Turns the camera to so many degrees, and reads the picture back.
Draw = Callable[[float], Any]

WIDTH, HEIGHT = 960, 540


def gyroid(n: int) -> Any:
    """An n^3 grid: "f" is a gyroid, "r" the distance from the centre, and "density" a ball of its walls."""
    import pyvista as pv

    grid = pv.ImageData(dimensions=(n, n, n), spacing=(12 / (n - 1),) * 3, origin=(-6, -6, -6))
    x, y, z = grid.points.T
    grid["f"] = np.sin(x) * np.cos(y) + np.sin(y) * np.cos(z) + np.sin(z) * np.cos(x)
    grid["r"] = np.sqrt(x * x + y * y + z * z)
    grid["density"] = (255 * np.exp(-3 * grid["f"] ** 2 - (grid["r"] / 5.5) ** 6)).astype(np.uint8)
    return grid


def vtk_case(fill: Callable[[Any, Any], None]) -> Callable[[], Draw]:
    def case() -> Draw:
        import pyvista as pv
        from vtkmodules.vtkCommonCore import vtkUnsignedCharArray

        plot = pv.Plotter(off_screen=True, window_size=(WIDTH, HEIGHT))
        plot.disable_anti_aliasing()
        fill(pv, plot)
        plot.camera_position = "iso"
        plot.camera.zoom(1.3)

        def draw(degrees: float) -> Any:
            plot.camera.azimuth = degrees
            plot.renderer.ResetCameraClippingRange()
            plot.render_window.Render()
            pixels = vtkUnsignedCharArray()
            plot.render_window.GetPixelData(0, 0, WIDTH - 1, HEIGHT - 1, 1, pixels, 0)
            return pv.convert_array(pixels).reshape(HEIGHT, WIDTH, 3)[::-1].copy()

        return draw

    return case


@vtk_case
def isosurface(pv: Any, plot: Any) -> None:
    """A smooth, lit isosurface with a colour map and a scalar bar, multisampled as pyvista is by default."""
    plot.enable_anti_aliasing("msaa", multi_samples=4)
    surface = gyroid(64).contour([0], scalars="f")
    plot.add_mesh(surface, scalars="r", cmap="viridis", smooth_shading=True, specular=0.6, specular_power=30)


@vtk_case
def glyphs(pv: Any, plot: Any) -> None:
    """2,744 instanced arrows of a vector field."""
    from vtkmodules.vtkRenderingCore import vtkGlyph3DMapper

    field = pv.PolyData(gyroid(14).points)
    x, y, z = field.points.T / 2
    field["flow"] = np.c_[np.sin(z) + np.cos(y), np.sin(x) + np.cos(z), np.sin(y) + np.cos(x)]
    field["speed"] = np.linalg.norm(field["flow"], axis=1)
    mapper = vtkGlyph3DMapper()
    mapper.SetInputData(field)
    mapper.SetSourceData(pv.Arrow(tip_resolution=8, shaft_resolution=8, tip_radius=0.18, shaft_radius=0.07))
    mapper.SetOrientationArray("flow")
    mapper.SetScalarRange(0, 2.5)
    field.set_active_scalars("speed")
    actor = pv.Actor()
    actor.SetMapper(mapper)
    plot.add_actor(actor)


@vtk_case
def peeling(pv: Any, plot: Any) -> None:
    """Translucent rings through one another and an opaque ball, with dual depth peeling."""
    for i, colour in enumerate(["red", "green", "blue"]):
        ring = pv.ParametricTorus(ringradius=1, crosssectionradius=0.35, u_res=60, v_res=30).rotate_x(60 * i)
        plot.add_mesh(ring, color=colour, opacity=0.4, smooth_shading=True)
    plot.add_mesh(pv.Sphere(radius=0.5), color="gold", smooth_shading=True)
    plot.renderer.SetUseDepthPeeling(True)
    plot.renderer.SetMaximumNumberOfPeels(8)


@vtk_case
def volume(pv: Any, plot: Any) -> None:
    """A shaded, ray-cast 64^3 volume. The step is fixed: by default VTK adapts it to the clock."""
    actor = plot.add_volume(gyroid(64), scalars="density", cmap="magma", opacity="linear", mapper="gpu", shade=True)
    actor.prop.interpolation_type = "linear"
    actor.mapper.SetAutoAdjustSampleDistances(False)
    actor.mapper.SetSampleDistance(0.15)


@vtk_case
def lines(pv: Any, plot: Any) -> None:
    """A trajectory of 20,000 wide segments."""
    t = np.linspace(0, 120 * np.pi, 20001)
    radius = 3 + (0.4 + t / 300) * np.cos(2.618 * t)
    path = pv.lines_from_points(np.c_[radius * np.cos(t), radius * np.sin(t), (0.4 + t / 300) * np.sin(2.618 * t)])
    plot.add_mesh(path, scalars=t, cmap="turbo", line_width=3, show_scalar_bar=False)


@vtk_case
def spheres(pv: Any, plot: Any) -> None:
    """50,000 points drawn as spheres, which write their own depth."""
    points = np.random.RandomState(1).uniform(-1, 1, (50000, 3))
    plot.add_points(points, scalars=points[:, 2], render_points_as_spheres=True, point_size=8, show_scalar_bar=False)


def pbr() -> Draw:
    """Textured metal and plastic balls on a floor, with a sun and a spot that cast shadows."""
    vars(np)["infty"] = np.inf  # pyrender predates NumPy 2
    os.environ["PYOPENGL_PLATFORM"] = "osmesa"  # on EGL it asks for OpenGL 4.1
    import pyrender
    import trimesh
    from trimesh.transformations import euler_matrix as turn
    from trimesh.transformations import translation_matrix as move

    v, u = np.mgrid[:256, :256]
    tiles = np.dstack([120 + 120 * ((u // 32 + v // 32) % 2), 80 + u // 2, 80 + v // 2]).astype(np.uint8)
    scene = pyrender.Scene(bg_color=(0.1, 0.12, 0.16), ambient_light=(0.05, 0.05, 0.05))

    def add(shape: Any, place: tuple[float, float, float], metal: float, rough: float) -> None:
        material = pyrender.MetallicRoughnessMaterial(
            baseColorTexture=tiles, metallicFactor=metal, roughnessFactor=rough
        )
        part = pyrender.Primitive(
            shape.vertices,
            shape.vertex_normals,
            texcoord_0=shape.vertices[:, :2] * 0.5,
            indices=shape.faces,
            material=material,
        )
        scene.add(pyrender.Mesh([part]), pose=move(place))

    add(trimesh.Trimesh([(-5, -5, 0), (5, -5, 0), (5, 5, 0), (-5, 5, 0)], [(0, 1, 2), (0, 2, 3)]), (0, 0, 0), 0, 0.9)
    for i, j in np.ndindex(4, 4):
        add(trimesh.creation.icosphere(3, 0.6), (1.8 * i - 2.7, 1.8 * j - 2.7, 0.6), i / 3, 0.2 + j / 5)
    scene.add(pyrender.DirectionalLight(intensity=2.5), pose=turn(0.8, 0, 1))
    scene.add(pyrender.SpotLight(intensity=120, outerConeAngle=0.6), pose=turn(0.6, 0, -1.5) @ move((0, 0, 8)))
    camera = scene.add(pyrender.PerspectiveCamera(yfov=0.7))
    renderer = pyrender.OffscreenRenderer(WIDTH, HEIGHT)
    shadows = pyrender.RenderFlags.SHADOWS_DIRECTIONAL | pyrender.RenderFlags.SHADOWS_SPOT

    def draw(degrees: float) -> Any:
        scene.set_pose(camera, turn(1, 0, np.radians(20 + degrees)) @ move((0, 0, 10)))
        pixels = renderer.render(scene, shadows)[0]
        renderer._platform.make_current()  # pyrender releases its context after each frame
        return pixels

    return draw


def scatter() -> Draw:
    """100,000 translucent round markers with outlines, in vispy."""
    from vispy import scene, use

    use(app="egl")
    canvas = scene.SceneCanvas(size=(WIDTH, HEIGHT), bgcolor="white", dpi=96)
    view = canvas.central_widget.add_view()
    random = np.random.RandomState(1)
    group = random.randint(0, 12, 100000)
    points = random.normal(size=(12, 3))[group] + random.normal(scale=0.3, size=(len(group), 3))
    colours = np.c_[random.rand(12, 3), np.full(12, 0.6)][group]
    scene.Markers(pos=points, face_color=colours, size=6, edge_width=0.5, parent=view.scene)
    view.camera = scene.TurntableCamera(fov=45, distance=7)

    def draw(degrees: float) -> Any:
        view.camera.azimuth = degrees
        return canvas.render(alpha=False)

    return draw


CASES: dict[str, Callable[[], Draw]] = {
    "vtk-isosurface": isosurface,
    "vtk-glyphs": glyphs,
    "vtk-peeling": peeling,
    "vtk-volume": volume,
    "vtk-lines": lines,
    "vtk-spheres": spheres,
    "pyrender-pbr": pbr,
    "vispy-scatter": scatter,
}


def renderer_name() -> str:
    if os.environ["PYOPENGL_PLATFORM"] == "egl":
        look_up = ctypes.CDLL("libEGL.so.1").eglGetProcAddress
    else:
        look_up = ctypes.CDLL("libOSMesa.so.8").OSMesaGetProcAddress
    look_up.restype = ctypes.c_void_p
    gl_renderer = 0x1F01
    name: bytes | None = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)(look_up(b"glGetString"))(gl_renderer)
    return name.decode() if name else sys.exit("no context is current")


def measure(case: str, frames: int) -> None:
    # The libraries read these when they are imported.
    os.environ.update(PYOPENGL_PLATFORM="egl", EGL_PLATFORM="surfaceless", MESA_SHADER_CACHE_DISABLE="true")
    os.environ["VTK_DEFAULT_OPENGL_WINDOW"] = "vtkEGLRenderWindow"
    os.environ.pop("DISPLAY", None)
    draw = CASES[case]()
    times = []
    for frame in range(frames + 1):
        start = time.perf_counter()
        pixels = draw(3 * frame).tobytes()
        times.append((time.perf_counter() - start) * 1e3)
    print(renderer_name())
    if pixels == pixels[:3] * (WIDTH * HEIGHT):
        sys.exit("the picture is blank")
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024
    print(f"frame_ms={statistics.median(times[1:]):.3f} first_ms={times[0]:.1f} peak_mib={peak}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1], int(sys.argv[2]))
    else:
        print(*CASES, sep="\n")
