"""The local server. It serves a site held in memory, so no request can reach other files."""

import errno
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from game.host.errors import HostError
from game.host.sources import Files, is_unedited, read_sources

# Our own table: on Windows, `mimetypes` reads the registry, which may call JavaScript plain text.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def content_type(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "text/plain; charset=utf-8")


class SiteServer(ThreadingHTTPServer):
    """Serves on 127.0.0.1 the site that `make_site` makes from the sources."""

    # On Windows, reuse would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 128

    def __init__(self, port: int, make_site: Callable[[Files], Files]) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else f"is barred ({error})"
            raise HostError(f"Port {port} {why}. Choose another with --port.") from error
        self._make_site = make_site
        self._lock = threading.Lock()
        self._sources: Files = {}
        self._site: Files = {}

    def server_bind(self) -> None:
        """Bind without HTTPServer's look-up of the host name, which can take 30 s on a Mac."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def site(self, refresh: bool) -> Files:
        """Return the site's files. With `refresh`, first rebuild them if a source has changed."""
        with self._lock:
            if refresh and (sources := read_sources()) != self._sources:
                self._site = self._make_site(sources)
                self._sources = sources
            return self._site

    def file(self, name: str) -> bytes | None:
        """Return one file of the site as it is after the latest edit, or None if there is none.

        A service worker asks for all files at once, so any request may be the first after an edit.
        But reading all the sources on each request would be slow. So that is skipped for the
        runtime, and for a Python file that has not itself changed.
        """
        is_current = name.startswith("runtime/") or is_unedited(name, self._sources)
        return self.site(refresh=not is_current).get(name)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        try:
            data = self.server.file(name)
        except (HostError, OSError, ValueError) as error:
            print(error, file=sys.stderr, flush=True)
            self._answer(HTTPStatus.INTERNAL_SERVER_ERROR, "", str(error).encode())
            return
        if data is None:
            self._answer(HTTPStatus.NOT_FOUND, "", b"Not found")
        else:
            self._answer(HTTPStatus.OK, name, data)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""

    def _answer(self, status: HTTPStatus, name: str, data: bytes) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)
