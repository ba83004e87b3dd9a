"""Loopback stand-ins for GitHub Pages and the CDN, with real TLS, compression and caching."""

import base64
import gzip
import hashlib
import socket
import ssl
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from game.host.runtime import CDN, PACKAGES, contents
from game.host.server import content_type
from game.host.site import built_site, plain_site

PAGES_HOST, CDN_HOST = "pages.test", urlsplit(CDN).hostname
CHUNK = 16_384
TLS_HANDSHAKE = b"\x16"


def site_of(sources, form):
    if form == "plain":
        return plain_site(sources)
    return built_site(sources, self_host={"built": False, "self-hosted": True}[form])


def with_edit(files, name, old, new):
    assert old.encode() in files[name]
    return files | {name: files[name].replace(old.encode(), new.encode())}


def cdn_files(*packages):
    return {
        CDN + package.folder + path: data
        for package in packages
        for path, data in contents(package).items()
    }


@cache
def compressed(data):
    return gzip.compress(data, 6)


@cache
def etag(data):
    return f'"{hashlib.sha256(data).hexdigest()[:16]}"'


def accept_tunnel(connection):
    """Other browsers come by CONNECT, as to a proxy. Whatever they ask for, it ends here."""
    with connection.makefile("rb", buffering=0) as request:
        while request.readline().strip():
            pass
    connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")


class Network(ThreadingHTTPServer):
    """`faults` maps a part of a URL to "missing", "refused", "cut", "altered", a hold or a drip.

    An altered file may always be cached, as that is what makes it hard to be rid of.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = cdn_files(*PACKAGES)
        self.faults, self.requests, self.is_cacheable = {}, [], True
        self.told_to_cdn = set()  # Every Referer header that it has been sent.
        self.bytes_sent, self.bits_per_second, self.latency = 0, None, 0
        self._line, self._line_free_at = threading.Lock(), 0
        certificate = trustme.CA().issue_cert(PAGES_HOST, CDN_HOST)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(self.tls)
        key = x509.load_pem_x509_certificate(certificate.cert_chain_pems[0].bytes()).public_key()
        spki = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
        here = f"127.0.0.1:{self.server_port}"
        self.chromium_flags = [
            f"--host-resolver-rules=MAP {PAGES_HOST} {here}, MAP {CDN_HOST} {here}, "
            "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            # Ignoring all certificate errors would turn the HTTP cache off.
            f"--ignore-certificate-errors-spki-list={base64.b64encode(spki.digest()).decode()}",
        ]
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, name, site, scheme="https"):
        """Put a site under its own sub-path, in place of any that was there. Gives its URL."""
        url = f"{scheme}://{PAGES_HOST}/{name}/"
        others = {key: data for key, data in self.files.items() if not key.startswith(url)}
        self.files = others | {url + path: data for path, data in site.items()}
        return url

    def hold(self, part):
        """Keep answers waiting until `mend`."""
        self.faults[part] = threading.Event()

    def drip(self, part):
        """Until `mend`, send a chunk of the answer only for each `release` of what this gives."""
        self.faults[part] = threading.Semaphore(0)
        return self.faults[part]

    def mend(self):
        faults, self.faults, self.bits_per_second = self.faults, {}, None
        for fault in faults.values():
            if isinstance(fault, threading.Event):
                fault.set()
            elif isinstance(fault, threading.Semaphore):
                fault.release(10_000)

    def finish_request(self, request, client_address):
        with suppress(OSError):
            if request.recv(1, socket.MSG_PEEK) == b"C":
                accept_tunnel(request)
            if request.recv(1, socket.MSG_PEEK) == TLS_HANDSHAKE:
                request = self.tls.wrap_socket(request, server_side=True)
            with request:
                super().finish_request(request, client_address)

    def carry(self, size):
        """Count the bytes and, on a slow line, wait for their turn on it."""
        with self._line:
            self.bytes_sent += size
            if not self.bits_per_second:
                return
            start = max(self._line_free_at, time.monotonic() - 0.01)
            done = self._line_free_at = start + size * 8 / self.bits_per_second
        time.sleep(max(0, done - time.monotonic()))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        network = self.server
        scheme = "https" if isinstance(self.connection, ssl.SSLSocket) else "http"
        url = f"{scheme}://{self.headers['Host']}{self.path.partition('?')[0]}"
        url += "index.html" if url.endswith("/") else ""
        network.requests.append(url)
        if url.startswith(CDN):
            network.told_to_cdn.update(self.headers.get_all("Referer", ()))
        fault = next((fault for part, fault in network.faults.items() if part in url), None)
        if isinstance(fault, threading.Event):
            fault.wait(120)
        data = network.files.get(url)
        time.sleep(network.latency)
        if fault == "refused":
            self.close_connection = True
        elif data is None or fault == "missing":
            self.answer(404, url, b"")
        elif fault == "altered":
            self.answer(200, url, data[: len(data) // 2], fault)
        elif self.headers["If-None-Match"] == etag(data):
            self.answer(304, url, b"")
        else:
            self.answer(200, url, data, fault)

    def answer(self, status, url, data, fault=None):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Type", content_type(url))
        if status == 200:
            lifetime = "31536000, immutable" if url.startswith(CDN) else "600"
            is_cacheable = self.server.is_cacheable or fault == "altered"
            caching = f"public, max-age={lifetime}" if is_cacheable else "no-store"
            self.send_header("Cache-Control", caching)
            self.send_header("ETag", etag(data))
            if not url.endswith((".zip", ".pack", ".png")):
                self.send_header("Content-Encoding", "gzip")
                data = compressed(data)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if fault == "cut":
            data, self.close_connection = data[: len(data) // 2], True
        for start in range(0, len(data), CHUNK):
            chunk = data[start : start + CHUNK]
            if isinstance(fault, threading.Semaphore):
                fault.acquire(timeout=120)
            self.server.carry(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass
