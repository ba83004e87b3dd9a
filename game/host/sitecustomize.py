"""Makes a build's Python import its modules from the table that compiler.py wrote.

Python runs this file as it starts. Its own importer reads each module of a zip twice, which would
make the start a tenth slower.
"""

import marshal
import sys
from _collections_abc import Callable
from importlib import import_module, machinery
from zipimport import zipimporter


class TableImporter:
    """An import finder and loader for the table.

    The table has the bytecode of each module by its file name, and that of each generated method
    by its source.
    """

    def __init__(self, archive: str) -> None:
        self._archive = archive
        packed = zipimporter(archive).get_data("modules")
        zstd = import_module("_zstd")  # Its wrapper, `compression.zstd`, is not built in.
        self._code: dict[str, bytes] = marshal.loads(zstd.ZstdDecompressor().decompress(packed))

    def find_spec(
        self, name: str, path: object, target: object = None
    ) -> machinery.ModuleSpec | None:
        folder = name.replace(".", "/")
        for file in (f"{folder}.py", f"{folder}/__init__.py"):
            if file in self._code:
                spec = machinery.ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
                if file.endswith("__init__.py"):
                    spec.submodule_search_locations = [f"{self._archive}/{folder}"]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        exec(marshal.loads(self._code[vars(module)["__file__"]]), vars(module))

    def run(self, builtin: Callable[..., object], source: str, *scopes: object) -> object:
        """Call `eval` or `exec`, with the source's bytecode if the table has that."""
        code = marshal.loads(self._code[source]) if source in self._code else source
        return builtin(code, *scopes)


importer = TableImporter(__file__.rpartition("/")[0])
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), importer)

# Named tuples and dataclasses write their methods as source, and give that to `eval` and `exec`.
# Compiling it would be a quarter of the work of importing the game. A module's own global is found
# before a builtin, so only these two modules get the replacements.
vars(import_module("collections"))["eval"] = lambda *values: importer.run(eval, *values)
vars(import_module("dataclasses"))["exec"] = lambda *values: importer.run(exec, *values)
