"""Compiles /work/sources, and the library modules they need, to /work/python.zip.

This script runs inside Pyodide, where bytecode.py starts it.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

# Modules that Python loads by name as it runs, so that no import statement reveals them: codecs,
# and what a traceback needs.
IMPORTED_LATE = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "linecache",
    "tokenize",
    "_pyodide._importhook",
    "pyodide.webloop",
)
# The standard library tries to import these, but works without them, so they are left out.
UNWANTED = ("bz2", "lzma", "compression")
# Python imports these before sitecustomize.py has run, so they must be ordinary files in the zip.
BEFORE_THE_TABLE = ("encodings/", "importlib/__init__.py", "sitecustomize.py")
_UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the statements at any depth. `ast.walk` visits expressions too, and takes seconds."""
    for part in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, part, ()):
            yield inner
            yield from statements(inner)


def imports(source: bytes, filename: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each module that the source imports, with the names it takes, which may be modules."""
    for node in statements(ast.parse(source, filename)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, ()) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, tuple(alias.name for alias in node.names)


def library_sources(users: dict[str, bytes]) -> dict[str, bytes]:
    """Return the source of each library module that `users`, the files being compiled, need.

    It imports all that they import, and then looks at which modules Python has loaded.
    """
    wanted = {each for path, source in users.items() for each in imports(source, path)}
    for module, names in sorted(wanted | {(late, ()) for late in IMPORTED_LATE}):
        if module.partition(".")[0] in {*sys.stdlib_module_names, "pyodide", "_pyodide"}:
            __import__(module, fromlist=names)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    # A frozen module is built into the interpreter, and has no origin in the archive.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = {spec.origin for spec in specs if spec and spec.name.partition(".")[0] not in UNWANTED}
    with zipfile.ZipFile(archive) as stock:
        return {name: stock.read(name) for name in stock.namelist() if f"{archive}/{name}" in files}


def without_signatures(source: bytes, filename: str) -> ast.Module:
    """Parse the source and drop its functions' annotations, to make the bytecode smaller.

    Python would compile each function's annotations into one more function, which nothing calls.
    """
    tree = ast.parse(source, filename)
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for each in ast.iter_child_nodes(node.args):
                if isinstance(each, ast.arg):
                    each.annotation = None
    return tree


def compile_all(folder: Path, target: Path) -> None:
    """Write the archive. Most modules go into one table, which sitecustomize.py imports from."""
    users = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")
    }
    table = {}
    for name, source in sorted((library_sources(users) | users).items()):
        # Docstrings are dropped, except Pyodide's, which it reads to build its own types.
        optimize = 0 if "pyodide/" in name else 2
        tree = without_signatures(source, name) if optimize else ast.parse(source, name)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        table[name] = marshal.dumps(code)
    with zipfile.ZipFile(target, "w") as archive:
        for name in [name for name in table if name.startswith(BEFORE_THE_TABLE)]:
            archive.writestr(zipfile.ZipInfo(name + "c"), _UNCHECKED_HASH_PYC + table.pop(name))
        archive.writestr(zipfile.ZipInfo("modules"), marshal.dumps(table))


if __name__ == "__main__":
    compile_all(Path("/work/sources"), Path("/work/python.zip"))
