"""`python play.py` sets everything up and starts the game; `python play.py test` runs the tests.

`python play.py site FOLDER` writes the standalone site.
Any other arguments go to the `harmonies` command, as in `python play.py --share`.
This file keeps to syntax that every Python reads, so that an old one can say what is wrong.
"""

import sys

if __name__ == "__main__":
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit(
            "Harmonies needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
            "Try 'python3 play.py' ('py play.py' on Windows), or get Python from https://www.python.org/downloads/"
        )

    from scripts.launcher import main

    sys.exit(main(sys.argv[1:]))
