"""A task on a shared device: who is playing, their tries, and their results."""

import random
import textwrap
from urllib.parse import parse_qsl

import pytest

from memory_match.app.result_code import find_codes, read_code
from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from memory_match.errors import Refusal
from tests.engine.device import Tab
from tests.engine.drafts import edit, own_titles
from tests.engine.learning import Learner, words
from tests.engine.school import Teacher, code, do_check, sign_in

GAME = "task=week1&pairs=3&deal=7"


def test_a_task_asks_who_is_playing_and_nobody_else_is_ever_asked(device):
    tab = device.open("pairs=3").finish()
    assert (tab.view["homework"], tab.ask("has_homework")) == (None, False)
    tab.go(GAME)
    assert (tab.view["kind"], tab.view["homework"]["player"]) == ("task", None)
    tab.ask("enter_name", name=" \u200b ")
    assert (tab.refusal, tab.ask("list_players")) == ("player_name_missing", [])
    tab.ask("enter_name", name="Ana")
    assert (tab.view["kind"], tab.view["deal"]) == ("game", 7)
    assert device.open(GAME).view["kind"] == "task"
    assert device.open().view["homework"] is None


@pytest.mark.parametrize(
    ("link", "check", "pairs"),
    [
        ("", False, 8),
        ("&mode=learn", True, 24),
        ("&mode=learn&pairs=5", True, 5),
        ("&deck=words", True, 20),
        ("&deck=words&mode=solo", False, 12),
        ("&deck=words&only=3-9-70", True, 2),
    ],
)
def test_a_link_written_by_hand_sets_the_task_that_suits_its_deck(device, link, check, pairs):
    rows = [Row(1, Face(a), Face(b)) for a, b in words(30)]
    device.site["decks"] = {"words": serialize.to_text(make_deck("Words", rows))}
    homework = device.open(f"task=A1{link}").view["homework"]
    assert (homework["check"], homework["pairs"]) == (check, pairs)


@pytest.mark.parametrize(
    ("link", "refusal"),
    [
        ("task=", "link_task"),
        ("task=week-1", "link_task"),
        (f"task={'a' * 33}", "link_task"),
        ("task=a&mode=teams", "task_mode"),
        ("task=a&pass=101", "link_pass"),
    ],
)
def test_a_bad_task_is_refused(device, link, refusal):
    tab = device.open(link)
    assert (tab.refusal, tab.view["homework"], device.keys("opened")) == (refusal, None, [])


def test_the_next_pupil_inherits_nothing(device):
    own = device.open("pairs=3&deal=9")
    own.tap(0)
    tab = sign_in(device, GAME, "Ana")
    tab.miss()
    ana = tab.view
    tab.ask("next_pupil")
    tab.ask("enter_name", name="Ben")
    assert (tab.view["moves"], tab.ask("unfinished_games")) == (0, [])
    tab.finish()
    assert (tab.view["replay"], tab.ask("player_name")) == (False, "Ben")
    assert read_code(code(tab)).sender.name == "Ben"
    tab.ask("next_pupil")
    listed = tab.ask("list_players")
    assert [(each["player"]["name"], each["done"]) for each in listed] == [
        ("Ana", False),
        ("Ben", True),
    ]
    tab.ask("choose_player", player=listed[0]["player"]["id"])
    assert tab.view == ana
    tab.ask("leave_homework")
    assert (tab.view["id"], tab.ask("player_name")) == (own.view["id"], "")
    assert tab.ask("statistics")["boards"] == []
    assert not device.open("pairs=3&deal=7").view["replay"]


def test_each_player_has_their_own_progress(device):
    link = Teacher(device.another(), words(4)).set()
    do_check(device, link, "Ana", words(4), missing={"word 1"})
    for name, known in (("Ana", 3), ("Ben", 0)):
        tab = sign_in(device, link, name)
        tab.ask("practise")
        assert not tab.view["homework"]["on_task"]
        listed = tab.reloaded().ask("deck_words", deck=tab.view["deck"]["id"])
        assert listed["standing"]["known"] == known
    assert own_titles(device.open()) == []


def test_two_of_one_name_are_told_apart(device):
    tab = sign_in(device, GAME, "Emma")
    first = tab.view["homework"]["player"]
    assert sign_in(device, GAME, "EMMA ").view["homework"]["player"] == first
    second = sign_in(device, GAME, "Emma", another=True).view["homework"]["player"]
    assert first["mark"] != second["mark"]
    assert sign_in(device, GAME, "Emma").refusal == "player_name_shared"


def test_a_check_asks_each_pair_once_each_way_in_each_pupils_own_order(device):
    teacher = Teacher(device.another(), words(6))
    orders = {}
    for same_deal in (False, True):
        link = teacher.set(same_deal=same_deal)
        orders[same_deal] = [
            Learner(sign_in(device, link, name), words(6)).finish(missing={"word 2", "mot 2"})
            for name in ("Ana", "Ben")
        ]
    assert sorted(orders[False][0]) == sorted(face for pair in words(6) for face in pair)
    assert orders[False][0] != orders[False][1]
    assert orders[True][0] == orders[True][1]


