"""Installs, updates and uninstalls the game under Wine."""

from pathlib import Path

from tools.bundling.builders import Builder
from tools.bundling.processes import expect, run


def try_installer(builder: Builder) -> None:
    def wine(*command: str | Path) -> str:
        output = run("wine", *command, env=builder.environment)
        run("wineserver", "--wait", env=builder.environment)  # An uninstaller hands over to a copy of itself.
        return output

    def is_listed() -> bool:
        return "hop-and-quack" in wine("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion", "/s")

    user = next(Path(builder.environment["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")).parent
    folder = user / "Local/Programs/Hop and Quack"
    shortcut = user / "Roaming/Microsoft/Windows/Start Menu/Programs/Hop & Quack.lnk"
    levels = folder / "levels.yaml"
    saved = user / "Local/hop-and-quack/games/saved.json"
    saved.parent.mkdir(parents=True, exist_ok=True)
    saved.touch()
    levels.unlink(missing_ok=True)

    wine(builder.installer, "/S")
    expect(shortcut.exists() and is_listed(), "the game is not in the Start menu and among the installed apps")
    wine(folder / "hop-and-quack.exe", "check", levels)
    wine(folder / "Uninstall.exe", "/S")
    expect(not (folder.exists() or shortcut.exists() or is_listed()), "the uninstaller left something behind")
    expect(saved.exists(), "the uninstaller deleted a saved game")

    wine(builder.installer, "/S")
    levels.write_text("# mine", encoding="utf-8")
    wine(builder.installer, "/S")
    wine(folder / "Uninstall.exe", "/S")
    expect(list(folder.glob("*")) == [levels], "the uninstaller should leave the edited levels, and nothing else")
    expect(levels.read_text("utf-8") == "# mine", "the update overwrote the edited levels")
