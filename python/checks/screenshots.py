"""Checks the pytest plugin of an installed wheel, on the suite that a page shows.

usage: screenshots.py PAGE
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PIL.PngImagePlugin import PngInfo

ARRAYS = """
import numpy as np
import pytest

@pytest.mark.parametrize("name", ["a/b", "a_b"])
def test_names(picture, name):
    grey = np.full((3, 4), ord(name[1]), np.uint8)
    picture(grey)
    picture(np.dstack([grey, grey + 1, grey, grey])[::-1])

def test_alpha(picture):
    pixels = np.zeros((3, 4, 4), np.uint8)
    pixels[1, 2, 3] = 0
    picture(pixels)

def test_floats(picture):
    with pytest.raises(TypeError, match="float64"):
        picture(np.zeros((3, 4)))
"""


def run_pytest(*arguments: str, status: int = 0, **variables: str) -> str:
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    environment = dict(os.environ, PYTHONDONTWRITEBYTECODE="1", **variables)
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=900, check=False)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def edit(file: Path, old: str, new: str) -> None:
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def check_arrays() -> None:
    suite = Path("test_arrays.py")
    suite.write_text(ARRAYS)
    assert "Run `pytest --ferrogl`" in run_pytest(status=1)
    assert "No picture is stored yet" in run_pytest("--ferrogl", status=1)
    run_pytest("--ferrogl-update")
    assert len(list(Path("pictures").rglob("*.png"))) == 5 and not list(Path("pictures.failed").rglob("*.png"))
    run_pytest("--ferrogl")

    edit(suite, "3] = 0", "3] = 9")
    report = run_pytest("--ferrogl", status=1)
    assert "1 of 12 pixels differ, by up to 9 of 255, in columns 2 to 2 and rows 1 to 1" in report
    assert "between versions" not in report
    assert Image.open("pictures.failed/test_arrays/test_alpha.diff.png").getbbox() == (2, 1, 3, 2)

    stored, notes = "pictures/test_arrays/test_alpha.png", PngInfo()
    notes.add_text("Software", "ferrogl 0.0.1")
    Image.open(stored).save(stored, pnginfo=notes)
    assert "drawn by ferrogl 0.0.1" in run_pytest("--ferrogl", status=1)
    suite.unlink()


def check_pyvista(page: str) -> None:
    suite = Path("test_plots.py")
    suite.write_text(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[0])
    run_pytest("--ferrogl-update")
    run_pytest("--ferrogl", FERROGL_THREADS="1", FERROGL_SIMD="sse2")
    run_pytest("--ferrogl")
    edit(suite, '"tomato"', '"coral"')
    report = run_pytest("--ferrogl", status=1)
    assert "1 failed" in report and "pixels differ" in report and ".diff.png" in report, report


if __name__ == "__main__":
    text = Path(sys.argv[1]).read_text()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        check_arrays()
        check_pyvista(text)
    print("the pytest plugin: passed")
