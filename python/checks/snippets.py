"""Runs each snippet of a page in a process of its own, as on a machine with no display and no OpenGL.

usage: snippets.py PAGE [HEADING…]

A snippet is the first Python block under a third-level heading. It leaves its picture in `pixels`.
"""

import ctypes.util
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

OPENGL_NAMES = ("GL", "EGL", "OpenGL", "OSMesa", "GLESv2")


def snippets(page: Path) -> dict[str, str]:
    return dict(
        re.findall(r"^### ([^\n]+)\n(?:(?!^#).)*?^```python\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    )


def draw(source: str) -> None:
    find = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None if name in OPENGL_NAMES else find(name)
    with NamedTemporaryFile("w", suffix=".py") as script:
        Path(script.name).write_text(source)
        pixels = np.asarray(runpy.run_path(script.name)["pixels"])
    assert len(np.unique(pixels.reshape(-1, pixels.shape[-1]), axis=0)) > 1, "the picture is blank"
    files = {line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    others = [file for file in files if re.search(r"/lib(E?GL|OSMesa|OpenGL)", file) and "/ferrogl/names/" not in file]
    assert not others, others


def main(page: str, *headings: str) -> None:
    found = snippets(Path(page))
    assert found, "the page has no snippets"
    for heading in headings or found:
        # The statistics show that the library did not fall back to a renderer of its own.
        environment = dict(os.environ, FERROGL_STATS="1")
        command = [sys.executable, __file__, "--draw", found[heading]]
        done = subprocess.run(command, env=environment, stderr=subprocess.PIPE, text=True, timeout=600, check=False)
        assert done.returncode == 0 and re.search(r"; [1-9]\d* triangles", done.stderr), f"{heading}:\n{done.stderr}"
        print(f"{heading}: passed")


if __name__ == "__main__":
    draw(sys.argv[2]) if sys.argv[1] == "--draw" else main(*sys.argv[1:])
