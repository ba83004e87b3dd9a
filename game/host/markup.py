"""Preparing index.html: adding its security policy and, in a build, its styles and scripts."""

import json
import re
from collections.abc import Mapping
from html import escape

from game.host.runtime import CDN, PACKAGES, PYODIDE, Pin, integrity
from game.host.sources import Files, fill

_LINKED = {
    "style": re.compile(r'(?:<link rel="stylesheet" href="[^"]+">\s*)+'),
    "script": re.compile(r'(?:<script src="[^"]+"></script>\s*)+'),
}
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_HTML_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def without_comments(page: bytes) -> str:
    return _HTML_COMMENT.sub("", page.decode())


def linked_files(page: bytes) -> list[str]:
    """Return the paths of the page's styles and non-module scripts, which the first paint needs."""
    runs = (run for pattern in _LINKED.values() for run in pattern.findall(without_comments(page)))
    return [name for run in runs for name in _names(run)]


def render_page(
    site: Files, base: str, pins: Mapping[str, Pin], inline: bool, url: str = ""
) -> bytes:
    """Return index.html with its generated part filled in.

    `base` is the address of the runtime's files, and `url` that of the site, if it is known. With
    `inline`, the linked styles and scripts are put inside the page.
    """
    page = site["index.html"].decode()
    modules = {name: pin.integrity for name, pin in pins.items() if name.endswith((".js", ".mjs"))}
    import_map = json.dumps({"integrity": modules}, indent=1)
    inlined = {"script": [import_map], "style": []}
    for tag, pattern in _LINKED.items() if inline else ():
        for run in pattern.findall(page):
            # The browser hashes inline text after it has turned every line ending into "\n".
            text = "".join(site[name].decode() for name in _names(run)).replace("\r\n", "\n")
            if tag == "style":
                text = _CSS_COMMENT.sub("", text)
            inlined[tag].append(text)
            page = page.replace(run, f"<{tag}>{text}</{tag}>\n")
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(base, inlined)}">\n'
        f'<script type="importmap">{import_map}</script>\n'
        f"{_head_start(base)}{_for_others(without_comments(site['index.html']), url)}"
    )
    return fill(page.encode(), head)


def _names(tags: str) -> list[str]:
    return re.findall(r'(?:href|src)="(.+?)"', tags)


def _head_start(base: str) -> str:
    """Return a tag that prefetches one file from the CDN, if the CDN is used.

    The real downloads wait for the first paint, so this opens the connection in the meantime.
    """
    url = f"{CDN}{PYODIDE.folder}pyodide.asm.mjs"
    return f'<link rel="prefetch" href="{url}" crossorigin>\n' if base == CDN else ""


def _for_others(page: str, url: str) -> str:
    """Return the tags for link previews in chat apps, and one that turns Dark Reader off.

    That browser extension would change the colours of the pegs.
    """
    [title] = re.findall(r"<title>(.*?)</title>", page.partition("</head>")[0])
    [description] = re.findall(r'<meta name="description" content="(.*?)">', page)
    return (
        f'<meta property="og:title" content="{title}">\n'
        f'<meta property="og:description" content="{description}">\n'
        f'<meta property="og:image" content="{escape(url)}static/icons/icon-512.png">\n'
        '<meta name="twitter:card" content="summary">\n'
        '<meta name="darkreader-lock">\n'
    )


def _policy(base: str, inlined: Mapping[str, list[str]]) -> str:
    """Return the Content-Security-Policy. Inline scripts and styles are allowed by their hashes."""

    def hashes(tag: str) -> list[str]:
        return [f"'{integrity(text.encode())}'" for text in inlined[tag]]

    cdn = [CDN + package.folder for package in PACKAGES if base == CDN]
    directives = {
        "default-src": ["'none'"],
        "script-src": ["'self'", "'wasm-unsafe-eval'", *cdn, *hashes("script")],
        "connect-src": ["'self'", "blob:", *cdn],
        "style-src": ["'self'", *hashes("style")],
        "img-src": ["'self'", "data:"],
        "manifest-src": ["'self'"],
        "worker-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return ";\n  ".join(" ".join([name, *allowed]) for name, allowed in directives.items())
