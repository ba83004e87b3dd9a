"""The command line: serve the game, or build it."""

import argparse
import re
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

from game.host.errors import HostError
from game.host.folder import check_folder, write_site
from game.host.runtime import has_npm
from game.host.server import SiteServer
from game.host.site import built_site, plain_site
from game.host.sources import read_sources

# Always the same, because a browser has separate storage for each port, and so separate saves.
DEFAULT_PORT = 8642


def main() -> int:
    options = _parser().parse_args()
    try:
        if options.command == "build":
            build(options.folder, options.self_host, options.url or "")
        else:
            serve(options.port, open_browser=not options.no_browser)
    except (HostError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130 if options.command == "build" else 0
    return 0


def build(folder: Path, self_host: bool, url: str = "") -> None:
    check_folder(folder)
    write_site(built_site(read_sources(), self_host, url=url), folder)
    print(f"Built the site in {folder}")


def serve(port: int, open_browser: bool) -> None:
    make_site = partial(built_site, self_host=True, editable=True) if has_npm() else plain_site
    with SiteServer(port, make_site) as server:
        if make_site is plain_site:
            print("Node.js with npm was not found, so the browser will load Python from the CDN.")
        server.site(refresh=True)
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Code Breaker is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _parser() -> argparse.ArgumentParser:
    name = "python3 -m game" if sys.argv[0].endswith("__main__.py") else "code-breaker"
    parser = argparse.ArgumentParser(name, description="Serve Code Breaker on 127.0.0.1.")
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="default %(default)s; 0 takes any free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    builder = parser.add_subparsers(dest="command").add_parser(
        "build", help="write a site to publish"
    )
    builder.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier build")
    builder.add_argument("--self-host", action="store_true", help="include the Python runtime")
    builder.add_argument("--url", type=_site_url, help="its address, for link previews")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address like https://example.org/game/"
        )
    return text.removesuffix("index.html").rstrip("/") + "/"
