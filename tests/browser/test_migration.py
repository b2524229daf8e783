"""What release 1.0 stored is moved whole, however the move goes."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import stored_titles
from tests.browser.support import RELEASE_1, STORE_AS_RELEASE_1, wait_until

ABORT_THE_DECK = """if (location.hash === "#stop") {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "pictures") throw new DOMException("", "UnknownError");
    return put.call(this, value, key);
  };
}"""
KEEP_THE_OLD = 'if (location.hash === "#stop") Storage.prototype.removeItem = () => {};'
OLD_KEYS = "Object.keys(localStorage).filter((key) => !key.endsWith(':launch'))"
# What release 1.1 left once it had moved everything.
MARK_AS_MOVED = """(entries) => {
  const marks = Object.entries(entries).map(([key, text]) => [
    key, `${text.length} ${text.slice(0, 220)}`,
  ]);
  localStorage[`memory-match:${location.pathname.replace(/[^/]*$/, "")}:moved`] =
    JSON.stringify({ time: Date.now(), marks: Object.fromEntries(marks) });
}"""
OLD_DATABASE_IS_EMPTY = """async () => {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":decks"));
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open(name));
  const count = await result(database.transaction("entries").objectStore("entries").count());
  database.close();
  return count === 0;
}"""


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


@pytest.mark.parametrize(
    "fault",
    [ABORT_THE_DECK, KEEP_THE_OLD],
    ids=["before the deck commits", "before the old entries are removed"],
)
def test_an_interrupted_move_is_finished_at_the_next_start(hosted, old_tab, fault):
    hosted.page.add_init_script(fault)
    hosted.open("stop")
    assert_whole(hosted)
    old_tab.wait_for_function(f"{OLD_KEYS}.length === 0")
    wait_until(lambda: old_tab.evaluate(OLD_DATABASE_IS_EMPTY), lambda: "the old decks to go")


def test_what_release_1_1_moved_and_the_player_deleted_does_not_come_back(hosted, old_tab):
    old_tab.evaluate(MARK_AS_MOVED, RELEASE_1["localStorage"])
    hosted.open().menu("Records")
    expect(hosted.dialog).to_contain_text("Finish a game and it will show here.")
    assert stored_titles(hosted) == []
    old_tab.wait_for_function(f"{OLD_KEYS}.length === 0")
    wait_until(lambda: old_tab.evaluate(OLD_DATABASE_IS_EMPTY), lambda: "the old decks to go")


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
