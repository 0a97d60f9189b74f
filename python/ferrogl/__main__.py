"""The `ferrogl` command, which is also `python -m ferrogl`."""

import os
import signal
import sys

from . import _COMMAND


def main() -> None:
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(_COMMAND, ["ferrogl", *sys.argv[1:]])


if __name__ == "__main__":
    main()
