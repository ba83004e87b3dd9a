"""The site in its two forms: the plain checkout, and a build."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256

from game.host import bytecode, notices
from game.host.markup import INLINED, Layout, render_page
from game.host.runtime import CDN, PYODIDE, PYSCRIPT, Pin, contents, integrity
from game.host.sources import Files

_STOCK_LIBRARY = "python_stdlib.zip"
_BYTECODE = "python.pack"  # Not .gz, which some servers would unpack on the way.
_SELF_HOSTED = "./runtime/"


def plain_site(sources: Files) -> Files:
    """The sources, with their generated parts brought up to date."""
    library = CDN + PYODIDE.folder + _STOCK_LIBRARY
    layout = Layout(CDN, _runtime_pins(CDN), library, is_build=False, editable=True)
    return _complete(dict(sources), sources, layout)


def built_site(sources: Files, self_host: bool, editable: bool = False) -> Files:
    """The site with all its Python as bytecode, and its first paint in one file."""
    base = _SELF_HOSTED if self_host else CDN
    pins = _runtime_pins(base)
    del pins[base + PYODIDE.folder + _STOCK_LIBRARY]
    python = {name: data for name, data in sources.items() if name.endswith(".py")}
    site = {name: data for name, data in sources.items() if name not in (*python, *INLINED)}
    site[_BYTECODE] = bytecode.library(tuple(python.items()))
    site = _complete(site, sources, Layout(base, pins, _BYTECODE, True, editable))
    if self_host:
        for package in (PYSCRIPT, PYODIDE):
            for path, data in contents(package).items():
                if (url := base + package.folder + path) in pins:
                    site[url.removeprefix("./")] = data
    return site | notices.licence_files(self_host) | {".nojekyll": b""}


def _runtime_pins(base: str) -> dict[str, Pin]:
    packages = (PYSCRIPT, PYODIDE)
    return {base + each.folder + path: pin for each in packages for path, pin in each.files.items()}


def _complete(site: Files, sources: Files, layout: Layout) -> Files:
    """Each generated file names those before it, so the order matters."""
    for_python = {name: name.removeprefix("static/") for name in site if _is_for_python(name)}
    files = "".join(f'"./{name}" = "./{target}"\n' for name, target in for_python.items())
    site["pyscript.toml"] = _fill(site["pyscript.toml"], {"files": files})
    fetched = [*for_python, "pyscript.toml", *([_BYTECODE] if layout.is_build else [])]
    site["index.html"] = _fill(site["index.html"], render_page(sources, site, fetched, layout))
    site["sw.js"] = _fill(site["sw.js"], {"release": _release(site, layout)})
    return site


def _is_for_python(name: str) -> bool:
    return name.endswith(".py") or name.startswith("static/text/")


def _release(site: Files, layout: Layout) -> str:
    def part(files: dict[str, str]) -> dict[str, object]:
        return {"version": sha256(json.dumps(files).encode()).hexdigest()[:12], "files": files}

    own = {"./" if name == "index.html" else name: integrity(data) for name, data in site.items()}
    del own["sw.js"]
    runtime = {url: pin.integrity for url, pin in layout.pins.items()}
    release = {"site": part(own), "runtime": part(runtime)}
    return f"const RELEASE = {json.dumps(release, indent=2)};\n"


def _fill(template: bytes, parts: Mapping[str, str]) -> bytes:
    """Replace what stands between each "generated: NAME" comment and its "end"."""
    marked = re.compile(r"^(\S+ generated: (\w+).*\n)(?:.*\n)*?(\S+ end\b)", re.MULTILINE)
    return marked.sub(
        lambda found: found[1] + parts[found[2]] + found[3], template.decode()
    ).encode()
