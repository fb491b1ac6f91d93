"""The project installed away from its checkout. Each function returns the new environment's `bin` folder."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"
_SOURCES = ("pyproject.toml", "README.md", "psi_tasks", "flows", "templates")


def from_wheel(folder):
    _run(sys.executable, "-m", "build", "--outdir", folder / "dist", _copy(folder))
    [wheel] = (folder / "dist").glob("*.whl")
    return _install(folder, wheel)


def from_git(folder):
    source = _copy(folder)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        _run("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com", *arguments)
    return _install(folder, f"git+{source.as_uri()}")


def _copy(folder):
    def unwanted(directory, names):
        return [
            name
            for name in names
            if name == "__pycache__" or (Path(directory) == ROOT and name not in _SOURCES)
        ]

    return shutil.copytree(ROOT, folder / "source", ignore=unwanted)


def _install(folder, requirement):
    """Dependencies are borrowed by path, which leaves out the hook that makes the checkout importable."""
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    _run(programs / "pip", "install", "--no-deps", requirement)
    [packages] = (folder / "venv").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(folder / "source")
    return programs


def _run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
