"""What is known of each pair: the schedule, and what it survives."""

import json
from datetime import date, timedelta

import fsrs
import pytest

from memory_match.analysis.schedule import reviewed
from memory_match.rules.knowledge import PairProgress
from tests.engine.learning import Learner, deck_file, deck_text, learning, words
from tests.engine.test_migration import sample


def go_on(device, days):
    day = date.fromisoformat(str(device.date)) + timedelta(days)
    device.date = int(day.strftime("%Y%m%d"))
    device.time += days * 86_400_000


def numbers(prompts):
    return sorted({int(prompt.split()[1]) for prompt in prompts})


def test_missed_pairs_come_first_then_due_ones_then_new_ones(device):
    learner = learning(device, words(40))
    learner.finish()
    assert numbers(learner.another_round(missing={"word 9", "mot 14"})) == list(range(8, 16))
    assert numbers(learner.another_round(missing={"word 20"})) == [9, 14, *range(16, 22)]
    go_on(device, 2)
    assert learner.standing() == (21, 1, 18, 22)
    asked = numbers(learner.another_round())
    assert (20 in asked, len(asked), max(asked)) == (True, 8, 20)


def test_reviews_grow_further_apart(device):
    learner, gaps = learning(device, words(8)), []
    learner.finish()
    for _ in range(3):
        listed = learner.tab.ask("deck_words", deck=learner.view["deck"]["id"])
        gaps.append(listed["words"][0]["due_in"])
        go_on(device, gaps[-1] - 1)
        assert learner.standing()[3] == 0
        go_on(device, 1)
        assert learner.standing()[3] == 8
        learner.another_round()
    assert gaps == [2, 11, 46]


def test_the_stored_schedule_follows_the_library_over_a_long_history():
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, ours = fsrs.Card(card_id=1), PairProgress()
    now = card.due
    for gap, right in [(0, False), (0, True), (1, True), (9, False), (3, True), (40, True)]:
        now += timedelta(gap)
        card, _ = scheduler.review_card(card, fsrs.Rating(3 if right else 1), now)
        ours = reviewed(ours, now.toordinal(), right=right)
        assert ours.stability / 1000 == pytest.approx(card.stability, rel=0.01)
    assert ours.due == card.due.toordinal()


def test_a_known_pair_that_is_missed_is_being_learnt_again_and_listed_first(device):
    learner = learning(device, words(8))
    learner.finish()
    learner.another_round(missing={"mot 5"})
    listed = learner.tab.ask("deck_words", deck=learner.view["deck"]["id"])
    hardest = listed["words"][0]
    assert (hardest["faces"][0]["text"], hardest["status"]) == ("word 5", "learning")
    assert (hardest["misses"], listed["standing"]["known"]) == (1, 7)


def test_a_long_list_of_words_comes_in_parts(device):
    tab = learning(device, words(130)).tab
    parts = [tab.ask("deck_words", deck="words", start=start) for start in (0, 100)]
    assert [(len(part["words"]), part["more"]) for part in parts] == [(100, 30), (30, 0)]


def test_a_round_resumes_at_every_step_and_its_ending_reloads(device):
    learner = learning(device, words(3))
    for step in ("wrong_card", "right_card", "right_card"):
        learner.tab.tap(getattr(learner, step))
        assert learner.tab.reloaded().view == device.open().view == learner.view
    learner.finish()
    assert learner.tab.reloaded().view == learner.view
    assert device.open("mode=learn").view["ending"] is None


def test_a_round_waits_while_something_else_is_played(device):
    learner = learning(device, words(20))
    learner.answer(learner.right_card)
    left = learner.view
    learner.tab.go("deck=shapes")
    learner.tab.tap(0)
    assert device.open().view["kind"] == "game"
    learner.tab.ask("new_game", deck="words", pairs=None, mode="learn")
    assert learner.view == left


def test_two_tabs_share_one_round_and_count_each_answer_once(device):
    one = learning(device, words(20))
    other = one.in_tab(device.open("mode=learn"))
    wrong = one.wrong_card
    one.tab.tap(wrong)
    other.tab.ask("tap", card=wrong, synced=False)
    while not one.view["ending"]:
        one.answer(one.right_card)
        one, other = other, one
        one.tab.ask("refresh")
    assert one.standing() == other.standing() == (7, 1, 12, 1)
    assert one.tab.ask("deck_words", deck="words")["words"][0]["misses"] == 1


def test_starting_afresh_reaches_the_other_tab(device):
    one = learning(device, words(20))
    one.finish()
    one.tab.ask("new_deal")
    other = one.in_tab(device.open("mode=learn"))
    one.tab.ask("start_afresh", deck=one.view["deck"]["id"])
    other.tab.ask("refresh")
    assert (other.standing(), other.tab.ask("studied_decks")) == ((0, 0, 20, 0), [])
    assert numbers(other.finish()) == list(range(8))


def test_a_clock_that_was_wrong_puts_no_pair_off_and_loses_no_answer(device):
    go_on(device, 3000)
    learner = learning(device, words(8))
    learner.finish()
    go_on(device, -3000)
    assert learner.standing() == (8, 0, 0, 8)
    learner.another_round(missing={"word 0"})
    assert learner.in_tab(device.open("mode=learn")).standing() == (7, 1, 0, 1)


