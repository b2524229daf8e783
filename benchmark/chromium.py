"""Finding a browser for the benchmark and the tests. Run this module to make sure there is one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"


def find_chromium(playwright: Playwright) -> str:
    """The `CHROMIUM` setting, else one on the PATH, else where Playwright keeps its own."""
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    return os.environ.get("CHROMIUM") or on_path or playwright.chromium.executable_path


def find_headless_shell(playwright: Playwright) -> str:
    """Debian's Chromium without its windows, which makes tests quicker. Else the whole one."""
    return os.environ.get("CHROMIUM") or shutil.which(_SHELL) or find_chromium(playwright)


def _can_use_apt() -> bool:
    debian = Path("/etc/debian_version").exists() and "ID=debian" in _os_release()
    return debian and os.geteuid() == 0


def _install() -> None:
    if _can_use_apt():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", _SHELL], check=True)
    else:
        command = [sys.executable, "-m", "playwright", "install", "--with-deps", "--no-shell"]
        subprocess.run([*command, "chromium"], check=True)


def _os_release() -> list[str]:
    return Path("/etc/os-release").read_text(encoding="utf-8").split()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        lacks_shell = _can_use_apt() and not shutil.which(_SHELL)
        if lacks_shell or not shutil.which(find_chromium(playwright)):
            _install()
