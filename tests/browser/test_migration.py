"""What release 1.0 stored is moved whole, however the move goes."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.editing import stored_titles
from tests.browser.support import RELEASE_1, STORE_AS_RELEASE_1

ABORT_THE_DECK = """if (location.hash === "#stop") {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "pictures") throw new DOMException("", "UnknownError");
    return put.call(this, value, key);
  };
}"""
KEEP_THE_OLD = 'if (location.hash === "#stop") Storage.prototype.setItem = () => {};'
OLD_KEYS = "Object.keys(localStorage).filter((key) => !key.endsWith(':launch'))"


@pytest.fixture
def old_tab(hosted):
    """A page of the site's origin that has stored what release 1.0 did."""
    page = hosted.page.context.new_page()
    page.route(
        "**/old.html",
        lambda route: route.fulfill(
            body='<link rel="icon" href="data:,">', content_type="text/html"
        ),
    )
    page.goto(f"{hosted.address}old.html")
    page.evaluate(STORE_AS_RELEASE_1, RELEASE_1)
    return page


def assert_whole(player):
    player.open()
    expect(player.page.locator("[data-card][data-state=matched] img")).to_have_count(2)
    player.menu("Cards")
    player.button("Continue: Pets").click()
    expect(player.page.locator("#rows img")).to_have_js_property("naturalWidth", 6)
    assert (stored_titles(player), stored_titles(player, "draft")) == (["Family"], ["Pets"])
    player.open().menu("Records")
    expect(player.dialog.locator(".figures dd").first).to_have_text("1")
    expect(player.notice).to_be_hidden()
    assert len(player.stored("pictures")) == 3


@pytest.mark.usefixtures("old_tab")
@pytest.mark.parametrize(
    "fault",
    [ABORT_THE_DECK, KEEP_THE_OLD],
    ids=["before the deck commits", "before the move is noted"],
)
def test_an_interrupted_move_is_finished_at_the_next_start(hosted, fault):
    hosted.page.add_init_script(fault)
    hosted.open("stop")
    assert_whole(hosted)


def test_the_old_entries_stay_for_a_day_and_bring_nothing_back(hosted, old_tab):
    assert_whole(hosted)
    for _ in range(2):
        hosted.button("Clear").press("Enter")
    expect(hosted.status).to_contain_text("Records cleared")
    assert len(old_tab.evaluate(OLD_KEYS)) == len(RELEASE_1["localStorage"])
    hosted.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=2))
    hosted.open().menu("Records")
    expect(hosted.dialog.locator("#no-records")).to_be_visible()
    old_tab.wait_for_function(f"{OLD_KEYS}.length === 0")


def test_an_old_tab_can_go_on_writing(hosted, old_tab):
    assert_whole(hosted)
    line = '\n[1,5,"solo","",7,9,0,3,0,0,0,false,false]'
    old_tab.evaluate(STORE_AS_RELEASE_1, {"localStorage": {"records:shapes:2": line}})
    expect(hosted.dialog.locator(".figures dd").first).to_have_text("2")


@pytest.mark.parametrize(
    ("text", "message"), [("{", "is damaged"), ('{"format":9}', "newer version")]
)
def test_an_unreadable_entry_is_left_intact_with_one_message(hosted, old_tab, text, message):
    old_tab.evaluate(STORE_AS_RELEASE_1, {"localStorage": {"game:shapes:8:1:solo": text}})
    hosted.open("deal=1").flip(0)
    expect(hosted.notice).to_contain_text(message)
    hosted.reload()
    expect(hosted.notice).to_be_hidden()
    assert text in hosted.page.evaluate("Object.values(localStorage)")
