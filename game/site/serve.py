"""Serves a site from memory, on loopback, with no special headers."""

from __future__ import annotations

import errno
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from . import Files, SiteError

# Not the system's table: Pyodide hangs if .wasm has any other type.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".pdf": "application/pdf",
    ".webp": "image/webp",
    ".xml": "application/xml",
    ".txt": "text/plain; charset=utf-8",
}
# Body and headers.
Reply = tuple[bytes, dict[str, str]]


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_HEAD(self) -> bytes:
        path, mark, query = self.path.partition("?")
        if unquote(path).removeprefix(self.server.folder) + "/index.html" in self.server.files:
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", path + "/" + mark + query)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return b""
        reply = self.server.reply(unquote(path))
        body, headers = reply or (self.server.files.get("404.html", b"Not found\n"), {"Content-Type": TYPES[".html"]})
        self.send_response(HTTPStatus.OK if reply else HTTPStatus.NOT_FOUND)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: Any) -> None:
        """A game is no place for a request log."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, reuse would let two servers share a busy port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int, folder: str = "/") -> None:
        self.files = files
        self.folder = folder
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            cause = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise SiteError(f"port {port} {cause}: choose another with --port") from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.folder}"

    def reply(self, path: str) -> Reply | None:
        name = path.removeprefix(self.folder) + "index.html" * path.endswith("/")
        if name not in self.files:
            return None
        return self.files[name], {"Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
