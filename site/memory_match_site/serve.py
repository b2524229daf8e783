"""A preview server, for this computer only."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from memory_match_site import progress
from memory_match_site.errors import BuildError


class QuietHandler(SimpleHTTPRequestHandler):
    # Windows may map .js to plain text, which browsers refuse for a service worker.
    extensions_map: ClassVar = {".js": "text/javascript", ".txt": "text/plain; charset=utf-8"}  # type: ignore[misc]

    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser that reloads drops its earlier requests
            super().handle()


class FreshHandler(QuietHandler):
    def end_headers(self) -> None:
        # Without this header, a browser might show an earlier build from its cache.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


def listen(port: int, handler: Callable[..., QuietHandler]) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise BuildError(
            f"Cannot use port {port} ({error}). Choose another with --port."
        ) from error


def serve(folder: Path, port: int) -> None:
    if not (folder / "index.html").is_file():
        raise BuildError(f"There is no game in {folder}. Run `memory-match build` first.")
    server = listen(port, partial(FreshHandler, directory=folder))
    with server, suppress(KeyboardInterrupt):
        progress.say(
            f"Serving {folder} at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)"
        )
        server.serve_forever()
