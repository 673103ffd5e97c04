"""What reads a screenshot in the browser: NumPy for Pyodide, and our reader with its weights."""

from __future__ import annotations

import re
import subprocess
import sys
import zipfile
from pathlib import Path

from .. import CHECKOUT, PACKAGE, Files, SiteError, node
from . import packing, runtimes
from .contents import worker_modules

NUMPY_VERSION = "2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
# Those of the Pyodide in package.json.
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--implementation=cp"]
FOLDER = PACKAGE / "screenshots"
# What NumPy imports only in the middle of a call.
IMPORTED_LATE = ["numpy.ma", "numpy.rec", "numpy.lib.format"]
IMPORTED_LATE += ["numpy._core." + name for name in ("_dtype", "_exceptions", "_internal", "_methods")]
# And what it imports when it is first named.
ON_DEMAND = re.compile(r"\bnp\.(fft|polynomial|random)\b")


def _download(folder: Path) -> None:
    """Through pip, which knows the user's index."""
    wanted = folder / "requirements.txt"
    wanted.write_text(f"numpy=={NUMPY_VERSION} --hash=sha256:{NUMPY_SHA256}")
    options = ["--only-binary=:all:", "--no-deps", "--require-hashes", f"--dest={folder}", f"--requirement={wanted}"]
    command = [sys.executable, "-m", "pip", "download", *PLATFORM, *options]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        cause = " ".join(done.stderr.split())[-400:]
        raise SiteError(f"building the site needs pip to fetch NumPy {NUMPY_VERSION} for Pyodide: {cause}")
    next(folder.glob("*.whl")).rename(folder / "numpy.whl")


def _wheel() -> Path:
    return node.cache_of(NUMPY_SHA256.encode(), _download) / "numpy.whl"


def numpy_licences() -> str:
    with zipfile.ZipFile(_wheel()) as wheel:
        names = sorted(name for name in wheel.namelist() if ".dist-info/licenses/" in name and name[-1] != "/")
        return "\n\n".join(dict.fromkeys(wheel.read(name).decode().strip() for name in names))


def _modules() -> set[Path]:
    return packing.closure([FOLDER / "worker.py"])


def runtime(families: frozenset[str]) -> tuple[str, Files]:
    """NumPy, and a standard library of the reader's own, so that the solver's stays as small as it is."""
    modules = _modules()
    named = ["numpy." + name for path in modules for name in ON_DEMAND.findall(path.read_text("utf-8"))]
    imports = packing.outside_imports(modules | worker_modules(families))
    wanted = sorted({*imports, *named, *IMPORTED_LATE, *runtimes.IMPORTED_LATE})
    given = {"imports": wanted, "wheel": _wheel().relative_to(CHECKOUT).as_posix()}
    return runtimes.in_folder("numpy", node.made_by("bundles/stdlib.mjs", given))


def archive(families: frozenset[str]) -> bytes:
    """It is unpacked over the solver's, which has the rules."""
    return packing.for_worker(_modules() - worker_modules(families), data=[FOLDER / "weights.npz"])
