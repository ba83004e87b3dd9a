import ast
import http.client
import os
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from game.host.runtime import CDN
from game.host.server import SiteServer
from game.host.site import plain_site
from game.host.sources import PAGE
from tests.commands import serving

GAME = [sys.executable, "-m", "game"]
WITHOUT_NPM = os.environ | {"PATH": ""}


def refusal(*arguments, **environment):
    done = subprocess.run(
        [*GAME, *arguments], cwd=PAGE, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def get(url, path):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_without_npm_it_uses_the_cdn_and_serves_only_the_site():
    command = [*GAME, "--port", "0", "--no-browser"]
    with serving(command, cwd=PAGE, env=WITHOUT_NPM) as (url, printed):
        assert "will load Python from the CDN" in printed
        assert CDN.encode() in get(url, "/?from=home")[1]
        assert get(url, "/game/rules/__init__.py")[0] == 200
        for path in ("/.git/HEAD", "/pyproject.toml", "/game/host/cli.py", "/static/", "/../x"):
            assert get(url, path)[0] == 404


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal("--port", str(port), "--no-browser")
    assert line == f"Port {port} is in use. Choose another with --port."


def test_a_failed_download(tmp_path):
    empty = {"XDG_CACHE_HOME": str(tmp_path), "npm_config_cache": str(tmp_path / "npm")}
    line = refusal("--port", "0", "--no-browser", npm_config_offline="true", **empty)
    assert line.startswith("Could not download pyodide")


def test_building_without_npm(tmp_path):
    assert "needs Node.js" in refusal("build", str(tmp_path / "site"), PATH="")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("folder", [".", "static", "README.md"])
def test_building_over_the_sources_is_refused(folder):
    assert refusal("build", folder).endswith("Name a new or empty folder.")


def test_building_into_a_loop_of_links(tmp_path, link_to_itself):
    link_to_itself(tmp_path / "loop")
    for folder in ("loop", "loop/site"):
        assert "leads in a circle" in refusal("build", str(tmp_path / folder))


@pytest.mark.parametrize("command", ["game", "game.host.maintain", "tests"])
def test_a_python_that_is_too_old(command):
    pretend = "import runpy, sys; sys.version_info = (3, 9); sys.version = '3.9.18'"
    code = f"{pretend}; runpy.run_module({command!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", code], cwd=PAGE, capture_output=True, text=True)
    assert done.stderr == "Code Breaker needs Python 3.11 or later, and this is 3.9.18.\n"
    for name in ("game/__init__", "game/__main__", "game/host/__init__", "tests/__init__"):
        ast.parse((PAGE / f"{name}.py").read_bytes(), feature_version=(3, 6))


def test_another_package_named_tests_is_not_taken_for_ours(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/__init__.py").touch()
    elsewhere = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "tests", "help"]
    done = subprocess.run(command, cwd=PAGE, env=elsewhere, capture_output=True, text=True)
    assert "python3 -m tests quick" in done.stderr


def test_the_server_does_not_wait_for_a_name_lookup(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with SiteServer(0, plain_site) as server:
        assert server.server_port > 0
