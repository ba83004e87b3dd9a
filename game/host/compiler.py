"""Compiles /work/sources, and the library modules they need, to /work/python.zip.

This script runs inside Pyodide, where bytecode.py starts it.
"""

import ast
import collections
import dataclasses
import importlib.util
import marshal
import re
import sys
import zipfile
from collections.abc import Callable, Iterator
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
BEFORE_THE_TABLE = (
    *(f"encodings/{name}.py" for name in ("__init__", "aliases", "utf_8")),
    "importlib/__init__.py",
    "sitecustomize.py",
)
_IS_READ = re.compile("ClassVar|InitVar|KW_ONLY")  # The annotations that a dataclass looks at.
_ZSTD_LEVEL = 12  # Level 19 saves a tenth more, but adds seconds to every build.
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


def without_types(source: bytes, filename: str) -> ast.Module:
    """Parse the source and drop its annotations, which take room and time and are never read.

    A field needs one to be a field, so it gets None.
    """
    tree = ast.parse(source, filename)
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for each in ast.iter_child_nodes(node.args):
                if isinstance(each, ast.arg):
                    each.annotation = None
        elif isinstance(node, ast.AnnAssign) and not _IS_READ.search(ast.unparse(node.annotation)):
            node.annotation = ast.copy_location(ast.Constant(None), node.annotation)
    return tree


def generated_methods(table: dict[str, bytes]) -> dict[str, bytes]:
    """Return the bytecode of the methods that named tuples and dataclasses write, by its source.

    They would otherwise be compiled at every start. They are found by importing the game.
    """
    found = {}

    def recording(run: Callable[..., object]) -> Callable[..., object]:
        def record(source: str, *scopes: object) -> object:
            found[source] = marshal.dumps(compile(source, "<string>", run.__name__))
            return run(source, *scopes)

        return record

    vars(collections)["eval"], vars(dataclasses)["exec"] = recording(eval), recording(exec)
    game = Path("/work/game.zip")
    write_archive(game, {name: table[name] for name in table if name.startswith("game/")})
    sys.path.append(str(game))
    for name in table:
        if name.startswith("game/app/"):  # Only a browser can import game/web.
            path = name.removesuffix(".py").removesuffix("/__init__")
            importlib.import_module(path.replace("/", "."))
    return found


def write_archive(path: Path, code: dict[str, bytes], **others: bytes) -> None:
    """Write a zip that Python can import this bytecode from. It may hold other files too."""
    files = {f"{name}c": _UNCHECKED_HASH_PYC + each for name, each in code.items()} | others
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)


def compile_all(folder: Path, target: Path) -> None:
    """Write the archive. Most modules go into one table, which sitecustomize.py imports from."""
    users = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")
    }
    table = {}
    for name, source in sorted((library_sources(users) | users).items()):
        # Docstrings are dropped, except Pyodide's, which it reads to build its own types.
        optimize = 0 if "pyodide/" in name else 2
        tree = without_types(source, name) if optimize else ast.parse(source, name)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        table[name] = marshal.dumps(code)
    first = {name: table.pop(name) for name in BEFORE_THE_TABLE}
    zstd = importlib.import_module("compression.zstd")  # It is new in Python 3.14.
    packed = zstd.compress(marshal.dumps(table | generated_methods(table)), _ZSTD_LEVEL)
    # Only this Python can read the table, so its modules are also listed in plain text.
    write_archive(target, first, modules=packed, contents="\n".join(table).encode())


if __name__ == "__main__":
    compile_all(Path("/work/sources"), Path("/work/python.zip"))
