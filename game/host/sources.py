"""The files that the site is made from."""

import re
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# An installed package carries the page with it; in a checkout the page is at the top.
_INSTALLED_PAGE = PACKAGE / "host" / "bundled"
PAGE = _INSTALLED_PAGE if _INSTALLED_PAGE.is_dir() else PACKAGE.parent

Files = dict[str, bytes]

_STATIC_TYPES = (".css", ".html", ".js", ".json", ".png", ".svg", ".webmanifest")


def read_sources() -> Files:
    """Return the contents of every source file, by its path in the site."""
    static = (path for path in (PAGE / "static").rglob("*") if path.suffix in _STATIC_TYPES)
    page = [PAGE / "index.html", PAGE / "pyscript.toml", PAGE / "sw.js", *static]
    python = (path for path in PACKAGE.rglob("*.py") if _runs_in_browser(path))
    paths = {path.relative_to(PAGE): path for path in page}
    paths |= {path.relative_to(PACKAGE.parent): path for path in python}
    shipped = {name.as_posix(): path for name, path in paths.items() if name.name[0] != "."}
    return {name: shipped[name].read_bytes() for name in sorted(shipped)}


def is_unedited(name: str, sources: Files) -> bool:
    """Whether the name is a Python source whose file has not changed since `sources` was read."""
    path = PACKAGE.parent / name
    is_python = name in sources and path.suffix == ".py"
    return is_python and path.is_file() and path.read_bytes() == sources[name]


def fill(file: bytes, text: str) -> bytes:
    """Put the text between the file's "generated:" comment and its "end" comment."""
    marked = re.compile(r"^(\S+ generated: .*\n)(?:.*\n)*?(\S+ end\b)", re.MULTILINE)
    return marked.sub(lambda found: found[1] + text + found[2], file.decode()).encode()


def _runs_in_browser(path: Path) -> bool:
    return path.relative_to(PACKAGE).parts[0] not in ("host", "__main__.py")
