"""The zip of the game: unzipped, and inside a course site, which scorm-again stands in for."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from memory_match.rules.dealer import deal
from memory_match_site.builder import build
from memory_match_site.config.model import Config, DeckConfig, Start
from tests.browser.editing import choose_tile, open_row
from tests.browser.handing_out import choose, show_code
from tests.browser.learning import Learner
from tests.browser.player import Player
from tests.sites import build_with_deck

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
COURSE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script src="scorm.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(%s);
  window.calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const real = API[name].bind(API);
    API[name] = (...given) => {
      const answer = real(...given);
      calls.push([name, answer]);
      if (name === "LMSCommit") window.committed = API.renderCMIToJSONObject().cmi;
      return answer;
    };
  }
</script>
<iframe width=1100 height=680
  srcdoc="<iframe name=game width=1060 height=640 src=game/></iframe>">"""


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    work = tmp_path_factory.mktemp("course")
    (work / "Colours").mkdir()
    for colour in ("red", "green", "blue"):
        Image.new("RGB", (40, 40), colour).save(work / "Colours" / f"{colour}.png")
    build_with_deck(work / "site", work / "Colours", package=work / "game.zip")
    return unzip(work / "game.zip")


def unzip(path):
    with zipfile.ZipFile(path) as archive:
        archive.extractall(path.with_suffix(""))
    return path.with_suffix("")


class Pupil(Player):
    """In a course the address names no game, so the board comes from the deal on screen."""

    def __init__(self, page, server, student, held=None, **core):
        held = held or {"core": {}, "suspend_data": ""}
        kept = {key: held["core"][key] for key in held["core"].keys() & {"lesson_status", "score"}}
        cmi = {
            "core": {"student_id": student, **kept, **core},
            "suspend_data": held["suspend_data"],
        }
        path = f"/course/{len(server.files)}.html"
        server.files[path] = (COURSE_PAGE % json.dumps({"cmi": cmi})).encode()
        server.files["/course/scorm.js"] = SCORM_AGAIN.read_bytes()
        page.goto(f"http://127.0.0.1:{server.server_port}{path}")
        super().__init__(page.frame("game"), "")
        self.site = page
        self.wait_until_ready()

    @property
    def board(self):
        return deal(int(self.page.locator("#deal-number").inner_text()), 3, 3)

    def leave(self):
        """Returns what the course site was last told to store."""
        self.page.goto("about:blank")
        calls = self.site.evaluate("calls")
        assert [name for name, _ in calls].index("LMSFinish") == len(calls) - 1
        assert {answer for _, answer in calls} == {"true"}
        return self.site.evaluate("window.committed")


def test_two_pupils_share_a_computer_and_one_finishes_on_another(server, new_context, unzipped):
    server.publish("course/game", unzipped)
    shared = new_context(offline=False).new_page()
    ana = Pupil(shared, server, "ana")
    ana.flip(*ana.pairs[0])
    board, states = ana.board, ana.states
    expect(ana.notice).to_be_hidden()
    assert "#" not in ana.page.evaluate("location.href")
    held = ana.leave()
    assert (held["core"]["lesson_status"], held["core"]["exit"]) == ("incomplete", "suspend")
    assert re.fullmatch(r"00:00:\d\d", held["core"]["session_time"])

    ben = Pupil(shared, server, "ben")
    expect(ben.matched).to_have_count(0)
    ben.button("New game").click()
    open_row(ben, "cards")
    choose_tile(ben, "Shapes")
    ben.button("Play").click()
    expect(ben.notice).to_contain_text("just for practice")
    ben.button("Play your course’s game").click()
    expect(ben.cards).to_have_count(6)
    expect(ben.notice).to_be_hidden()
    assert shared.evaluate("async () => [localStorage.length, await indexedDB.databases()]") == [
        0,
        [],
    ]

    ana = Pupil(new_context(offline=False).new_page(), server, "ana", held)
    assert (ana.board, ana.states) == (board, states)
    ana.finish()
    # Without leaving, since the page may be killed.
    ana.site.wait_for_function("window.committed?.core.lesson_status === 'completed'")
    held = ana.leave()
    assert held["core"]["score"] == {"raw": "100", "min": "0", "max": "100"}

    ana.site.evaluate("API.LMSCommit = () => 'false'; API.cmi.core.score.raw = '0'")
    ana.page.goto(ana.site.url.rpartition("/")[0] + "/game/")
    expect(ana.notice).to_contain_text("Your course is not saving")

    looking = Pupil(shared, server, "ana", held, lesson_mode="review")
    expect(looking.notice).to_contain_text("just for practice")
    looking.flip(0)
    assert looking.leave() is None
    assert shared.evaluate("calls") == [["LMSFinish", "true"]]


