import shutil
from functools import cache

import pytest

from game.host import maintain, runtime
from game.host.errors import HostError
from game.host.maintain import check_cdn, has_ios_guard
from game.host.runtime import PACKAGES, PYODIDE, PYSCRIPT, QR, contents


def test_the_cdn_check_compares_every_pinned_file(tmp_path):
    for package in PACKAGES:
        files = contents(package)
        for name in package.files:
            path = tmp_path / package.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
    check_cdn(f"{tmp_path.as_uri()}/")
    path.write_bytes(b"tampered")
    with pytest.raises(HostError, match=f"{path.name} does not match"):
        check_cdn(f"{tmp_path.as_uri()}/")
    shutil.rmtree(tmp_path / PYSCRIPT.folder)
    with pytest.raises(HostError, match="Could not fetch"):
        check_cdn(f"{tmp_path.as_uri()}/")


def test_a_damaged_cache_is_fetched_again_and_a_wrong_download_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    sound = contents(PYSCRIPT)
    [archive] = tmp_path.rglob("*.tgz")
    archive.write_bytes(b"cut short")
    assert contents(PYSCRIPT) == sound
    monkeypatch.setattr(runtime, "npm_pack", lambda *_: archive)
    with pytest.raises(HostError, match="does not match its pinned hash"):
        contents(PYSCRIPT._replace(integrity="sha512-other"))


def test_a_pyodide_without_the_ios_guard_is_pinned_only_on_request(tmp_path, monkeypatch):
    assert has_ios_guard(contents(PYODIDE))
    monkeypatch.setattr(maintain, "PINS", tmp_path / "pins.json")
    monkeypatch.setattr(maintain, "_download", cache(maintain._download))
    with pytest.raises(HostError, match="--without-ios-guard"):
        maintain.pin(PYSCRIPT.version, "314.0.8")
    assert not maintain.PINS.exists()
    maintain.pin(PYSCRIPT.version, "314.0.8", without_ios_guard=True)
    assert runtime.pinned(PYODIDE.name, maintain.PINS.read_bytes()).version == "314.0.8"
    assert runtime.pinned(PYSCRIPT.name, maintain.PINS.read_bytes()) == PYSCRIPT
    assert runtime.pinned(QR.name, maintain.PINS.read_bytes()) == QR