def test_many_answers_are_merged_into_few_entries(device):
    learner = learning(device, words(64))
    learner.finish()
    for _ in range(7):
        learner.another_round()
    assert len(device.keys("learnt")) <= 17
    assert learner.in_tab(device.open("mode=learn")).standing() == (64, 0, 0, 0)


CHANGED = [("a new", "pair"), *words(8)[:0:-1], ("word 0", "mot zéro")]


def test_progress_outlasts_a_rebuilt_site(device):
    learning(device, words(8)).finish(missing={"word 0"})
    learner = learning(device, CHANGED)
    assert learner.standing()[:3] == (7, 1, 1)
    assert learner.tab.ask("deck_words", deck="words")["words"][0]["faces"][1]["text"] == "mot zéro"


def test_progress_outlasts_a_resent_deck_in_the_middle_of_a_round(device):
    tab, deck = device.open(), "0123456789abcdef"
    tab.ask("import_deck", text=deck_file(words(8), id=deck), media=[], resolution="replace")
    tab.go(f"mode=learn&deck={deck}")
    learner = Learner(tab, words(8))
    for _ in range(10):
        learner.answer(learner.right_card)
    resent = deck_file(CHANGED, id=deck, edited=5)
    tab.ask("import_deck", text=resent, media=[], resolution="replace")
    tab.ask("follow_deck", deck=deck)
    learner = Learner(tab, CHANGED)
    assert learner.standing()[:3] == (2, 6, 1)
    assert (learner.view["number"], len(learner.finish())) == (10, 6)
    assert "a new" in learner.another_round()


def test_a_look_at_an_older_version_does_not_end_the_round(device):
    learner = learning(device, words(9))
    learner.answer(learner.right_card)
    assert learning(device, words(8)).view["number"] == 0
    assert learning(device, words(9)).view == learner.view


def test_progress_travels_with_exported_records_to_another_build(device):
    here = learning(device, words(8))
    here.finish(missing={"word 0"})
    exported = here.tab.ask("export_records")
    there = learning(device.another(), CHANGED)
    assert there.tab.ask("import_records", text=exported)["pairs"] == 8
    assert there.standing()[:3] == (7, 1, 1)
    there.tab.device.time += 10**6
    there.finish()
    assert there.tab.ask("import_records", text=exported)["pairs"] == 0
    assert there.standing()[:3] == (9, 0, 0)


def test_progress_can_arrive_before_its_deck(device):
    tab, text = device.open(), deck_file(words(8), id="0123456789abcdef")
    tab.ask("import_deck", text=text, media=[], resolution="replace")
    tab.go("mode=learn&deck=0123456789abcdef")
    Learner(tab, words(8)).finish()
    other = device.another().open()
    other.ask("import_records", text=tab.ask("export_records"))
    other.ask("import_deck", text=text, media=[], resolution="replace")
    assert [each["standing"]["known"] for each in other.ask("studied_decks")] == [8]


@pytest.mark.parametrize(
    ("column", "value"),
    [("indexes", 8), ("status", 7), ("due", -1), ("stability", "1"), ("difficulty", 0)],
)
def test_damaged_progress_in_a_file_is_refused_whole(device, column, value):
    learner = learning(device, words(8))
    learner.finish()
    fields = json.loads(learner.tab.ask("export_records"))
    fields["learning"][0]["progress"][column][0] = value
    other = device.another()
    tab = other.open()
    tab.ask("import_records", text=json.dumps(fields))
    assert (tab.refusal, other.keys("learnt")) == ("not_a_records_file", [])


@pytest.mark.parametrize("kind", ["learnt", "round", "edition"])
def test_a_damaged_entry_is_reported_and_kept(device, kind):
    learner = learning(device, words(8))
    learner.finish()
    device.storage[device.keys(kind)[-1]] = '{"format":1}'
    again = learner.in_tab(device.open("mode=learn"))
    again.finish()
    assert (again.tab.warnings, again.standing()[0]) == (["stored_damaged"], 8)
    assert '{"format":1}' in device.storage.values()


def test_clearing_the_records_clears_progress(device):
    learner = learning(device, words(8))
    learner.finish()
    learner.tab.ask("clear_records")
    assert (learner.standing(), device.keys("learnt")) == ((0, 0, 8, 0), [])


def test_the_samples_open(device):
    device.storage |= json.loads(sample("storage-2-learn.json"))
    device.site = {"decks": {"words": deck_text(words(14))}, "home": "words"}
    learner = Learner(device.open(), words(14))
    assert (learner.prompt, learner.view["marked"]) == ("word 9", 0)
    assert learner.faces == ["mot 9", "mot 11", "mot 12", "mot 10", "mot 2", "mot 13"]
    [game] = learner.tab.ask("unfinished_games")
    assert (learner.standing(), learner.tab.warnings) == ((7, 2, 5, 2), [])
    learner.tab.ask("resume", game=game["id"])
    assert "only=1-2-3-4-5-6-7-8" in learner.view["link"]

    other = learning(device.another(), words(14))
    other.tab.ask("import_records", text=sample("records-2-learn.json"))
    assert other.standing() == (7, 2, 5, 2)
