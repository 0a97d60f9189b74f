"""MuJoCo's renderer on the dm_control and Gymnasium models, as robot-learning users run it.

With no arguments it lists the cases. With CASE FRAMES it prints what the programs of timing.h print.
"""

import os
import statistics
import sys
import time
from pathlib import Path

# A domain and a task of dm_control, or a model of Gymnasium, with the picture's size.
CASES = {
    "ant-64": ("gymnasium", "ant", 64, 64),
    "half-cheetah-64": ("gymnasium", "half_cheetah", 64, 64),
    "walker-84": ("walker", "walk", 84, 84),
    "humanoid-224": ("humanoid", "stand", 224, 224),
    "quadruped-640": ("quadruped", "fetch", 640, 480),
    "dog-640": ("dog", "stand", 640, 480),
}


def measure(case: str, frames: int) -> None:
    # MuJoCo reads this when it is imported.
    os.environ.setdefault("MUJOCO_GL", "egl")
    import mujoco
    from dm_control import suite
    from OpenGL import GL

    domain, task, width, height = CASES[case]
    if domain == "gymnasium":
        import gymnasium

        model = mujoco.MjModel.from_xml_path(f"{gymnasium.__path__[0]}/envs/mujoco/assets/{task}.xml")
        data = mujoco.MjData(model)
        mujoco.mj_forward(model, data)
    else:
        world = suite.load(domain, task, task_kwargs={"random": 1})
        world.reset()
        model, data = world.physics.model.ptr, world.physics.data.ptr
    times = []
    start = time.perf_counter()
    with mujoco.Renderer(model, height, width) as renderer:
        for _ in range(frames + 1):
            renderer.update_scene(data, camera=0)
            renderer.render().tobytes()
            times.append((time.perf_counter() - start) * 1e3)
            mujoco.mj_step(model, data)
            start = time.perf_counter()
        print(GL.glGetString(GL.GL_RENDERER).decode())
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024
    print(f"frame_ms={statistics.median(times[1:]):.3f} first_ms={times[0]:.1f} peak_mib={peak}")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1], int(sys.argv[2]))
    else:
        print(*CASES, sep="\n")
