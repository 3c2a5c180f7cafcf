"""Builds output/mazebook-setup.exe, with Python, the libraries and their notices inside.

Run it on Linux from the top folder, with micromamba and NSIS (makensis) on the PATH: python -m tools.windows_installer
"""

import io
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

import resvg_py
from PIL import Image

from mazebook.version import __version__

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.12"
# Nothing here is used by mazebook. Python can do without _wmi, which Wine cannot load.
UNUSED = [
    *("conda-meta", "etc", "include", "libs", "Library", "Scripts", "share", "Tools", "**/*.pdb", "**/__pycache__"),
    *(
        f"Lib/{name}"
        for name in ("ensurepip", "idlelib", "lib2to3", "site-packages/*", "test", "tkinter", "turtledemo")
    ),
    *("DLLs/_test*", "DLLs/_tkinter.pyd", "DLLs/_wmi.pyd", "tcl*.dll", "tk*.dll"),
]
NOT_SHIPPED = ("pip", "setuptools", "wheel", "tk", "tzdata", "ca-certificates", "packaging")  # conda's packages
LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def remove(folder: Path, *patterns: str) -> None:
    for path in (path for pattern in patterns for path in list(folder.glob(pattern)) if path.exists()):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def add_python(python: Path, notices: Path) -> None:
    for_windows = "--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON}"
    run("micromamba", "create", "--yes", "--quiet", "--always-copy", "--prefix", python, *for_windows)
    for record in (json.loads(path.read_bytes()) for path in python.glob("conda-meta/*.json")):
        licences = Path(record["extracted_package_dir"], "info", "licenses")
        if record["name"] not in NOT_SHIPPED and licences.is_dir():
            shutil.copytree(licences, notices / f"{record['name']}-{record['version']}")
    for library in python.glob("Library/bin/*.dll"):  # Beside the program they are found with no PATH.
        library.replace(python / library.name)
    remove(python, *UNUSED)
    # With this file Python ignores the registry, the environment, and any other Python of the user's.
    (python / f"python{PYTHON.replace('.', '')}._pth").write_text("Lib\nDLLs\nLib\\site-packages\n")


def add_libraries(packages: Path, notices: Path, scratch: Path) -> None:
    pip = sys.executable, "-m", "pip", "--quiet"
    run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    for_windows = "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"
    # pip reads markers for this machine, so it would miss what only Windows needs.
    wanted = *scratch.glob("mazebook-*.whl"), "colorama"
    run(*pip, "install", "--no-compile", "--no-warn-conflicts", "--target", packages, *for_windows, *wanted)
    for library in distributions(path=[str(packages)]):
        texts = [file for file in library.files or () if any(name in str(file).upper() for name in LICENCE_NAMES)]
        if not (texts := [file for file in texts if file.suffix != ".py" and (packages / file).is_file()]):
            raise SystemExit(f"{library.name} has no licence text, so it cannot be passed on.")
        for file in texts:
            (copy := notices / f"{library.name}-{library.version}" / Path(*file.parts[1:])).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copyfile(packages / file, copy)
    remove(packages, "bin", "numpy/**/tests", "shapely/tests", "**/*.pyi", "*.dist-info/direct_url.json")


def add_icon(path: Path) -> None:
    svg = ROOT / "pipeline/mazebook/studio/page/icon.svg"
    Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(svg), width=256, height=256))).save(path)


def build(output: Path) -> None:
    if missing := [program for program in ("micromamba", "makensis") if not shutil.which(program)]:
        raise SystemExit(f"Install {' and '.join(missing)} first. Debian has makensis in its package nsis.")
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, "stage")
        add_python(stage / "python", notices := stage / "notices")
        add_libraries(stage / "python/Lib/site-packages", notices, Path(scratch))
        listed = "".join(f"  {folder.name}\n" for folder in sorted(notices.iterdir(), key=lambda own: own.name.lower()))
        (notices / "README.txt").write_text((ROOT / "tools/windows/notices.txt").read_text() + listed, newline="\r\n")
        (stage / "mazebook.cmd").write_text('@"%~dp0python\\python.exe" -m mazebook %*\n', newline="\r\n")
        add_icon(stage / "mazebook.ico")
        output.parent.mkdir(exist_ok=True)
        defined = f"-DSTAGE={stage}", f"-DVERSION={__version__}", f"-DOUTPUT={output}"
        run("makensis", "-V2", "-WX", *defined, ROOT / "tools/windows/setup.nsi")
    print(f"Wrote {output} ({output.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    build(ROOT / "output" / "mazebook-setup.exe")
