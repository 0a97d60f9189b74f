"""Renders a data set of MuJoCo or pyvista frames on Ray workers.

A frame depends only on its number, and ferrogl is exact. So it does not matter which worker renders a shard, or how
often: the files equal those of a single process. Run it again to finish an interrupted data set.
"""

from __future__ import annotations

import argparse
import os
import site
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import ferrogl
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

FRAMES_PER_SHARD = 32
SIDE = 128
ARM = """
<mujoco>
  <visual><quality shadowsize="1024"/></visual>
  <asset>
    <texture name="grid" type="2d" builtin="checker" rgb1=".2 .3 .4" rgb2=".3 .4 .5" width="64" height="64"/>
    <material name="floor" texture="grid" texuniform="true" reflectance=".2"/>
  </asset>
  <worldbody>
    <light pos="1 -1 3" dir="-.3 .3 -1"/>
    <camera pos="0 -2.2 1.3" xyaxes="1 0 0 0 .4 1"/>
    <geom type="plane" size="0 0 1" material="floor"/>
    <body>
      <joint axis="0 0 1"/><geom type="cylinder" size=".2 .15" rgba=".8 .8 .8 1"/>
      <body pos="0 0 .2">
        <joint axis="0 1 0"/><geom type="capsule" fromto="0 0 0 0 0 .5" size=".07" rgba="1 .5 .1 1"/>
        <body pos="0 0 .5">
          <joint axis="0 1 0"/><geom type="capsule" fromto="0 0 0 0 0 .4" size=".05" rgba=".1 .7 .8 1"/>
        </body>
      </body>
    </body>
  </worldbody>
</mujoco>
"""
Frames = NDArray[np.uint8]


def render_arm(shard: int) -> Frames:
    """The arm in random poses."""
    import mujoco

    model = mujoco.MjModel.from_xml_string(ARM)
    data = mujoco.MjData(model)
    frames = []
    with mujoco.Renderer(model, SIDE, SIDE) as renderer:
        for pose in np.random.default_rng(shard).uniform(-1.3, 1.3, (FRAMES_PER_SHARD, model.nq)):
            data.qpos = pose
            mujoco.mj_forward(model, data)
            renderer.update_scene(data, camera=0)
            frames.append(renderer.render())
    return np.stack(frames)


def render_hills(shard: int) -> Frames:
    """A random landscape from all sides."""
    import pyvista

    plotter = pyvista.Plotter(off_screen=True, window_size=(SIDE, SIDE))
    hills = pyvista.ParametricRandomHills(random_seed=shard + 1).elevation()
    plotter.add_mesh(hills, cmap="terrain", smooth_shading=True, show_scalar_bar=False)
    plotter.show(auto_close=False)
    frames = []
    for frame in range(FRAMES_PER_SHARD):
        plotter.camera.azimuth = 360 * frame / FRAMES_PER_SHARD
        plotter.render()
        frames.append(plotter.screenshot())
    plotter.close()
    return np.stack(frames)


JOBS = {"mujoco": render_arm, "pyvista": render_hills}


def render_shard(job: str, shard: int) -> Frames:
    ferrogl.activate()
    return JOBS[job](shard)


def keep_ray_local(home: Path) -> None:
    """A Ray that starts after this uses the loopback address, and calls no other host."""
    # Even with statistics off, Ray asks the cloud's metadata service where it is, unless its home has this file.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(HOME=str(home), PYTHONUSERBASE=site.getuserbase())
    # Despite its name, the second also keeps Ray off the network on Linux. Ray reads it when it is imported.
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")


def render_on_ray(
    job: str, shards: list[int], address: str | None, workers: int | None
) -> Iterator[tuple[int, Frames]]:
    """Yields the shards as they finish. Ray renders a shard again if its worker dies."""
    with TemporaryDirectory() as home:
        if not address:
            keep_ray_local(Path(home))
        import ray

        local = {} if address else {"num_cpus": workers, "include_dashboard": False}
        # Each task has one core, so more threads would only compete.
        ray.init(address or "local", runtime_env={"env_vars": {"FERROGL_THREADS": "1"}}, **local)
        task = ray.remote(num_cpus=1, max_retries=5)(render_shard)
        pending = {task.remote(job, shard): shard for shard in shards}
        while pending:
            [finished], _ = ray.wait(list(pending))
            yield pending.pop(finished), ray.get(finished)
        ray.shutdown()


def shard_path(folder: Path, job: str, shard: int) -> Path:
    return folder / (f"{shard:06}.npy" if job == "mujoco" else f"{shard:06}.{job}.npy")


def save(path: Path, frames: Frames) -> None:
    """The file appears whole or not at all, even if the machine loses power."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.save(file, frames)
        file.flush()
        os.fsync(file.fileno())
    os.replace(partial, path)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the .npy files go")
    parser.add_argument("--job", choices=JOBS, default="mujoco", help="what to render (default: mujoco)")
    parser.add_argument("--shards", type=count, default=32, help=f"files of {FRAMES_PER_SHARD} frames (default: 32)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--address", type=str.strip, help="of a Ray cluster, such as auto (default: start a local Ray)")
    where.add_argument("--workers", type=count, help="of the local Ray (default: one a core)")
    where.add_argument("--single", action="store_true", help="render in this process, without Ray")
    options = parser.parse_args()

    try:
        options.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"cannot make the folder {options.folder}: {error.strerror}")
    folder, job = options.folder, options.job
    missing = [shard for shard in range(options.shards) if not shard_path(folder, job, shard).exists()]
    if options.single or not missing:
        results: Iterator[tuple[int, Frames]] = ((shard, render_shard(job, shard)) for shard in missing)
    else:
        results = render_on_ray(job, missing, options.address, options.workers)
    for shard, frames in tqdm(results, initial=options.shards - len(missing), total=options.shards, unit="shard"):
        save(shard_path(folder, job, shard), frames)


if __name__ == "__main__":
    main()
