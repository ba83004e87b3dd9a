import pytest

from game.host.errors import HostError
from game.host.folder import MARKER, write_site


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != MARKER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_rebuild_replaces_its_own_files_and_keeps_others(tmp_path):
    write_site({"index.html": b"1", "old/deep/file": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"2", "CNAME": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_file_that_no_build_made_is_never_overwritten(tmp_path):
    write_site({"index.html": b"1"}, tmp_path)
    (tmp_path / "sw.js").write_bytes(b"mine")
    with pytest.raises(HostError, match="is in the way"):
        write_site({"index.html": b"2", "sw.js": b"2"}, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"1", "sw.js": b"mine"}


def test_a_marker_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "precious").write_bytes(b"mine")
    write_site({}, tmp_path / "site")
    (tmp_path / "site" / MARKER).write_text("../precious")
    with pytest.raises(HostError, match="leads out of"):
        write_site({}, tmp_path / "site")
    assert files_in(tmp_path) == {"precious": b"mine"}


def test_a_loop_of_links_inside_the_folder_is_a_reported_error(tmp_path, link_to_itself):
    write_site({}, tmp_path)
    link_to_itself(tmp_path / "static")
    with pytest.raises((HostError, OSError)):
        write_site({"static/icon.svg": b"1"}, tmp_path)
