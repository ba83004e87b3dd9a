"""Making the site's files, in either of its two forms: the plain checkout, or a build."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256

from game.host import bytecode, notices
from game.host.boot_data import game_data
from game.host.markup import linked_files, render_page
from game.host.runtime import CDN, PACKAGES, PYODIDE, PYSCRIPT, QR, Pin, contents, integrity
from game.host.sources import Files, fill

_STOCK_LIBRARY = "python_stdlib.zip"
_BYTECODE = "python.pack"
_BUNDLE = "files.json"
_SELF_HOSTED = "./runtime/"
_BOOT_DATA, _RELEASE = "static/generated/boot-data.js", "static/generated/release.js"
_HEADER = "// Written by `python3 -m game.host.maintain generate`; do not edit.\n"


def plain_site(sources: Files) -> Files:
    """Return the checkout as a site: the sources, with their generated parts up to date."""
    site, pins, files = dict(sources), _runtime_pins(CDN), _for_python(sources)
    # The checkout's own files get no hashes, so that editing one does not call for `generate`.
    downloads = [{"url": name, "size": 1} for name in (*files, "pyscript.toml")]
    loading = {"editable": True, "stdLibURL": CDN + PYODIDE.folder + _STOCK_LIBRARY, "files": files}
    site[_BOOT_DATA] = _boot_data(sources, CDN, pins, downloads, loading)
    site["index.html"] = render_page(site, CDN, pins, inline=False)
    # A changed worker must fetch the site anew, though its list of files may be the same.
    release = _release(dict.fromkeys(site), pins, edition=repr((_code_of(site["sw.js"]), pins)))
    # Not every browser looks for changes in what a worker imports, so the worker changes too.
    worker = fill(site["sw.js"], f'importScripts("{_RELEASE}?{_digest(release)}");\n')
    return site | {_RELEASE: (_HEADER + release).encode(), "sw.js": worker}


def built_site(sources: Files, self_host: bool, editable: bool = False, url: str = "") -> Files:
    """Return a build: all Python as bytecode, and all that the first paint needs in index.html.

    `self_host` includes the runtime. `editable` is for the local server, where a reload should pick
    up edits. `url` is the site's address, for link previews.
    """
    base = _SELF_HOSTED if self_host else CDN
    site, pins, files = dict(sources), _runtime_pins(base), _for_python(sources)
    del pins[base + PYODIDE.folder + _STOCK_LIBRARY]
    python = {name: site.pop(name) for name in files if name.endswith(".py")}
    bundle = {path: site.pop(name).decode() for name, path in files.items() if name in site}
    site |= {_BYTECODE: bytecode.library(python), _BUNDLE: json.dumps(bundle).encode()}
    downloads = [
        {"url": name, **Pin(integrity(site[name]), len(site[name]))._asdict()}
        for name in (_BUNDLE, "pyscript.toml", _BYTECODE)
    ]
    loading = {"editable": editable, "stdLibURL": _BYTECODE, "bundle": _BUNDLE}
    site[_BOOT_DATA] = _boot_data(sources, base, pins, downloads, loading)
    site["index.html"] = render_page(site, base, pins, inline=True, url=url)
    for name in (*linked_files(sources["index.html"]), _RELEASE):
        site.pop(name, None)
    hashes = {name: integrity(data) for name, data in site.items()}
    # The list goes inside sw.js, since a worker cannot time out an import that hangs.
    site["sw.js"] = fill(site["sw.js"], _release(hashes, pins))
    for package in PACKAGES if self_host else ():
        for path, data in contents(package).items():
            if (name := base + package.folder + path) in pins:
                site[name.removeprefix("./")] = data
    return site | notices.licence_files(self_host) | {".nojekyll": b""}


def _runtime_pins(base: str) -> dict[str, Pin]:
    """Return the pin of each third-party file, by its address under `base`."""
    return {base + each.folder + path: pin for each in PACKAGES for path, pin in each.files.items()}


def _is_on_demand(url: str) -> bool:
    """Whether the file is loaded only when first needed. That is true of the QR library."""
    return QR.folder in url


def _for_python(sources: Files) -> dict[str, str]:
    """Map each file that Python reads, by its path in the site, to its path in Pyodide."""
    wanted = ("game/", "static/text/", "static/views/")
    return {name: name.removeprefix("static/") for name in sources if name.startswith(wanted)}


def _boot_data(
    sources: Files,
    base: str,
    pins: Mapping[str, Pin],
    downloads: list[dict[str, object]],
    loading: Mapping[str, object],
) -> bytes:
    """Return boot-data.js, which tells the boot scripts what to download and what to show."""
    linked = linked_files(sources["index.html"])
    modules = (name for name in sources if name.startswith("static/boot/") and name not in linked)
    pinned = {url: {"url": url, **pin._asdict()} for url, pin in pins.items()}
    [qr] = filter(_is_on_demand, pinned)
    data = {
        **loading,
        "pyscript": f"{base}{PYSCRIPT.folder}dist/core.js",
        "indexURL": base + PYODIDE.folder,
        "pyodideVersion": PYODIDE.version,
        "modules": [{"url": name} for name in modules],
        "qr": pinned.pop(qr),
        "downloads": [*pinned.values(), *downloads],
        **game_data(sources),
    }
    # A build puts this inside the page, where "<" could end the script.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"{_HEADER}window.boot = {{ data: {text} }};\n".encode()


def _release(hashes: Mapping[str, str | None], pins: Mapping[str, Pin], edition: str = "") -> str:
    """Return the script that lists the files which the service worker keeps for offline play.

    In a plain checkout the site's own files have None for a hash. Another `edition` gives the same
    list another version.
    """

    def part(files: Mapping[str, str | None], edition: str = "") -> dict[str, object]:
        return {"version": _digest(json.dumps(files) + edition), "files": files}

    kept = sorted(hashes.keys() - {"sw.js", _RELEASE})
    own = {"./" if name == "index.html" else name: hashes[name] for name in kept}
    # The site, the runtime and the extras have a version each, so only what changed is fetched.
    runtime = {url: pin.integrity for url, pin in pins.items() if not _is_on_demand(url)}
    extras = {url: pin.integrity for url, pin in pins.items() if _is_on_demand(url)}
    release = {"site": part(own, edition), "runtime": part(runtime), "extras": part(extras)}
    return f"const RELEASE = {json.dumps(release, indent=2)};\n"


def _code_of(script: bytes) -> list[bytes]:
    """Return the words of a script, without its comments and its generated part."""
    return re.sub(rb"//.*|/\*(?s:.*?)\*/", b"", fill(script, "")).split()


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
