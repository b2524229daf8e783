"""The service worker, which keeps a hosted site working with no network."""

import hashlib
import json

from memory_match_site.folder import Folder
from memory_match_site.pages.render import integrity


def add_page_copies(folder: Folder) -> dict[str, str]:
    """Add a text copy of each page, since hosts may rewrite HTML but leave text files alone."""
    return {
        path: folder.add_asset(f"page-{path.removesuffix('.html')}.txt", folder[path])
        for path in sorted(folder)
        if path.endswith(".html")
    }


def add_service_worker(folder: Folder, script: str) -> None:
    """Add the service worker. Call this last, since it lists every other file with its hash."""
    copies = add_page_copies(folder)
    files = {path: integrity(content) for path, content in sorted(folder.items())}
    version = hashlib.sha256((json.dumps(files) + script).encode()).hexdigest()[:16]
    release = json.dumps({"version": version, "files": files, "copies": copies})
    folder["service-worker.js"] = f"const RELEASE={release};\n{script}\n".encode()
