import json

import pytest

from memory_match.app.course import MAX_CHARACTERS
from tests.engine.test_migration import sample

SET = "pairs=4&deal=7&mode=solo"
NEW = {"status": "not attempted", "score": "", "progress": ""}


class Pupil:
    """One visit, on a computer with nothing stored. It reports after every request, as pages do."""

    def __init__(self, device, record=NEW, link=SET):
        self.link, self.record = link, record
        self.tab = device.another().open("pairs=2")
        self.tab.device.random.seed(device.random.random())
        ask = self.tab.ask

        def ask_and_report(action, **args):
            ask(action, **args)
            assert self.tab.refusal is None
            report = ask("course_report", link=link, earlier=self.record)
            self.record, self.credit = report["record"], report["credit"]

        self.tab.ask = ask_and_report
        self.tab.ask("open_package", link=link, progress=record["progress"])

    @property
    def result(self):
        return self.record["status"], self.record["score"]


def test_a_game_resumes_on_another_computer_as_a_first_look(device):
    first = Pupil(device, link="pairs=4")
    first.tab.ask("change_settings", changes={"pause": "tap"})
    first.tab.tap(*first.tab.pairs[0])
    first.tab.ask("hint")
    assert first.result == ("incomplete", "")
    second = Pupil(device, first.record, "pairs=4")
    for field in ("deal", "cards", "score", "marked", "settings", "replay"):
        assert second.tab.view[field] == first.tab.view[field]
    second.tab.finish()
    assert second.result == ("completed", "66")


def test_the_best_first_look_stands(device):
    pupil = Pupil(device)
    pupil.tab.finish(misses=4)
    _, poor = pupil.result
    assert 0 < int(poor) < 100

    pupil = Pupil(device, pupil.record)
    assert pupil.credit == "unscored"
    pupil.tab.finish()
    assert pupil.result == ("completed", poor)

    for misses in (0, 6):
        pupil.tab.ask("new_deal")
        pupil.tab.finish(misses)
        assert pupil.result == ("completed", "100")


def test_what_the_course_site_holds_is_never_lowered(device):
    pupil = Pupil(device, {"status": "passed", "score": "95.0", "progress": ""})
    pupil.tab.finish(misses=4)
    assert pupil.result == ("passed", "95.0")


@pytest.mark.parametrize("other", ["pairs=3", "pairs=4&deal=7&mode=recall"])
def test_another_game_earns_nothing_and_leaves_the_set_one_waiting(device, other):
    pupil = Pupil(device)
    pupil.tab.tap(*pupil.tab.pairs[0])
    pupil.tab.go(other)
    pupil.tab.finish()
    assert (pupil.credit, *pupil.result) == ("none", "incomplete", "")
    assert Pupil(device, pupil.record).tab.states.count("matched") == 2


@pytest.mark.parametrize("mode", ["two", "gentle", "recall", "computer&level=easy"])
def test_a_mode_with_no_score_resumes_and_reports_completion(device, mode):
    link = f"pairs=4&mode={mode}"
    first = Pupil(device, link=link)
    first.tab.tap(*first.tab.pairs[0])
    second = Pupil(device, first.record, link)
    assert second.tab.view["link"] == first.tab.view["link"]
    second.tab.finish()
    assert second.result == ("completed", "")


def test_a_game_too_long_to_keep_starts_again_as_a_replay(device):
    pupil = Pupil(device)
    pupil.tab.miss()
    pupil.tab.tap(None)
    progress = json.loads(pupil.record["progress"])
    progress["events"] *= MAX_CHARACTERS // 3
    pupil = Pupil(device, pupil.record | {"progress": json.dumps(progress)})
    assert pupil.tab.view["score"] == MAX_CHARACTERS // 3
    assert len(pupil.record["progress"]) <= MAX_CHARACTERS
    pupil = Pupil(device, pupil.record)
    assert (pupil.tab.view["score"], pupil.credit) == (0, "unscored")


@pytest.mark.parametrize(
    "damage",
    [{"format": 9}, {"events": "zz"}, {"events": "?"}, {"first_seat": 3}, {"revision": "edited"}],
)
def test_progress_that_does_not_fit_opens_the_set_game(device, damage):
    pupil = Pupil(device)
    pupil.tab.tap(0)
    progress = json.dumps(json.loads(pupil.record["progress"]) | damage)
    view = Pupil(device, pupil.record | {"progress": progress}).tab.view
    assert (view["deal"], view["moves"]) == (7, 0)


def test_progress_of_format_1_resumes(device):
    pupil = Pupil(device, NEW | {"progress": sample("course-progress-1.json")})
    view = pupil.tab.view
    assert (view["deal"], view["score"], view["settings"]["pause"]) == (4272859248, 3, "long")
    assert (pupil.tab.states.count("matched"), pupil.result) == (2, ("completed", "67"))
