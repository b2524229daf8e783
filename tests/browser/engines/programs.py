"""Finding Firefox, WebKit and fonts. Run this to install what is missing, on Debian or Ubuntu."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Each Debian package, and its program's names. GitHub's Ubuntu runner comes with `firefox`.
_PACKAGES = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
# Each package of fonts that the tests of card text draw with, and one of its files.
_FONTS = {
    "fonts-noto-core": "NotoSansMyanmar-Bold.ttf",
    "fonts-noto-color-emoji": "NotoColorEmoji.ttf",
}
_ADVICE = 'To run the other tests without it: python -m pytest -m "not engines"'


def program(package):
    path = _find(package)
    if not path:
        raise FileNotFoundError(f"{package} is missing. `make test` installs it. {_ADVICE}")
    return path


def minibrowser():
    """The browser that comes with WebKit's driver, outside the PATH."""
    return str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))


def _find(package):
    return next(filter(None, map(shutil.which, _PACKAGES[package])), None)


def _missing():
    fonts = {path.name for path in Path("/usr/share/fonts").rglob("*.ttf")}
    programs = [name for name in _PACKAGES if not _find(name)]
    return programs + [name for name, file in _FONTS.items() if file not in fonts]


def _install(packages):
    if not shutil.which("apt-get"):
        sys.exit(f"Installing {', '.join(packages)} needs Debian or Ubuntu. {_ADVICE}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "-y", *packages], check=True)


if __name__ == "__main__" and (missing := _missing()):
    _install(missing)
