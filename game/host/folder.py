"""Writing a build to a folder, without ever harming a file that a build did not make."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from game.host.errors import HostError
from game.host.sources import Files

MARKER = ".code-breaker-build"  # The file in which a build lists the files that it wrote.
_WINDOWS_LOOP = 1921  # ERROR_CANT_RESOLVE_FILENAME


def check_folder(folder: Path) -> None:
    """Raise HostError unless the folder is new, empty or an earlier build."""
    try:
        folder.stat()
    except OSError as error:
        if error.errno == errno.ELOOP or getattr(error, "winerror", 0) == _WINDOWS_LOOP:
            raise HostError(f"{folder} is a link that leads in a circle. Name another.") from error
    if folder.exists() and not folder.is_dir():
        raise HostError(f"{folder} is a file. Name a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / MARKER).is_file():
        raise HostError(f"{folder} has files that no build made. Name a new or empty folder.")


def write_site(site: Files, folder: Path) -> None:
    """Write the site, replacing an earlier build's files. Other files, such as a CNAME, stay."""
    check_folder(folder)
    marker = folder / MARKER
    ours = set(marker.read_text("utf-8").splitlines()) if marker.is_file() else set()
    for name in sorted({*ours, *site}):
        path = folder / name
        # Not `resolve`, which in some versions of Python fails on a loop of links.
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            raise HostError(f"{path} leads out of {folder}. Name another folder.")
        if name not in ours and path.exists():
            raise HostError(f"{path} is in the way, and no build made it. Move it first.")
    folder.mkdir(parents=True, exist_ok=True)
    # List the files before writing them, so that a build that is cut short can be run again.
    marker.write_text("\n".join(sorted({*ours, *site})), "utf-8")
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in ours - site.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # Only an empty folder goes.
                (folder / parent).rmdir()
    marker.write_text("\n".join(sorted(site)), "utf-8")
