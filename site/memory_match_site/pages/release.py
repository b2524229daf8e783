"""The lists of a release's files: one for making a package, and one in the service worker."""

import hashlib
import json

import deflate

from memory_match.api.package import HOME, Release, page_data, with_page_data
from memory_match_site.folder import Folder
from memory_match_site.pages.app import MANIFEST
from memory_match_site.pages.render import integrity


def add_release(folder: Folder) -> Release:
    """Add the list of files from which the page makes a package.

    Call this once the folder has all that a package needs, and before `add_service_worker`.
    """
    hashes = {path: integrity(folder[path]) for path in sorted(folder) if path != MANIFEST}
    # The page names this list, and the list has each file's hash, so releases are never mixed. The
    # page is itself one of the files, so the list's name is worked out before the page is given it.
    name = f"assets/release-{hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:10]}.json"
    page = folder[HOME].decode()
    folder[HOME] = with_page_data(page, page_data(page) | {"release": name}).encode()
    pages = {
        path: {"copy": copy, "integrity": integrity(folder[copy])}
        for path, copy in _add_page_copies(folder).items()
    }
    assets = {path: digest for path, digest in hashes.items() if path not in pages}
    folder[name] = json.dumps({"name": name, "pages": pages, "assets": assets}).encode()
    return {"texts": {path: folder[path].decode() for path in pages}, "assets": assets}


def add_service_worker(folder: Folder, script: str) -> None:
    """Add the service worker. Call this last, since it lists every other file with its hash."""
    copies = _add_page_copies(folder)
    files = {path: integrity(content) for path, content in sorted(folder.items())}
    version = hashlib.sha256((json.dumps(files) + script).encode()).hexdigest()[:16]
    release = json.dumps({"version": version, "files": files, "copies": copies})
    folder["service-worker.js"] = f"const RELEASE={release};\n{script}\n".encode()


def _add_page_copies(folder: Folder) -> dict[str, str]:
    """Add a gzipped copy of each page, since hosts may rewrite HTML but leave other files alone."""
    return {
        path: folder.add_asset(
            f"page-{path.removesuffix('.html')}.bin", bytes(deflate.gzip_compress(folder[path]))
        )
        for path in sorted(folder)
        if path.endswith(".html")
    }
