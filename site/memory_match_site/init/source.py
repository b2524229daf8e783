"""Where this copy of the generator came from, as pip noted it (PEP 610)."""

import json
import subprocess
from importlib import metadata
from urllib.parse import urlsplit

from memory_match_site import SOURCES


def installed_from() -> str:
    """Return the address from which pip can install this exact version, or "" if it is unknown."""
    noted = json.loads(metadata.distribution("memory-match").read_text("direct_url.json") or "{}")
    address, parts = _public(noted.get("url", "")), []
    if noted.get("dir_info", {}).get("editable"):
        return _from_clone()
    if not address:
        return ""
    if vcs := noted.get("vcs_info"):
        address = f"{vcs['vcs']}+{address}@{vcs['commit_id']}"
    if sha256 := noted.get("archive_info", {}).get("hashes", {}).get("sha256"):
        parts.append(f"sha256={sha256}")
    if "subdirectory" in noted:
        parts.append(f"subdirectory={noted['subdirectory']}")
    return f"{address}#{'&'.join(parts)}".rstrip("#")


def _from_clone() -> str:
    """Return this clone's address for pip, if it is unchanged and its commit has been pushed."""
    try:
        changed = _git("status", "--porcelain", "--untracked-files=no")
        pushed = _git("branch", "--remotes", "--contains", "HEAD", "--list", "origin/*")
        address = _public(_git("remote", "get-url", "origin"))
        commit = _git("rev-parse", "HEAD")
    except (OSError, subprocess.CalledProcessError):
        return ""
    return f"git+{address}@{commit}" if address and pushed and not changed else ""


def _git(*arguments: str) -> str:
    command = ["git", "-C", str(SOURCES), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def _public(address: str) -> str:
    """Remove any password or token from an address. Return "" if it is not a public one."""
    for over_ssh in ("git@github.com:", "ssh://git@github.com/"):
        address = address.replace(over_ssh, "https://github.com/")
    parts = urlsplit(address)
    if parts.scheme != "https" or parts.query:
        return ""
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
