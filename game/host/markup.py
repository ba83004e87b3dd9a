"""The generated parts of index.html: its security policy, styles, scripts and boot data."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from game.app.session import FIRST_LEVEL
from game.app.settings import LANGUAGES
from game.app.storage.safe_storage import PREFIX
from game.app.words.language import colour_name
from game.host.runtime import CDN, PYODIDE, PYSCRIPT, Pin, integrity
from game.host.sources import Files
from game.rules import LEVELS, Colour

# In order. They are all that the first paint needs, so a build puts them inside the page.
_STYLES = [
    f"static/styles/{name}.css"
    for name in (
        "base",
        "pegs",
        "layout",
        "board",
        "controls",
        "panels",
        "dialogs",
        "stats",
        "help",
    )
]
_SCRIPTS = [
    f"static/boot/{name}.js" for name in ("base", "picture", "early-input", "progress", "launch")
]
INLINED = (*_STYLES, *_SCRIPTS)

_BOOT_TEXTS = ("boot.", "page.", "level.", "colour.", "letters.", "board.slot", "board.hidden")


class Layout(NamedTuple):
    """Where a site finds its runtime. `editable` sites show edits on reload, if served locally."""

    base: str
    pins: Mapping[str, Pin]
    library: str
    is_build: bool
    editable: bool


def render_page(sources: Files, site: Files, fetched: list[str], layout: Layout) -> dict[str, str]:
    """`fetched` names the site's files that PyScript and Pyodide will ask for."""
    modules = {url: pin.integrity for url, pin in layout.pins.items() if _is_module(url)}
    import_map = json.dumps({"integrity": modules}, indent=1)
    if layout.is_build:
        css, js = (_join(sources, names) for names in (_STYLES, _SCRIPTS))
        styles, scripts = f"<style>{css}</style>\n", f"<script>{js}</script>\n"
        policy = _policy(layout, scripts=[import_map, js], styles=[css])
    else:
        styles = "".join(f'<link rel="stylesheet" href="{name}">\n' for name in _STYLES)
        scripts = "".join(f'<script src="{name}"></script>\n' for name in _SCRIPTS)
        policy = _policy(layout, scripts=[import_map], styles=[])
    data = json.dumps(_boot_data(sources, site, fetched, layout), ensure_ascii=False)
    data = data.replace("<", "\\u003c")
    return {
        "head": f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f'<script type="importmap">{import_map}</script>\n{_head_start(layout)}{styles}',
        "scripts": f'<script type="application/json" id="boot-data">{data}</script>\n{scripts}',
    }


def _head_start(layout: Layout) -> str:
    """Loading waits for the first paint. Meanwhile this opens the line to the CDN, and uses it."""
    url = f"{CDN}{PYODIDE.folder}pyodide.asm.mjs"
    return f'<link rel="prefetch" href="{url}" crossorigin>\n' if layout.base == CDN else ""


def _join(sources: Files, names: list[str]) -> str:
    # The browser hashes inline text after it has turned every line ending into "\n".
    return "".join(sources[name].decode() for name in names).replace("\r\n", "\n")


def _is_module(url: str) -> bool:
    return url.endswith((".js", ".mjs"))


def _policy(layout: Layout, scripts: list[str], styles: list[str]) -> str:
    def hashes(texts: list[str]) -> list[str]:
        return [f"'{integrity(text.encode())}'" for text in texts]

    cdn = [CDN + package.folder for package in (PYSCRIPT, PYODIDE) if layout.base == CDN]
    directives = {
        "default-src": ["'none'"],
        "script-src": ["'self'", "'wasm-unsafe-eval'", *cdn, *hashes(scripts)],
        "connect-src": ["'self'", *cdn],
        "style-src": ["'self'", *hashes(styles)],
        "img-src": ["'self'", "data:"],
        "manifest-src": ["'self'"],
        "worker-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join([name, *allowed]) for name, allowed in directives.items())


def _boot_data(sources: Files, site: Files, fetched: list[str], layout: Layout) -> object:
    def own(name: str) -> dict[str, object]:
        if layout.is_build:
            return {"url": name, **Pin(integrity(site[name]), len(site[name]))._asdict()}
        return {"url": name, "size": 1}  # No hash, so that an edit needs no further step.

    runtime = [{"url": url, **pin._asdict()} for url, pin in layout.pins.items()]
    own_modules = [{"url": name} for name in sources if _is_module(name) and name[:7] == "static/"]
    return {
        "editable": layout.editable,
        "prefix": PREFIX,
        "pyscript": f"{layout.base}{PYSCRIPT.folder}dist/core.js",
        "indexURL": layout.base + PYODIDE.folder,
        "stdLibURL": layout.library,
        "pyodideVersion": PYODIDE.version,
        "modules": [file for file in own_modules if file["url"] not in INLINED]
        + [file for file in runtime if _is_module(file["url"])],
        "downloads": [file for file in runtime if not _is_module(file["url"])]
        + [own(name) for name in fetched],
        "firstLevel": FIRST_LEVEL.name,
        "levels": {
            name: {"pegs": level.pegs, "colours": level.colours, "rows": level.rows}
            for name, level in LEVELS.items()
        },
        "colours": [colour_name(colour) for colour in Colour],
        "texts": {code: _boot_texts(sources[f"static/text/{code}.json"]) for code in LANGUAGES},
    }


def _boot_texts(file: bytes) -> dict[str, str]:
    return {key: text for key, text in json.loads(file).items() if key.startswith(_BOOT_TEXTS)}
