"""Makes a checkout run on a machine that has only Python. It uses nothing but the standard library.

Every old Python must be able to read this file and main.py, in order to say that it is too old.
"""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    # main.py's first line names the system's own Python. The user may have a newer one, earlier on the PATH.
    if sys.executable.endswith("/usr/bin/python3") and "HOP_AND_QUACK_TRIED_PATH" not in os.environ:
        os.environ["HOP_AND_QUACK_TRIED_PATH"] = "1"
        os.execv("/usr/bin/env", ["env", "python3"] + sys.argv)

    _message = (
        "Hop & Quack needs Python 3.11 or later, but " + sys.executable + " is " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/ and start the game with that."
    )
    if sys.version_info < (3, 7):  # noqa: UP036
        sys.exit(_message)

    from game.alerts import alert

    alert(_message)
    sys.exit(1)
