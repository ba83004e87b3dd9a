"""Makes a build's Python import its modules from the table that compiler.py wrote.

Python runs this file as it starts. Its own importer reads each module of a zip twice, which would
make the start a tenth slower.
"""

import marshal
import sys
from importlib import machinery
from zipimport import zipimporter


class TableImporter:
    """An import finder and loader for the table, which maps file names to bytecode."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._code: dict[str, bytes] = marshal.loads(zipimporter(archive).get_data("modules"))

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


sys.meta_path.insert(
    sys.meta_path.index(machinery.PathFinder), TableImporter(__file__.rpartition("/")[0])
)