@pytest.mark.parametrize("mode", ["solo", "learn"])
def test_a_reload_or_a_restart_changes_nothing_at_any_step(device, mode):
    tab, dice = device.open(f"task=a&pairs=2&mode={mode}"), random.Random(1)
    assert tab.reloaded().view["homework"] == tab.view["homework"]
    tab.ask("enter_name", name="Ana")
    tab = tab.reloaded()
    while not tab.view["ending"]:
        tab.tap(dice.randrange(6))
        new, parts = Tab(device), parse_qsl(tab.view["link"])
        new.ask(
            "reopen", parts=parts, shown=tab.view["id"], peeking=False, **tab.homework_on_screen()
        )
        assert new.view == tab.reloaded().view == tab.view
        tab = new
    assert len(device.keys("done")) == 1


def test_a_result_is_kept_until_it_is_removed(device):
    tab = sign_in(device, GAME, "Ana").finish()
    first = code(tab)
    for _ in range(12):
        tab.ask("practise")
        tab.finish()
    tab.ask("clear_records")
    assert tab.view["homework"]["result"] is None
    tab = device.open()
    [opened] = tab.ask("opened_tasks")
    tab.ask("open_task_again", task=opened["task"])
    tab.ask("enter_name", name="Ana")
    assert (tab.view["kind"], code(tab)) == ("task", first)
    tab.ask("remove_result", game=tab.view["homework"]["result"]["game"])
    assert (device.keys("done"), tab.view["homework"]["player"]) == ([], None)


def test_removing_the_result_on_screen_shows_the_one_before(device):
    tab = sign_in(device, GAME, "Ana").finish()
    first = code(tab)
    tab.ask("try_again")
    tab.ask("remove_result", game=tab.finish().view["id"])
    assert (tab.view["kind"], code(tab)) == ("task", first)


def test_a_kept_check_lists_the_pairs_that_were_missed(device):
    pairs = [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]
    deck = make_deck("Pets", [Row(1, Face(first), Face(second)) for first, second in pairs])
    link = f"task=pets&only=2-3&cards={serialize.to_link(deck)}"
    do_check(device, link, "Ana", pairs, missing=["cow", "Kuh"])
    tab = sign_in(device, link, "Ana")
    missed = tab.ask("missed_pairs", game=tab.view["homework"]["result"]["game"])
    assert [[face["text"] for face in pair] for pair in missed] == [["cow", "Kuh"]]
    assert tab.ask("missed_pairs", game=1) == []


def test_another_try_has_its_own_deal_and_a_second_press_does_not_end_it(device):
    tab = sign_in(device, GAME, "Ana").finish()
    tab.ask("try_again")
    second = tab.view["id"]
    tab.ask("try_again")
    assert (tab.view["id"], tab.view["deal"] != 7, tab.view["replay"]) == (second, True, False)
    tab.finish()
    assert [each["attempt"] for each in tab.ask("player_results")] == [2, 1]


def test_two_tabs_keep_one_result(device):
    one = sign_in(device, GAME, "Ana")
    one.tap(*one.pairs[0])
    other = one.reloaded()
    one.finish()
    other.ask("refresh")
    assert (code(other), len(device.keys("done"))) == (code(one), 1)


def test_removing_a_player_leaves_nothing_of_theirs(device):
    tab = sign_in(device, GAME, "Ana").finish()
    tab.go("task=b&mode=learn&pairs=2")
    tab.ask("enter_name", name="Ana")
    tab.tap(0)
    tab.ask("remove_player", player=tab.view["homework"]["player"]["id"])
    assert [key for key, text in device.storage.items() if "@" in key or "Ana" in text] == []
    assert (device.keys("done"), tab.view["homework"]["player"]) == ([], None)


def test_a_try_carries_on_when_the_teacher_corrects_a_word(device):
    teacher = Teacher(device.another(), words(4))
    learner = Learner(sign_in(device, teacher.set(), "Ana"), words(4))
    learner.answer(learner.right_card)
    corrected = [("word zero", "mot 0"), *words(4)[1:]]
    edit(teacher.tab, teacher.deck, corrected)
    tab = sign_in(device, teacher.link(teacher.task), "Ana")
    assert (tab.view["answers"], tab.undecided) == ([True], None)
    Learner(tab, corrected).finish(missing={"mot 0"})
    teacher.take(code(tab))
    [deck] = teacher.change("class_words")
    assert (deck["words"][0]["faces"][0]["text"], deck["words"][0]["known"]) == ("word zero", 0)


def test_a_long_deck_is_checked_twenty_pairs_at_a_time_by_short_links(device):
    teacher = Teacher(device, words(3000))
    for first in (0, 20):
        link = teacher.set()
        asked = Learner(sign_in(device.another(), link, "Ana"), words(3000)).finish()
        assert set(asked) == {face for pair in words(first + 20)[first:] for face in pair}
        assert len(link) < 500


