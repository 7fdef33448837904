"""Goes on with this Python if it has the packages, and else with the checkout's own environment."""

import site
import sys

from tools.bootstrap import venv
from tools.bootstrap.needs import missing, requirements


def provide_game_packages() -> None:
    """Returns only when the game's packages can be imported. Where it can, it saves starting a second Python."""
    wanted = requirements()
    if not missing(wanted) and not venv.is_running():
        return
    if venv.was_made_by_this_python() and venv.is_sound() and not missing(wanted, [str(venv.packages_folder())]):
        _use_only_the_environments_packages()
    else:
        provide_packages()


def provide_packages(*extras: str) -> None:
    """Returns only in a Python that has the game's packages and these extras, so a tool can start sys.executable."""
    wanted = requirements(*extras)
    lacking = missing(wanted)
    if venv.is_running():
        if lacking or not venv.is_sound():
            _install(wanted, lacking or wanted)
            _use_only_the_environments_packages()
    elif lacking:
        from tools.bootstrap.hand_over import hand_over

        if not venv.is_sound():
            _install(wanted, wanted)
        hand_over(venv.python_in(venv.FOLDER))


def _use_only_the_environments_packages() -> None:
    """This Python's own may be too old, or include plain pygame."""
    sys.path[:] = [folder for folder in sys.path if not folder.endswith(("site-packages", "dist-packages"))]
    sys.path_importer_cache.clear()
    site.addsitedir(str(venv.packages_folder()))
    # Advice such as "run python -m pip ..." must name the Python that these packages belong to.
    sys.executable = str(venv.python_in(venv.FOLDER))


def _install(wanted: list[str], lacking: list[str]) -> None:
    # Few starts come this far, and the others should not pay for these imports.
    from game.alerts import alert
    from tools.bootstrap.install import InstallFailed, install

    try:
        install(wanted, lacking)
    except InstallFailed as error:
        alert(str(error))
        sys.exit(1)
    except KeyboardInterrupt:
        print("\nThe installation was stopped. The next start takes it up again.", file=sys.stderr)
        sys.exit(130)
