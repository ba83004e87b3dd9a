"""The commands, as a user runs them: from a checkout, and installed from a git URL."""

import re
import shutil
import subprocess
import sys
import urllib.request
import venv

import pytest
from playwright.sync_api import expect

from game.host.sources import PAGE
from tests.browser.player import START_MS
from tests.commands import serving


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in ("game", "static"):
        shutil.copytree(PAGE / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "sw.js", "pyproject.toml", "README.md"):
        shutil.copy(PAGE / name, folder)
    return folder


@pytest.mark.parametrize(
    "command",
    [("game", "--port", "0", "--no-browser"), ("http.server", "0", "--bind", "127.0.0.1")],
    ids=["our server", "any static server"],
)
def test_a_developer_sees_an_edit_on_reload(new_tab, checkout, command):
    with serving([sys.executable, "-u", "-m", *command], cwd=checkout) as (url, _):
        player = new_tab(url, service_workers="allow").open().ready_offline()
        player.play("R")
        edited = checkout / "game/web/main.py"
        edited.write_bytes(edited.read_bytes() + b"import js; js.window.isEdited = True")
        assert player.reload().page.evaluate("isEdited")
        expect(player.rows).to_have_count(1)
        expect(player.page.locator("#update")).to_be_hidden()
        edited.write_text("def broken(")
        player.expects_errors = True
        player.page.reload(timeout=START_MS)
        expect(player.page.locator("body")).to_contain_text("SyntaxError")


def test_the_installed_command_serves_and_builds_the_same_game(checkout, tmp_path, sites):
    def run(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, check=True)

    pip = (sys.executable, "-m", "pip", "--quiet")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "Test"]):
        run(*git, *step, cwd=checkout)
    # Installing from a git URL takes the same two steps.
    run(*pip, "wheel", "--no-deps", f"git+{checkout.as_uri()}")
    venv.create(tmp_path / "env")
    run(*pip, "--python", tmp_path / "env", "install", "--no-compile", *tmp_path.glob("*.whl"))
    shutil.rmtree(checkout / "game")
    command = next(tmp_path.glob("env/*/code-breaker*"))

    run(command, "build", "site")
    assert all(
        (tmp_path / "site" / name).read_bytes() == data for name, data in sites["built"].items()
    )
    with serving([command, "--port", "0", "--no-browser"], cwd=tmp_path) as (url, _):
        for name in ("python.pack", "files.json"):
            assert urllib.request.urlopen(url + name).read() == sites["built"][name]


def test_a_build_that_knows_its_address_gives_chat_apps_a_title_and_a_picture(tmp_path):
    build = [sys.executable, "-m", "game", "build", tmp_path, "--url"]
    refused = subprocess.run([*build, "pages.test/game"], cwd=PAGE, capture_output=True, text=True)
    assert "is not an address like" in refused.stderr
    subprocess.run([*build, "https://pages.test/game"], cwd=PAGE, check=True)
    page = (tmp_path / "index.html").read_text("utf-8")
    preview = dict(re.findall(r'property="og:(\w+)" content="(.+?)"', page))
    assert (preview["title"], bool(preview["description"])) == ("Code Breaker", True)
    site, _, picture = preview["image"].partition("/game/")
    assert (site, (tmp_path / picture).is_file()) == ("https://pages.test", True)
