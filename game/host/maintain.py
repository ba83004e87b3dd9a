"""Chores for maintainers, run in a checkout as `python3 -m game.host.maintain`."""

import argparse
import json
import re
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import NamedTuple

from game.host.errors import HostError
from game.host.runtime import (
    CDN,
    PACKAGES,
    PINS,
    PYODIDE,
    PYSCRIPT,
    QR,
    Pin,
    integrity,
    npm_pack,
    unpack,
)
from game.host.site import plain_site
from game.host.sources import PAGE, Files, read_sources
from game.host.text_lengths import with_text_lengths

_PYODIDE_FILES = r"pyodide(\.mjs|\.asm\.mjs|\.asm\.wasm|-lock\.json)|python_stdlib\.zip"
# PyScript loads these plug-ins whatever its configuration says.
_PLUGINS = "deprecations-manager|donkey|error|py-editor|py-game|py-terminal"
_PYSCRIPT_FILES = rf"dist/(core|(core|{_PLUGINS})-[\w-]+)\.js"
_QR_FILES = r"dist/index\.mjs"
# Pyodide's test for iOS, where it then avoids a feature of WebAssembly that has crashed Safari.
_IOS_GUARD = b"/iPad|iPhone|iPod/"


class _Release(NamedTuple):
    version: str
    integrity: str
    files: Files


def stale_files() -> dict[str, bytes]:
    """Return the right contents of each file whose generated parts are out of date."""
    sources = read_sources()
    site = plain_site(with_text_lengths(sources))
    return {name: data for name, data in site.items() if data != sources.get(name)}


def generate() -> None:
    """Rewrite the checkout's generated files."""
    for name, data in stale_files().items():
        (PAGE / name).parent.mkdir(exist_ok=True)
        (PAGE / name).write_bytes(data)
        print(f"Updated {name}")


def pin(
    pyscript_version: str,
    pyodide_version: str,
    without_ios_guard: bool = False,
    qr_version: str = QR.version,
) -> None:
    """Download these versions, and record them and their files' hashes in runtime.json."""
    pyodide = _download(PYODIDE.name, pyodide_version)
    if not (without_ios_guard or has_ios_guard(pyodide.files)):
        raise HostError(
            f"Pyodide {pyodide_version} lacks the guard that keeps it from crashing on iPhones. "
            "If you have tried it on one, pin it with --without-ios-guard."
        )
    pins = {
        PYSCRIPT.name: _pins(_download(PYSCRIPT.name, pyscript_version), _PYSCRIPT_FILES),
        PYODIDE.name: _pins(pyodide, _PYODIDE_FILES),
        QR.name: _pins(_download(QR.name, qr_version), _QR_FILES),
    }
    PINS.write_text(json.dumps(pins, indent=2) + "\n", "utf-8")
    print("Pinned. Now run: python3 -m game.host.maintain generate")


def has_ios_guard(files: Files) -> bool:
    """Whether this Pyodide release still has its workaround for iPhones and iPads."""
    return all(_IOS_GUARD in files.get(name, b"") for name in ("pyodide.mjs", "pyodide.asm.mjs"))


def check_cdn(cdn: str = CDN) -> None:
    """Raise HostError unless the CDN serves every pinned file with its pinned hash."""
    for package in PACKAGES:
        for path, pinned in package.files.items():
            url = cdn + package.folder + path
            try:
                with urllib.request.urlopen(url, timeout=60) as response:
                    served = integrity(response.read())
            except OSError as error:
                raise HostError(f"Could not fetch {url}: {error}") from error
            if served != pinned.integrity:
                raise HostError(f"{url} does not match its pinned hash.")
    print("The CDN serves the pinned files.")


def _download(name: str, version: str) -> _Release:
    with tempfile.TemporaryDirectory() as scratch:
        archive = npm_pack(name, version, Path(scratch))
        return _Release(version, integrity(archive.read_bytes(), "sha512"), unpack(archive))


def _pins(release: _Release, pattern: str) -> dict[str, object]:
    """Return a package's entry for runtime.json, with the files whose paths match the pattern."""
    files = release.files
    paths = {path for path in files if re.fullmatch(pattern, path)}
    # Of PyScript's two TOML chunks, the page needs the one that its core imports.
    code = b"".join(files[path] for path in paths if "/core" in path)
    paths |= {f"dist/{chunk.decode()}" for chunk in re.findall(rb'"\./(toml-[\w-]+\.js)"', code)}
    pins = {path: Pin(integrity(files[path]), len(files[path]))._asdict() for path in sorted(paths)}
    return release._asdict() | {"files": pins}


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m game.host.maintain")
    chores = parser.add_subparsers(required=True)
    chore = chores.add_parser("generate", help="update the checkout's generated files")
    chore.set_defaults(run=generate)
    chore = chores.add_parser("check-cdn", help="compare the CDN's files with the pinned hashes")
    chore.set_defaults(run=check_cdn)
    chore = chores.add_parser("pin", help="pin other versions of PyScript and Pyodide")
    chore.add_argument("pyscript_version")
    chore.add_argument("pyodide_version")
    chore.add_argument("--qr-version", default=QR.version, help="pin another version of uqr too")
    chore.add_argument("--without-ios-guard", action="store_true", help="pin it all the same")
    chore.set_defaults(run=pin)
    options = vars(parser.parse_args())
    try:
        options.pop("run")(**options)
    except HostError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
