"""Six team names, most of them as long as a name can be."""

from playwright.sync_api import expect

LONG_NAMES = (
    "Die fliegenden Drachen 2",
    "The Unstoppable Pandas!!",
    "Donaudampfschiffkapitäne",
    "WWWWWWWWWWWW MMMMMMMMMMM",
    "Mrs Okafor’s Wild Otters",
    "Green Dragons",
)


def give_long_names(player):
    player.menu("Team names")
    for field, name in zip(player.dialog.get_by_role("textbox").all(), LONG_NAMES, strict=True):
        field.fill(name)
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".seat .name")).to_have_text(list(LONG_NAMES))
