"""A MuJoCo scene with most of what its renderer can do.

render RENDERER FILE   save colour, depth and segmentation images
compare FILE FILE      check ferrogl's images against llvmpipe's
many                   check that threads and forked workers get the same images
"""

import multiprocessing
import sys
from concurrent.futures import ThreadPoolExecutor

import mujoco
import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 320, 240
# The floor's quads are small, since llvmpipe splits those of a display list along the other diagonal.
SCENE = """
<mujoco>
  <visual><quality shadowsize="1024"/><map haze=".3" zfar="10"/></visual>
  <asset>
    <texture type="skybox" builtin="gradient" rgb1=".3 .5 .8" rgb2="0 0 .1" width="64" height="64"/>
    <texture name="grid" type="2d" builtin="checker" rgb1=".2 .3 .4" rgb2=".5 .5 .5" width="64" height="64"/>
    <texture name="cube" type="cube" builtin="checker" rgb1="1 .8 .2" rgb2=".6 .2 0" width="32"/>
    <material name="floor" texture="grid" texrepeat="4 4" texuniform="true" reflectance=".3"/>
    <material name="wood" texture="cube"/>
    <hfield name="hill" nrow="3" ncol="3" size=".4 .4 .3 .02" elevation="0 .3 0 .2 1 .4 0 .1 0"/>
  </asset>
  <deformable>
    <skin rgba=".8 .2 .8 1" vertex="-.3 1 .1  .3 1 .1  0 1.2 .9" face="0 1 2">
      <bone body="ball" bindpos="0 0 .3" bindquat="1 0 0 0" vertid="0 1 2" vertweight="1 1 1"/>
    </skin>
  </deformable>
  <worldbody>
    <light pos="1 -1 3" dir="-.3 .3 -1"/>
    <camera pos="0 -2.6 1.1" xyaxes="1 0 0 0 .3 1"/>
    <geom type="plane" size="0 0 1" material="floor"/>
    <geom type="box" pos="-.8 0 .25" size=".25 .25 .25" euler="0 0 30" material="wood"/>
    <geom type="hfield" hfield="hill" pos=".9 .3 .02" rgba=".3 .7 .3 1"/>
    <geom type="capsule" pos=".4 -.6 .3" size=".1 .2" rgba=".2 .8 1 .5"/>
    <body name="ball" pos="0 0 .3"><geom size=".3" rgba="1 0 0 1"/></body>
  </worldbody>
</mujoco>
"""
Images = NDArray[np.float32]


def render(expected_renderer: str = "ferrogl") -> Images:
    """Red, green, blue, depth and object id for each pixel."""
    from OpenGL import GL

    model = mujoco.MjModel.from_xml_string(SCENE)
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    with mujoco.Renderer(model, HEIGHT, WIDTH) as renderer:
        renderer.update_scene(data, camera=0)
        color = renderer.render()
        assert expected_renderer in GL.glGetString(GL.GL_RENDERER).decode()
        viewport, context = mujoco.MjrRect(0, 0, WIDTH, HEIGHT), renderer._mjr_context
        mujoco.mjr_overlay(
            mujoco.mjtFont.mjFONT_NORMAL, mujoco.mjtGridPos.mjGRID_TOPLEFT, viewport, "Text", "", context
        )
        with_text = np.empty_like(color)
        mujoco.mjr_readPixels(with_text, None, viewport, context)
        assert (with_text[::-1] != color).any()
        renderer.enable_depth_rendering()
        depth = renderer.render()
        renderer.enable_segmentation_rendering()
        ids = renderer.render()
    return np.dstack([with_text[::-1], depth, ids[..., 0] * 100 + ids[..., 1]]).astype(np.float32)


def compare(ours: Images, theirs: Images) -> None:
    neighbours = np.lib.stride_tricks.sliding_window_view(np.pad(theirs[..., 4], 1, "edge"), (3, 3))
    inside = neighbours.min((2, 3)) == neighbours.max((2, 3))
    assert inside.mean() > 0.9 and len(np.unique(ours[..., 4])) >= 6
    np.testing.assert_array_equal(ours[inside, 4], theirs[inside, 4])
    np.testing.assert_allclose(ours[inside, 3], theirs[inside, 3], rtol=1e-3)
    error = np.abs(ours[..., :3] - theirs[..., :3]).mean()
    assert error < 1, error


def many() -> None:
    expected = render()
    with ThreadPoolExecutor(3) as threads:
        images = list(threads.map(render, ["ferrogl"] * 3))
    with multiprocessing.get_context("fork").Pool(2) as workers:
        images += workers.map(render, ["ferrogl"] * 2)
    for image in images:
        np.testing.assert_array_equal(image, expected)


if __name__ == "__main__":
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command == ["render"] and len(arguments) == 2:
        np.save(arguments[1], render(arguments[0]))
    elif command == ["compare"] and len(arguments) == 2:
        compare(np.load(arguments[0]), np.load(arguments[1]))
    elif command == ["many"]:
        many()
    else:
        sys.exit(__doc__)
