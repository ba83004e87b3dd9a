"""The pinned third-party packages: where they are, their hashes, and fetching them with npm."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.host.errors import HostError

CDN = "https://cdn.jsdelivr.net/npm/"
PINS = Path(__file__).with_name("runtime.json")
_DOWNLOAD_SECONDS = 300


class Pin(NamedTuple):
    """The hash and the size in bytes that a file must have."""

    integrity: str
    size: int


class Package(NamedTuple):
    """A pinned npm package. `files` are those that the page loads, by their paths in it."""

    name: str
    version: str
    integrity: str
    files: Mapping[str, Pin]

    @property
    def folder(self) -> str:
        return f"{self.name}@{self.version}/"


def integrity(data: bytes, algorithm: str = "sha256") -> str:
    """Return the data's hash in the form of HTML's `integrity` attribute: "sha256-…"."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, data).digest()).decode()}"


def pinned(name: str, pins: bytes) -> Package:
    """Read one package from the contents of runtime.json."""
    entry = json.loads(pins)[name]
    files = {path: Pin(**pin) for path, pin in entry["files"].items()}
    return Package(name, entry["version"], entry["integrity"], files)


PACKAGES = tuple(pinned(name, PINS.read_bytes()) for name in ("@pyscript/core", "pyodide", "uqr"))
PYSCRIPT, PYODIDE, QR = PACKAGES


def has_npm() -> bool:
    return bool(shutil.which("npm") and shutil.which("node"))


def contents(package: Package) -> dict[str, bytes]:
    """Return every file of the package, after checking its hashes. It is downloaded only once."""
    archive = cache_folder() / f"{package.name.replace('/', '-')}-{package.version}.tgz"
    if not archive.is_file() or integrity(archive.read_bytes(), "sha512") != package.integrity:
        print(f"Fetching {package.name} {package.version} with npm...", flush=True)
        archive.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
            downloaded = npm_pack(package.name, package.version, Path(scratch))
            if integrity(downloaded.read_bytes(), "sha512") != package.integrity:
                raise HostError(f"The download of {package.name} does not match its pinned hash.")
            downloaded.replace(archive)
    files = unpack(archive)
    for path, pin in package.files.items():
        if integrity(files.get(path, b"")) != pin.integrity:
            raise HostError(f"{package.folder}{path} does not match its pinned hash.")
    return files


def npm_pack(name: str, version: str, folder: Path) -> Path:
    """Download a package's archive into the folder, and return its path."""
    npm = shutil.which("npm")
    if not npm:
        raise HostError("This needs Node.js with npm, and npm was not found.")
    command = [npm, "pack", f"{name}@{version}", "--loglevel=error", "--fetch-retries=0"]
    failed = f"Could not download {name} {version} with npm"
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_DOWNLOAD_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise HostError(f"{failed}: it took too long. Check your connection.") from error
    archive = next(folder.glob("*.tgz"), None)
    if done.returncode or not archive:
        cause = next(iter(done.stderr.strip().splitlines()), "no reason given")
        raise HostError(f"{failed} ({cause}). Check your connection.")
    return archive


def unpack(archive: Path) -> dict[str, bytes]:
    """Return the files of an npm archive, by their paths without its top folder."""
    with tarfile.open(archive) as tar:
        members = ((member.name, tar.extractfile(member)) for member in tar)
        return {name.partition("/")[2]: file.read() for name, file in members if file}


def cache_folder() -> Path:
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "code-breaker"
