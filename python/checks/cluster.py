"""Runs each job of the Ray example on two workers, kills one, and compares the files with a single process's.

usage: cluster.py EXAMPLE FOLDER
"""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil

SHARDS = 8
PATIENCE_SECONDS = 900


def kill_a_busy_worker(driver: subprocess.Popen[bytes], folder: Path) -> None:
    """Looks only among the driver's own descendants."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while driver.poll() is None and time.monotonic() < deadline:
        time.sleep(0.1)
        if not any(folder.glob("*.npy")):
            continue
        for process in psutil.Process(driver.pid).children(recursive=True):
            try:
                if "ray::render_shard" in " ".join(process.cmdline()):
                    process.kill()
                    print(f"killed a worker after {len(list(folder.glob('*.npy')))} of {SHARDS} shards")
                    return
            except psutil.NoSuchProcess:
                continue
    raise AssertionError("no worker was seen rendering")


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def check(job: str, example: str, scratch: str) -> None:
    single, spread = Path(scratch, job, "single"), Path(scratch, job, "spread")
    command = [sys.executable, example, "--job", job, "--shards", str(SHARDS)]
    subprocess.run([*command, "--single", single], check=True, timeout=PATIENCE_SECONDS)
    frames = np.load(min(single.iterdir()))
    assert len(np.unique(frames[0])) > 100 and (frames[0] != frames[1]).any()

    with subprocess.Popen([*command, "--workers", "2", spread]) as driver:
        try:
            kill_a_busy_worker(driver, spread)
            assert driver.wait(PATIENCE_SECONDS) == 0
        finally:
            driver.terminate()
    assert contents(spread) == contents(single)

    max(spread.iterdir()).unlink()
    kept = min(spread.iterdir()).stat().st_mtime_ns
    subprocess.run([*command, "--single", spread], check=True, timeout=PATIENCE_SECONDS)
    assert contents(spread) == contents(single) and min(spread.iterdir()).stat().st_mtime_ns == kept
    print(f"{job}: {SHARDS} shards equal a single process's, after a killed worker and after a resume")


if __name__ == "__main__":
    for name in ("mujoco", "pyvista"):
        check(name, *sys.argv[1:])