def test_the_teacher_sees_which_pairs_a_task_would_have(device):
    teacher = Teacher(device, words(60))
    choices = teacher.tab.ask("task_form", deck=teacher.deck)["choices"]

    def shown(**changes):
        found = teacher.tab.ask("task_pairs", deck=teacher.deck, choices=choices | changes)
        return found["first"], [tuple(face["text"] for face in pair) for pair in found["pairs"]]

    assert shown(first=5, pairs=3) == (5, words(60)[5:8])
    assert shown(first=999) == (58, words(60)[58:])
    assert shown(check=False) == (0, [])


def test_a_task_on_picked_words_takes_as_many_as_it_can_hold(device):
    teacher = Teacher(device, words(60))
    for _ in range(2):
        teacher.take(do_check(device.another(), teacher.set(), "Ana", words(60)))
    [deck] = teacher.change("class_words")
    picked = [word["id"] for word in deck["words"]]
    assert len(picked) == 40
    for check in (True, False):
        teacher.set(words=picked, check=check)
        assert teacher.tab.ask("show_task", task=teacher.task, site="")["task"]["pairs"] == 24
    choices = teacher.tab.ask("task_form", deck=teacher.deck)["choices"]
    teacher.tab.ask("set_task", deck=teacher.deck, choices=choices, words=picked[:1])
    assert teacher.tab.refusal == "task_too_few_pairs"


def test_a_task_is_kept_and_its_choices_are_remembered(device):
    teacher = Teacher(device, words(6))
    choices = {"check": False, "pairs": 4, "same_deal": True, "language": "fr", "pass_mark": 70}
    link = teacher.set(**choices)
    form = device.open().ask("task_form", deck=teacher.deck)
    assert choices.items() <= form["choices"].items()
    assert teacher.tab.ask("set_task", deck=teacher.deck, choices=form["choices"]) == teacher.task
    teacher.tab.ask("remove_deck", deck=teacher.deck)
    assert teacher.link(teacher.task) == link


def test_a_link_survives_wrapping_and_is_refused_wherever_it_is_cut(device):
    link = Teacher(device.another(), words(6)).set(same_deal=True, language="fr")
    assert link[-1].isalpha()
    tab = device.open(link)
    wanted = tab.view["homework"]
    for joiner in (" ", "\r\n", "%20", "\n> "):
        tab.go(joiner.join(textwrap.wrap(link, 17, break_on_hyphens=False)))
        assert (tab.refusal, tab.view["homework"]) == (None, wanted)
    for length in range(len("parts"), len(link)):
        tab.go(link[:length])
        assert tab.refusal == "link_cut", link[:length]


def test_a_deck_survives_the_loss_of_its_final_underscore():
    decks = (
        make_deck(f"Deck {n}", [Row(1, Face(a), Face(b)) for a, b in words(2)]) for n in range(9999)
    )
    deck = next(each for each in decks if serialize.to_link(each).endswith("_"))
    assert serialize.from_link(serialize.to_link(deck).rstrip("_")) == deck


def test_a_code_for_twenty_pairs_is_short(device):
    teacher, name = Teacher(device.another(), words(40)), "Maximilian Schäfer"
    assert len(do_check(device, teacher.set(), name, words(40))) <= 200
    tab = sign_in(device, teacher.set(check=False, pairs=20), name)
    tab.pool = 40
    assert tab.finish(misses=50).view["score"] == 70
    assert len(code(tab)) <= 300


def test_a_code_replays_to_the_game_that_was_played(device):
    tab, dice = sign_in(device, "task=a&pairs=6", "李 Zoë"), random.Random(1)
    while not tab.view["ending"]:
        tab.ask("hint") if dice.random() < 0.1 else tab.tap(dice.randrange(12))
    result, score = read_code(code(tab)), tab.view["homework"]["result"]["score"]
    assert (result.task, result.sender.name, result.ended) == ("a", "李 Zoë", device.time // 1000)
    assert (result.played.score, result.played.hints) == (tab.view["score"], tab.view["hints"])
    assert score["stars"] == tab.view["ending"]["stars"]
    assert tab.view["hints"]


def test_a_code_is_found_whatever_mail_did_to_it_and_refused_if_it_was_altered(device):
    whole = code(sign_in(device, GAME, "Ana").finish())
    lines = textwrap.wrap(whole, 20)
    for joiner in ("\r\n", "\n> > ", "=\r\n", "\u200b", " "):
        assert find_codes(f"Here: _{joiner.join(lines)}_ and {whole.lower()}again") == [whole] * 2
    for place in range(4, len(whole)):
        for damaged in (whole[:place], whole[:place] + "W" + whole[place + 1 :]):
            with pytest.raises(Refusal, match="class_damaged"):
                read_code(damaged)
    assert find_codes(whole[:40] + "\n" + whole)[1:] == [whole]
    with pytest.raises(Refusal, match="result_newer"):
        read_code(whole.replace("MMR1", "MMR2", 1))
