"""The pinned npm packages, installed once into the cache, and Node to run them."""

import shutil
import subprocess
import sys
from pathlib import Path

from memory_match_site import SOURCES, progress
from memory_match_site.errors import BuildError
from memory_match_site.toolchain import cache

PINS = (SOURCES / "package.json", SOURCES / "package-lock.json")
_MIN_NODE_VERSION = 20
_NPM_OPTIONS = (
    "--ignore-scripts",
    "--no-audit",
    "--no-bin-links",  # not every account or drive can make symbolic links
    "--no-fund",
    "--prefer-offline",
    "--fetch-retries=1",
    "--fetch-retry-mintimeout=500",
    "--fetch-timeout=60000",
)


def packages() -> Path:
    """A `node_modules` folder that matches the lock file. npm checks each integrity hash."""
    _require_node()
    home = cache.folder() / f"packages-{cache.fingerprint(PINS)}"
    modules = home / "node_modules"
    checksum = home / "seal"  # written last, so it also marks a finished install
    with cache.lock("packages"):
        home.mkdir(exist_ok=True)
        cache.mark_used(home)
        if checksum.exists():
            if checksum.read_bytes() == _checksum(modules):
                return modules
            progress.say("The cached Pyodide is damaged; fetching it again.")
        else:
            progress.say("Fetching Pyodide (first build only)")
        _install(home)
        checksum.write_bytes(_checksum(modules))
    return modules


def run_typescript(
    modules: Path, script: Path, *arguments: str | Path, stdin: bytes | None = None
) -> bytes:
    """Run a script beside the packages, where tsx will not find the user's `tsconfig.json`."""
    tsx = modules / "tsx" / "dist" / "cli.mjs"
    command = [_program("node"), tsx, script, *arguments]
    result = subprocess.run(
        command, input=stdin, cwd=modules.parent, capture_output=True, check=False
    )
    if result.returncode:
        stderr = " ".join(result.stderr.decode(errors="replace").split())
        raise BuildError(f"{script.name} failed: {stderr[-500:] or result.returncode}")
    return result.stdout


def _checksum(modules: Path) -> bytes:
    return cache.fingerprint(path for path in modules.rglob("*") if path.is_file()).encode()


def _install(home: Path) -> None:
    for pin in PINS:
        shutil.copyfile(pin, home / pin.name)
    command = [_program("npm"), "ci", f"--prefix={home}", *_NPM_OPTIONS]
    result = subprocess.run(command, cwd=home, capture_output=True, check=False)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise BuildError(
            f"Could not download Pyodide into {home.parent}. "
            f"This step needs the network, once ({cause.strip()})."
        )


def _require_node() -> None:
    result = subprocess.run([_program("node"), "--version"], capture_output=True, check=False)
    major = result.stdout.removeprefix(b"v").partition(b".")[0]
    if not major.isdigit() or int(major) < _MIN_NODE_VERSION:
        raise BuildError(f"Building needs a working Node.js, version {_MIN_NODE_VERSION} or newer.")


def _program(name: str) -> str:
    # On Windows, `npm` is also the name of a Unix script and of one that PowerShell blocks.
    path = shutil.which("npm.cmd" if (name, sys.platform) == ("npm", "win32") else name)
    if path is None:
        raise BuildError(
            f"Building needs Node.js, but `{name}` is not on the PATH. See nodejs.org."
        )
    return path
