"""`maze serve`: the site's files, from memory, to this computer only."""

from __future__ import annotations

import mimetypes
import webbrowser
from argparse import Namespace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from maze.cli.bundle import site_files
from maze.text import MazeError

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def server(files: dict[str, bytes], port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            name = urlsplit(self.path).path[1:] or "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind = _TYPES.get(name[name.rfind(".") :]) or mimetypes.guess_type(name)[0]
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind or "text/plain")
            self.send_header("Content-Length", str(len(files[name])))
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


def run(arguments: Namespace) -> None:
    try:
        running = server(site_files(), arguments.port)
    except (OSError, OverflowError) as error:
        raise MazeError("Cannot use port {port}: {why}.", port=str(arguments.port), why=error)
    address = f"http://127.0.0.1:{running.server_port}/"
    print(f"Serving {address} (Ctrl+C stops)", flush=True)
    if not arguments.no_browser:
        webbrowser.open(address)
    running.serve_forever()
