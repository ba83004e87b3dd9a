"""Licence notices for the third-party code that a build contains."""

from game.host.runtime import PYODIDE, PYSCRIPT, QR, contents
from game.host.sources import Files

_LIBRARY = f"""\
Third-party software in this site

python.pack holds compiled modules from Pyodide, from its Python and from PyScript.
Their only change is compilation, which drops comments and most docstrings.

Pyodide {PYODIDE.version}
  Copyright the Pyodide contributors and Mozilla.
  Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
  Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

Python
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
  PSF License Agreement, and the licences of incorporated software:
  https://docs.python.org/3/license.html

PyScript {PYSCRIPT.version}
  Apache License 2.0: see LICENSE-pyscript.txt
  Source: https://github.com/pyscript/pyscript
"""

_RUNTIME = f"""
runtime/ holds unchanged files of Pyodide (with Python, as above), of PyScript and of uqr.

Emscripten, with which Pyodide is built
  Copyright the Emscripten authors. MIT licence:
  https://github.com/emscripten-core/emscripten/blob/main/LICENSE

PyScript's TOML parser
  Copyright Andrea Giammarchi. ISC licence: https://opensource.org/license/isc

uqr {QR.version}, which makes the QR codes
  MIT licence: see LICENSE-uqr.txt
"""


def licence_files(self_host: bool) -> Files:
    """Return NOTICES.txt and the licence texts that go with it, by file name."""
    notices = _LIBRARY + _RUNTIME if self_host else _LIBRARY
    files = {"NOTICES.txt": notices.encode(), "LICENSE-pyscript.txt": contents(PYSCRIPT)["LICENSE"]}
    return files | ({"LICENSE-uqr.txt": contents(QR)["LICENSE"]} if self_host else {})
