"""Licence notices for the third-party code that a build contains."""

from game.host.runtime import PYODIDE, PYSCRIPT, contents
from game.host.sources import Files

_LIBRARY = f"""\
Third-party software in this site

python.zip holds compiled modules from Pyodide {PYODIDE.version} and from its Python.
Their only change is compilation, which drops comments and most docstrings.

Pyodide
  Copyright the Pyodide contributors and Mozilla.
  Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
  Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

Python
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
  PSF License Agreement, and the licences of incorporated software:
  https://docs.python.org/3/license.html
"""

_RUNTIME = f"""
runtime/ holds unchanged files of Pyodide (with Python, as above) and of PyScript.

Emscripten, with which Pyodide is built
  Copyright the Emscripten authors. MIT licence:
  https://github.com/emscripten-core/emscripten/blob/main/LICENSE

PyScript {PYSCRIPT.version}
  Apache License 2.0: see runtime/LICENSE-pyscript.txt
  Its TOML parser: see runtime/LICENSE-toml.txt
  Source: https://github.com/pyscript/pyscript
"""


def licence_files(self_host: bool) -> Files:
    if not self_host:
        return {"NOTICES.txt": _LIBRARY.encode()}
    pyscript = contents(PYSCRIPT)
    return {
        "NOTICES.txt": (_LIBRARY + _RUNTIME).encode(),
        "runtime/LICENSE-pyscript.txt": pyscript["LICENSE"],
        "runtime/LICENSE-toml.txt": pyscript["src/3rd-party-licenses/toml.license.txt"],
    }
