"""Sets up what the tests need, then runs ruff, mypy and pytest. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def run(*command):
    print("$", *command, flush=True)
    status = subprocess.run(command, cwd=ROOT).returncode
    if status:
        sys.exit(status)


def find_chromium():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def install_chromium():
    is_debian = Path("/etc/debian_version").exists() and not Path("/etc/lsb-release").exists()
    if is_debian and os.geteuid() == 0:
        run("apt-get", "update", "--quiet")
        run("apt-get", "install", "--quiet", "--yes", "--no-install-recommends", "chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def set_up():
    run(shutil.which("npm") or "npm", "ci")
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "-r", "tests/requirements.txt")
    if not find_chromium():
        install_chromium()


if __name__ == "__main__":
    set_up()
    if sys.argv[1:2] == ["--benchmark"]:  # it needs the same set-up
        run(PYTHON, "-m", "benchmarks", *sys.argv[2:])
        sys.exit()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])
