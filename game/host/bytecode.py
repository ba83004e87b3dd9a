"""Making python.pack: the bytecode of the game, PyScript and the library modules they need.

Bytecode works only in the Python version that made it, so the pinned Pyodide compiles it, under
Node.
"""

import io
import os
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.host.errors import HostError
from game.host.runtime import PINS, PYODIDE, PYSCRIPT, cache_folder, contents
from game.host.sources import Files

_HERE = Path(__file__).parent
_RUNNER, _COMPILER = _HERE / "run_in_pyodide.mjs", _HERE / "compiler.py"
_IMPORTER = _HERE / "sitecustomize.py"
_PYSCRIPT_SOURCES = "src/stdlib/"
_MOST_CACHED_ARCHIVES = 8


def library(sources: Files) -> bytes:
    """Return python.pack for these Python sources.

    Compiling takes seconds, so recent results are cached under a hash of everything that went into
    them.
    """
    node = shutil.which("node")
    if not node:
        raise HostError("Building needs Node.js, which was not found.")
    tools = [path.read_bytes() for path in (Path(__file__), _RUNNER, _COMPILER, _IMPORTER, PINS)]
    kept = cache_folder() / f"{sha256(repr((tools, sources)).encode()).hexdigest()}.pack"
    with suppress(OSError, zipfile.BadZipFile):
        archive = kept.read_bytes()
        if zipfile.ZipFile(io.BytesIO(archive)).testzip() is None:  # Its checksums reveal damage.
            return archive
    archive = _compile(sources, node)
    with suppress(OSError):  # The folder may be read-only, or another build may be clearing it.
        kept.write_bytes(archive)
        for old in sorted(kept.parent.glob("*.pack"), key=os.path.getmtime)[
            :-_MOST_CACHED_ARCHIVES
        ]:
            old.unlink()
    return archive


def _compile(sources: Files, node: str) -> bytes:
    """Lay out Pyodide and the sources in a temporary folder, and run compiler.py there."""
    pyodide, pyscript = contents(PYODIDE), contents(PYSCRIPT)
    files = {f"pyodide/{name}": pyodide[name] for name in PYODIDE.files}
    files |= {f"sources/{name}": data for name, data in sources.items()}
    files[f"sources/{_IMPORTER.name}"] = _IMPORTER.read_bytes()
    files |= {
        f"sources/{name.removeprefix(_PYSCRIPT_SOURCES)}": data
        for name, data in pyscript.items()
        if name.startswith(_PYSCRIPT_SOURCES) and name.endswith(".py")
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in files.items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        command = [node, str(_RUNNER), scratch, str(_COMPILER)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            cause = done.stderr.strip().splitlines()[-1:] or ["no reason given"]
            raise HostError(f"Could not compile the game: {cause[0]}")
        return Path(scratch, "python.zip").read_bytes()
