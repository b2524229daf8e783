"""The zip of the game: unzipped, and inside a course site that behaves as Moodle does."""

import json
import re
import subprocess
import zipfile
from functools import cache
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

ROOT = Path(__file__).parents[2]
SCORM_AGAIN = ROOT / "node_modules/scorm-again/dist/scorm12.min.js"
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"
# Each call also goes to scorm-again, which checks it against the standard.
COURSE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script src="scorm.js"></script>
<script>
  window.moodle = new site.Moodle(%s);
  window.API = moodle.enter(%s);
  window.calls = [];
  const standard = new Scorm12API({ logLevel: 5 });
  for (const [name, real] of Object.entries(API)) {
    API[name] = (...given) => {
      const answer = standard["lms" + name.slice(3)](...given);
      if (name !== "LMSGetValue") calls.push([name, answer]);
      return real(...given);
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


@cache
def course_scripts():
    command = [ROOT / "node_modules/.bin/esbuild", ROOT / "tests/page/moodle.ts", "--bundle"]
    moodle = subprocess.check_output([*command, "--global-name=site"])
    return SCORM_AGAIN.read_bytes() + b"\n" + moodle


class Pupil(Player):
    """In a course the address names no game, so the board comes from the deal on screen."""

    def __init__(self, page, server, held=None, **how):
        path = f"/course/{len(server.files)}.html"
        server.files[path] = (COURSE_PAGE % (json.dumps(held or {}), json.dumps(how))).encode()
        server.files["/course/scorm.js"] = course_scripts()
        page.goto(f"http://127.0.0.1:{server.server_port}{path}")
        super().__init__(page.frame("game"), "")
        self.site = page
        self.wait_until_ready()

    @property
    def board(self):
        return deal(int(self.page.locator("#deal-number").inner_text()), 3, 3)

    def leave(self):
        """Returns what the course site has stored."""
        self.page.goto("about:blank")
        calls = self.site.evaluate("calls")
        assert [name for name, _ in calls].index("LMSFinish") == len(calls) - 1
        assert {answer for _, answer in calls} == {"true"}
        return self.site.evaluate("moodle.stored")


def test_two_pupils_share_a_computer_and_one_finishes_on_another(server, new_context, unzipped):
    server.publish("course/game", unzipped)
    shared = new_context(offline=False).new_page()
    ana = Pupil(shared, server)
    ana.flip(*ana.pairs[0])
    board, states = ana.board, ana.states
    expect(ana.notice).to_be_hidden()
    assert "#" not in ana.page.evaluate("location.href")
    held = ana.leave()
    assert (held[STATUS], held["cmi.core.exit"]) == ("incomplete", "suspend")
    assert re.fullmatch(r"00:00:\d\d", held["cmi.core.session_time"])

    ben = Pupil(shared, server)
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

    home = new_context(offline=False, errors_expected=True)
    ana = Pupil(home.new_page(), server, held)
    assert (ana.board, ana.states) == (board, states)
    ana.flip(*ana.pairs[1])
    ana.site.evaluate("moodle.network = 'offline'")
    home.set_offline(True)
    ana.flip(*ana.pairs[2])
    ending = ana.page.locator("#ending")
    expect(ending).to_contain_text("Your mark is 100 out of 100.")
    expect(ending).to_contain_text("Your course does not have your result yet.")
    expect(ana.notice).to_contain_text("Keep this page open")
    ana.site.evaluate("moodle.network = 'up'")
    home.set_offline(False)
    expect(ending).to_contain_text("Your course has your result.")
    expect(ana.notice).to_be_hidden()
    # Without leaving, since the page may be killed.
    held = ana.site.evaluate("moodle.stored")
    assert (held[STATUS], held[SCORE]) == ("completed", "100")

    looking = Pupil(shared, server, held)
    expect(looking.notice).to_contain_text("Start a new attempt")
    looking.finish()
    expect(looking.page.locator("#ending")).to_contain_text("will not keep this result")
    assert looking.leave() == held

    previewing = Pupil(shared, server, preview=True)
    expect(previewing.notice).to_contain_text("This is a preview, so nothing is kept.")
    assert previewing.leave() == {STATUS: "browsed"}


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


def test_a_package_of_learn_is_a_check_that_can_be_failed_and_then_passed(
    server, new_context, tmp_path
):
    (tmp_path / "Colours").mkdir()
    for colour in ("red", "green"):
        Image.new("RGB", (40, 40), colour).save(tmp_path / "Colours" / f"{colour}.png")
    config = Config(decks=[DeckConfig(path=tmp_path / "Colours")], start=Start(mode="learn"))
    build(tmp_path / "site", config, package=tmp_path / "game.zip", pass_mark=80)
    server.publish("course/game", unzip(tmp_path / "game.zip"))
    pupil = Pupil(new_context(offline=False).new_page(), server)
    learner = Learner(pupil)
    expect(learner.prompt.locator("img")).to_be_visible()
    expect(learner.note).to_have_text("Find the same one.")
    learner.wrong.click()
    learner.marked.click()
    learner.go_on()
    learner.finish()
    ending = pupil.page.locator("#ending")
    expect(ending).to_contain_text("You know 1 of 2")
    expect(ending).to_contain_text("Your mark is 50 out of 100. You need 80 to pass.")
    expect(ending).to_contain_text("Your course has your result.")
    assert pupil.site.evaluate("moodle.stored")[STATUS] == "failed"
    pupil.button("Try again").click()
    expect(learner.prompt).to_be_visible()
    learner.wait_for_question()
    learner.finish()
    expect(ending).to_contain_text("You have passed.")
    expect(pupil.notice).to_be_hidden()
    held = pupil.leave()
    assert (held[STATUS], held[SCORE]) == ("passed", "100")
