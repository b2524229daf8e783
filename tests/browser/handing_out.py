"""Steps in Hand out."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def choose(player, name):
    """Choose what the class is to do, or a way to play."""
    player.dialog.get_by_role("radio", name=name).check()


def open_options(player):
    player.page.locator("#open-hand-out-options").press("Enter")
    expect(player.dialog).to_have_id("hand-out-options")


def show_code(player):
    """Press the main action, and return the field that holds the link."""
    # By key, so that a quick click in the same place is not taken for a double tap.
    player.page.locator("#hand-out .dialog-foot .primary").press("Enter")
    expect(player.dialog).to_have_id("class-code")
    return player.page.locator("#class-code input")


def scan(player):
    """Read the QR code that is on screen."""
    expect(player.dialog.locator(".qr-code")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
    return code.text
