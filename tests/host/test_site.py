"""What an edit does to the generated files, and what a build holds."""

import gzip
import json
import re
import shutil
import subprocess
import sys

import pytest

from game.host import boot_data
from game.host.runtime import CDN, PACKAGES, contents, integrity
from game.host.site import built_site, plain_site
from game.host.sources import PAGE

COMMENTS = {
    "py": b"# A comment.\n",
    "toml": b"# A comment.\n",
    "js": b"// A comment.\n",
    "css": b"/* A comment. */\n",
    "html": b'<!-- <title>A</title> <script src="a.js"></script> data-text="page.share" -->\n',
}


def commented(name, data):
    comment = COMMENTS.get(name.rpartition(".")[2], b"")
    if name.endswith(".py"):
        data = data.replace(b'"""', b'"""Reworded. ', 1)
    if name == "index.html":
        data = re.sub(
            rb"(?m)^(?=<title|<link rel=.stylesheet|<template|<script src)", comment, data
        )
        data = data.replace(b"\nstart()", b"\n# A comment.\nstart()")
    return data + comment


def test_comments_change_no_generated_file(sources, tmp_path):
    for name, data in plain_site(sources).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data if "/generated/" in name else commented(name, data))
    shutil.copytree(PAGE / "game/host", tmp_path / "game/host")
    command = [sys.executable, "-m", "game.host.maintain", "generate"]
    assert subprocess.check_output(command, cwd=tmp_path) == b""


def test_the_checkouts_worker_changes_when_a_file_is_added_but_not_with_an_edit(sources):
    edited = sources | {"game/steps.py": b"EDITED = True"}
    added = sources | {"game/new.py": b""}
    assert plain_site(edited)["sw.js"] == plain_site(sources)["sw.js"] != plain_site(added)["sw.js"]


def test_a_builds_worker_has_the_hash_of_every_file_that_the_game_loads(sources):
    site = built_site(sources, self_host=False)
    release = json.loads(re.search(rb"(?s)const RELEASE = (.*?);", site["sw.js"])[1])
    unloaded = {"sw.js", ".nojekyll", "NOTICES.txt", "LICENSE-pyscript.txt"}
    hashes = {name: integrity(site[name]) for name in site.keys() - unloaded}
    hashes["./"] = hashes.pop("index.html")
    assert release["site"]["files"] == hashes


def test_a_first_visit_downloads_less_than_5_3_megabytes(sources):
    """All that is kept for offline play, compressed as a server would. Each file is sent once."""
    site = built_site(sources, self_host=False)
    release = json.loads(re.search(rb"(?s)const RELEASE = (.*?);", site["sw.js"])[1])
    site |= {"./": site["index.html"]}
    site |= {
        CDN + each.folder + path: data for each in PACKAGES for path, data in contents(each).items()
    }
    names = ["sw.js", *(name for part in release.values() for name in part["files"])]
    assert sum(len(gzip.compress(site[name], 6)) for name in names) < 5_300_000


def views_version(sources):
    return boot_data.game_data(sources)["viewsVersion"]


def test_cached_pictures_are_dropped_when_the_markup_changes(sources):
    page = sources["index.html"].replace(b"<template", b"<hr><template", 1)
    assert views_version(sources | {"index.html": page}) != views_version(sources)


@pytest.mark.parametrize("attribute", ["data-colour", "data-row"], ids=["blank", "played"])
def test_cached_pictures_are_dropped_when_the_views_draw_otherwise(sources, monkeypatch, attribute):
    def renamed(*arguments):
        picture = json.dumps(picture_of(*arguments), default=str)
        return json.loads(picture.replace(f'"{attribute}"', '"data-renamed"'))

    before, picture_of = views_version(sources), boot_data.picture_of
    monkeypatch.setattr(boot_data, "picture_of", renamed)
    assert views_version(sources) != before
