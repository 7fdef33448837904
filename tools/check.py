"""Runs ruff, mypy, import-linter and the tests. Any other arguments go to pytest."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

if __name__ == "__main__":
    import _prepare

from tools.bootstrap.needs import ROOT, requirements
from tools.bundling import wine
from tools.bundling.processes import expect, finish

LINTERS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
    "mypy": ["-m", "mypy"],
}
FOR_WINE = [
    "colorama",  # pytest needs it on Windows.
    "pip",  # The tests of the first start borrow it.
    "rpds-py<0.18.1",  # For jsonschema. Later builds need bcryptprimitives.dll, which Wine 8 lacks.
]


def lint(name: str) -> bool:
    """Prints a linter's own words only if it has a complaint."""
    result = subprocess.run(
        [sys.executable, "-X", "utf8", *LINTERS[name]],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    report = f"{name}: FAILED\n{result.stdout}\n" if result.returncode else f"{name}: fine\n"
    sys.stdout.buffer.write(report.encode(sys.stdout.encoding, "replace"))
    sys.stdout.flush()
    return result.returncode == 0


def run_tests(arguments: list[str]) -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "--numprocesses=logical", "--dist=worksteal", *arguments]
    return subprocess.call(command, cwd=ROOT) == 0


def run_tests_under_wine(arguments: list[str]) -> bool:
    prefix = ROOT / "build/python-windows-tests"
    environment = wine.provide_python(prefix, [*requirements("dev"), *FOR_WINE])
    environment["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"  # Microsoft's own C library: Wine's lacks what numpy needs.
    command = ["wine", str(prefix / "python.exe"), "-m", "pytest", "-q", *arguments]
    # Wine's Python cannot start with a plain file as a standard stream, so it gets pipes.
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as tests:
        assert tests.stdout
        for line in tests.stdout:
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    return tests.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--wine", action="store_true", help="run only the tests, with Windows' Python, on Linux")
    options, for_pytest = parser.parse_known_args()
    if options.wine:
        passed = {"pytest under Wine": run_tests_under_wine(for_pytest)}
    else:
        # Beside the tests, since mypy uses only one core.
        with ThreadPoolExecutor(1) as pool:
            linted = pool.map(lint, LINTERS)
            passed = {"pytest": run_tests(for_pytest), **dict(zip(LINTERS, linted, strict=True))}
    failed = [name for name, fine in passed.items() if not fine]
    expect(not failed, ", ".join(failed))


if __name__ == "__main__":
    finish(main)