def test_a_hosted_package_is_no_app_and_resumes_from_the_device(server, new_context, unzipped):
    player = Player(new_context(offline=False).new_page(), server.publish("game", unzipped)).open()
    player.flip(0)
    player.stored()
    expect(player.open().up).to_have_count(1)
    player.open_menu("Settings")
    expect(player.page.get_by_text("Ready to play offline")).to_be_hidden()
    player.page.goto(player.address + "odds.html")
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert [path for path in server.requests if path not in server.files] == []


def test_a_host_that_rewrites_pages_makes_a_zip_that_plays_from_disk(
    server, new_context, unzipped, tmp_path
):
    address = server.publish("game", unzipped.with_name("site"))
    server.files["/game/index.html"] += b"<!-- added by the host -->"
    context = new_context(offline=False, errors_expected=True, service_workers="block")
    teacher = Player(context.new_page(), address).open()
    teacher.menu("Hand out")
    choose(teacher, "Just play")
    show_code(teacher)
    button = teacher.page.locator("#save-zip")

    for part, wrong in (
        ("/release-", b"Please sign in"),
        ("/release-", b'{"name": "assets/release-other.json", "pages": {}, "assets": {}}'),
        ("/page-index-", b"Please sign in"),
    ):
        (path,) = (path for path in server.files if part in path)
        whole, server.files[path] = server.files[path], wrong
        button.click()
        expect(teacher.dialog).to_contain_text("part of the game could not be downloaded")
        server.files[path] = whole
    with teacher.page.expect_download() as download:
        button.click()
    download.value.save_as(tmp_path / "game.zip")
    folder = unzip(tmp_path / "game.zip")
    assert "added by the host" not in (folder / "index.html").read_text("utf-8")
    manifest = "imsmanifest.xml"
    assert (folder / manifest).read_bytes() == (unzipped / manifest).read_bytes()

    pupil = Player(new_context().new_page(), folder).open()
    expect(pupil.page).to_have_title("Colours")
    pupil.pool = 3
    pupil.finish()
    expect(pupil.cards.locator("img").first).to_have_js_property("naturalWidth", 40)


def test_a_package_of_learn_opens_on_a_round_and_is_completed_by_it(server, new_context, tmp_path):
    (tmp_path / "Colours").mkdir()
    for colour in ("red", "green"):
        Image.new("RGB", (40, 40), colour).save(tmp_path / "Colours" / f"{colour}.png")
    config = Config(decks=[DeckConfig(path=tmp_path / "Colours")], start=Start(mode="learn"))
    build(tmp_path / "site", config, package=tmp_path / "game.zip")
    server.publish("course/game", unzip(tmp_path / "game.zip"))
    pupil = Pupil(new_context(offline=False).new_page(), server, "ana")
    learner = Learner(pupil)
    expect(learner.prompt.locator("img")).to_be_visible()
    expect(learner.note).to_have_text("Find the same one.")
    learner.finish()
    expect(pupil.notice).to_be_hidden()
    assert pupil.leave()["core"]["lesson_status"] == "completed"
