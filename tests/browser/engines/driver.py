"""One way to drive Firefox and WebKit, whose system builds Playwright cannot."""

import os
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.engines.programs import minibrowser, program
from tests.browser.support import wait_until

ENTER = "\ue007"

_RUN = """const [args, done] = arguments;
Promise.resolve().then(() => (SOURCE)(...args)).then(
  (value) => done({ value }), (error) => done({ error: String(error) }));"""
_USABLE = """(selector) => [...document.querySelectorAll(selector)].find((element) => {
  const arriving = document.getAnimations().some(({ effect, playState }) =>
    playState === "running" && effect.target.contains(element));
  return element.getClientRects().length && !element.disabled && !arriving;
})"""
_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent)"


class Driver:
    """Selectors are CSS. Scripts are JavaScript functions, which may be async."""

    def __init__(self, session, folder):
        self.session = session
        self.folder = folder

    def run(self, function, *args):
        """Call a function in the page, and return its result."""
        reply = self._execute(_RUN.replace("SOURCE", function), list(args))
        assert "error" not in reply, reply["error"]
        return reply.get("value")

    def wait_for(self, function, *args):
        return wait_until(lambda: self.run(function, *args), lambda: f"{function} with {args}")

    def texts(self, selector):
        return self.run(_TEXTS, selector)

    def wait_for_text(self, selector, text):
        wait_until(
            lambda: any(text in each for each in self.texts(selector)),
            lambda: f"{text!r} in {selector}, which has {self.texts(selector)}",
        )

    def find(self, selector):
        """Wait for an element that is shown, enabled and at rest."""
        return self.wait_for(_USABLE, selector)

    def click(self, selector):
        self.find(selector).click()

    def type(self, selector, keys):
        self.find(selector).send_keys(keys)

    def choose_files(self, selector, *paths):
        self.session.find_element("css selector", selector).send_keys("\n".join(map(str, paths)))

    def download(self, selector):
        """Click something that saves a JSON file, and return the file."""
        for old in self.folder.glob("*.json"):
            old.unlink()
        self.click(selector)
        # An empty file holds the name until the download is complete.
        return wait_until(
            lambda: [file for file in self.folder.glob("*.json") if file.stat().st_size],
            lambda: "a download",
        )[0]

    def reload(self):
        self.session.refresh()


class Firefox(Driver):
    def go(self, address):
        self.session.navigate(address)

    def enter_frame(self):
        self.session.switch_to_frame(0)

    def _execute(self, script, args):
        return self.session.execute_async_script(script, [args], sandbox=None)


class WebKit(Driver):
    def go(self, address):
        self.session.get(address)

    def enter_frame(self):
        self.session.switch_to.frame(0)

    def _execute(self, script, args):
        return self.session.execute_async_script(script, args)


@contextmanager
def firefox(folder, preferences=None):
    # Marionette turns off updates and telemetry. With no DNS or proxy, nothing else gets out.
    prefs = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
    }
    session = Marionette(
        bin=program("firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=prefs | (preferences or {}),
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        session.start_session({"strictFileInteractability": False})
        yield Firefox(session, folder)
    finally:
        session.cleanup()


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = minibrowser()
    options.add_argument("--automation")
    settings = {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "HOME": str(folder),  # where downloads go
        # An emulated GPU is far slower than none.
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    }
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(
            program("webkit2gtk-driver"),
            log_output=str(folder / "webkit.log"),
            env=settings | {"DISPLAY": display},
        )
        with webdriver.WebKitGTK(options=options, service=service) as session:
            yield WebKit(session, folder)


@contextmanager
def _virtual_screen():
    # Xvfb picks a free display, and prints its number when it is ready.
    command = [program("xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
