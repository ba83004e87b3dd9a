"""One archive of bytecode: the game, PyScript, and just the standard library that they need.

Bytecode belongs to one Python version, so the pinned Pyodide compiles it, under Node.
"""

import gzip
import shutil
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

from game.host.errors import HostError
from game.host.runtime import PYODIDE, PYSCRIPT, contents

_HERE = Path(__file__).parent
_PYSCRIPT_SOURCES = "src/stdlib/"


@lru_cache(maxsize=1)
def library(sources: tuple[tuple[str, bytes], ...]) -> bytes:
    node = shutil.which("node")
    if not node:
        raise HostError("Building needs Node.js, which was not found.")
    pyodide, pyscript = contents(PYODIDE), contents(PYSCRIPT)
    files = {f"pyodide/{name}": pyodide[name] for name in PYODIDE.files}
    files |= {f"sources/{name}": data for name, data in sources}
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
        command = [node, str(_HERE / "run_in_pyodide.mjs"), scratch, str(_HERE / "compiler.py")]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            cause = done.stderr.strip().splitlines()[-1:] or ["no reason given"]
            raise HostError(f"Could not compile the game: {cause[0]}")
        # Compressed as a whole it is smaller, and the browser unpacks it faster than Python could.
        return gzip.compress(Path(scratch, "python.zip").read_bytes(), mtime=0)
