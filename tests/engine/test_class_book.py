"""The class book: whose each result is, what the class knows, and the teacher's changes."""

import csv
import io

import pytest

from memory_match.app.result_code import read_code, write_code
from tests.engine.drafts import edit
from tests.engine.learning import Learner, words
from tests.engine.school import SITE, Teacher, code, do_check, sign_in

PAIRS = words(6)


@pytest.fixture
def teacher(device):
    return Teacher(device, PAIRS)


@pytest.fixture
def tablets(device):
    return device.another(2), device.another(3)


def least_known(teacher, **args):
    [deck] = teacher.change("class_words", **args)
    return [(w["faces"][1]["text"], w["known"], w["asked"]) for w in deck["words"]]


def test_six_pupils_share_two_tablets_over_two_tasks(teacher, tablets):
    red, blue = tablets
    link, corrected = teacher.set(), [*PAIRS[:5], ("word 5", "mot cinq")]
    first = [
        do_check(red, link, "Ana", PAIRS),
        do_check(red, link, "Emma", PAIRS, {"word 5"}),
        do_check(red, link, "Cy", PAIRS, {"mot 5", "word 5"}),
        do_check(blue, link, "Emma", PAIRS, {"word 0", "mot 1", "word 5"}),
        do_check(blue, link, "Ben", PAIRS, {"word 0"}),
        do_check(blue, link, "Di", PAIRS),
    ]
    edit(teacher.tab, teacher.deck, corrected[::-1])
    link = teacher.set()
    second = [
        do_check(blue, link, "ana", corrected),
        do_check(red, link, "Emma", corrected),
        do_check(blue, link, "Emma", corrected, {"mot cinq", "word 0"}),
        do_check(red, link, "Ben", corrected, {"word 5"}),
        do_check(blue, link, "Di", corrected),
    ]
    assert teacher.take(*first, *second, *first) == []
    teacher = Teacher(teacher.device)
    assert teacher.known() == [
        ("Ana", 6, 6),
        ("Ben", 5, 5),
        ("Cy", 5, None),
        ("Di", 6, 6),
        ("Emma", 3, 4),
        ("Emma", 5, 6),
    ]
    assert least_known(teacher)[:3] == [("mot cinq", 3, 6), ("mot 0", 5, 6), ("mot 1", 6, 6)]
    assert len(least_known(teacher)) == 6
    rows = teacher.grid()["rows"]
    assert [row["name"] for row in rows if row["marks"]] == ["Emma", "Emma"]
    assert not any(cell and cell["copied"] for row in rows for cell in row["cells"])


def test_namesakes_on_one_tablet_stay_apart_even_with_no_task_in_common(teacher, tablets):
    teacher.take(do_check(tablets[0], teacher.set(), "Emma", PAIRS))
    teacher.take(do_check(tablets[0], teacher.set(), "Emma", PAIRS, another=True))
    assert teacher.known() == [("Emma", 6, None), ("Emma", None, 6)]


def test_the_register_shows_who_has_not_handed_in(teacher, tablets):
    link = teacher.set()
    for _ in range(2):
        teacher.change("add_pupils", names="Emma\n\n Emma \r\nBen\n")
    teacher.take(do_check(tablets[0], link, "emma", PAIRS))
    assert teacher.known() == [("Ben", None), ("Emma", 6), ("Emma", None)]
    teacher.take(do_check(tablets[1], link, "Emma", PAIRS, {"mot 1"}))
    assert teacher.known() == [("Ben", None), ("Emma", 5), ("Emma", 6)]


def test_tries_are_in_the_order_played_even_if_the_clock_went_back(teacher, tablets):
    link = teacher.set()
    first = do_check(tablets[0], link, "Ana", PAIRS, {"word 1", "word 2"})
    tablets[0].time -= 10**9
    teacher.take(do_check(tablets[0], link, "Ana", PAIRS, {"word 1"}), first)
    page = teacher.change("pupil_page", pupil=teacher.pupils("Ana")[0])
    assert [(each["number"], each["score"]["known"]) for each in page["tries"]] == [(2, 5), (1, 4)]
    assert [word["known"] for word in page["decks"][0]["words"]] == [0, 1, 1, 1, 1, 1]
    assert teacher.known() == [("Ana", 5)]


def test_only_the_same_game_under_two_names_is_flagged_and_it_tells_no_words(teacher, tablets):
    link, codes = teacher.set(check=False, pairs=4, same_deal=True), []
    for name in ("Ana", "Ben"):
        tab = sign_in(tablets[0], link, name)
        tab.pool = 6
        codes.append(code(tab.finish()))
    result = read_code(codes[0])
    assert result.played == read_code(codes[1]).played
    teacher.take(
        *codes, write_code(result._replace(sender=result.sender._replace(id=5, name="Cy")))
    )
    cells = {row["name"]: row["cells"][0] for row in teacher.grid()["rows"]}
    assert [name for name in sorted(cells) if cells[name]["copied"]] == ["Ana", "Cy"]
    score = cells["Ben"]["score"]
    assert (score["check"], score["stars"], score["turns"]) == (False, 3, 4)
    assert teacher.change("class_words") == []


def test_the_words_not_known_can_be_set_or_played(teacher, tablets):
    teacher.take(do_check(tablets[0], teacher.set(), "Ana", PAIRS, {"word 4", "mot 5"}))
    [deck] = teacher.change("class_words", task=teacher.task)
    link = teacher.set(words=deck["to_practise"])
    asked = Learner(sign_in(tablets[0], link, "Ana"), PAIRS).finish()
    assert (len(asked), {"word 4", "word 5"} <= set(asked)) == (4, True)
    teacher.tab.ask("play_words", deck=teacher.deck, words=deck["to_practise"])
    dealt = {face["text"] for pair in teacher.tab.ask("dealt_pairs") for face in pair}
    assert (dealt, teacher.tab.view["mode"]["name"]) == (set(asked), "teams")


def test_words_are_still_shown_once_their_deck_is_deleted(teacher, tablets):
    result = do_check(tablets[0], teacher.set(), "Ana", PAIRS, {"word 4"})
    teacher.tab.ask("remove_deck", deck=teacher.deck)
    teacher.take(result)
    assert least_known(teacher)[0] == ("mot 4", 0, 1)


def test_a_task_written_by_hand_is_taken_in_with_its_words(device, tablets):
    teacher, tab = Teacher(device), sign_in(tablets[0], "task=w1&mode=learn&pairs=3", "Ana")
    while not tab.view["ending"]:
        tab.tap([card["face"] for card in tab.view["cards"]].index(tab.view["prompt"]), None)
    teacher.take(code(tab), code(sign_in(tablets[0], "task=w1&pairs=2", "Ana").finish()))
    assert [task["check"] for task in teacher.grid()["tasks"]] == [False, True]
    assert [known for _, known, _ in least_known(teacher)] == [1, 1, 1]


def test_a_result_goes_to_the_class_in_which_its_sender_is_known(teacher, tablets):
    teacher.take(do_check(tablets[0], teacher.set(), "Ana", PAIRS))
    first, second = (
        teacher.grid()["school_class"]["id"],
        teacher.tab.ask("add_class", name="3B")["id"],
    )
    link = teacher.set(school_class=second)
    codes = [do_check(tablets[0], link, name, PAIRS) for name in ("Ana", "Ben")]
    teacher.take(*codes, school_class=second)
    assert (teacher.known(first), teacher.known(second)) == ([("Ana", 6, 6)], [("Ben", 6)])


def test_later_results_follow_a_merge_a_split_and_a_new_name(teacher, tablets):
    link = teacher.set()
    teacher.take(
        do_check(tablets[0], link, "Ana", PAIRS), do_check(tablets[1], link, "Anna", PAIRS)
    )
    [ana], [anna] = teacher.pupils("Ana"), teacher.pupils("Anna")
    teacher.change("merge_pupils", pupil=anna, into=ana)
    teacher.change("rename_pupil", pupil=ana, name="Ana P")
    teacher.take(do_check(tablets[1], teacher.set(), "Anna", PAIRS))
    assert teacher.known() == [("Ana P", 6, 6)]
    tries = teacher.change("pupil_page", pupil=ana)["tries"]
    theirs = [each["id"] for each in tries if each["name"] == "Anna"]
    teacher.change("split_pupil", hand_ins=theirs, name="Anna K")
    teacher.take(do_check(tablets[1], teacher.set(), "Anna", PAIRS))
    assert teacher.known() == [("Ana P", 6, None, None), ("Anna K", 6, 6, 6)]


def test_every_change_can_be_undone(teacher, tablets):
    link = teacher.set()
    teacher.take(*(do_check(tablets[0], link, name, PAIRS) for name in ("Ana", "Ben")))
    [ana], [ben] = teacher.pupils("Ana"), teacher.pupils("Ben")
    [result] = [each["id"] for each in teacher.change("pupil_page", pupil=ana)["tries"]]
    before = dict(teacher.device.storage)
    for change in (
        lambda: teacher.change("merge_pupils", pupil=ana, into=ben),
        lambda: teacher.change("split_pupil", hand_ins=[result], name="Cy"),
        lambda: teacher.change("rename_pupil", pupil=ana, name="Cy"),
        lambda: teacher.change("delete_pupil", pupil=ana),
        lambda: teacher.change("delete_hand_in", hand_in=result),
        lambda: teacher.change("add_pupils", names="Cy"),
        lambda: teacher.change("rename_class", name="3A"),
        lambda: teacher.change("delete_class"),
        lambda: teacher.tab.ask("add_class", name="3B"),
        lambda: teacher.tab.ask("delete_task", task=teacher.task),
    ):
        undo = change()["undo"]
        assert teacher.device.storage != before
        teacher.tab.ask("undo_change", undo=undo)
        assert teacher.device.storage == before


def test_undo_loses_no_result_that_came_in_meanwhile(teacher, tablets):
    link = teacher.set()
    undo = teacher.change("add_pupils", names="Ana\nBen")["undo"]
    teacher.take(do_check(tablets[0], link, "Ana", PAIRS))
    teacher.tab.ask("undo_change", undo=undo)
    assert teacher.known() == [("Ana", 6)]


def test_a_deleted_class_leaves_no_name_behind(teacher, tablets):
    teacher.take(do_check(tablets[0], teacher.set(), "Ana", PAIRS))
    teacher.change("delete_class")
    assert [key for key, text in teacher.device.storage.items() if "Ana" in text] == []
    assert (teacher.grid()["tasks"], teacher.known()) == ([], [])


def test_a_cell_says_if_its_deal_had_been_seen(teacher, tablets):
    tab = sign_in(tablets[0], teacher.set(check=False, pairs=6), "Ana")
    tab.pool = len(PAIRS)
    first = read_code(code(tab.finish()))
    for result in (first, first._replace(game=1, attempt=2, replay=True)):
        teacher.take(write_code(result))
        [cell] = teacher.grid()["rows"][0]["cells"]
        assert (cell["tries"], cell["replay"]) == (result.attempt, result.replay)


def test_taking_a_result_in_can_be_undone(teacher, tablets):
    link = teacher.set()
    teacher.take(do_check(tablets[0], link, "Ana", PAIRS))
    taken = teacher.change("hand_in", code=do_check(tablets[0], link, "Ben", PAIRS))
    teacher.tab.ask("undo_change", undo=taken["undo"])
    assert teacher.known() == [("Ana", 6)]


def test_a_scanned_code_that_is_not_a_result_is_refused_as_what_it_is(teacher, tablets):
    link = teacher.set()
    result = do_check(tablets[0], link, "Ana", PAIRS)
    assert teacher.tab.ask("scanned_result", text=result) == result
    for text, refusal in (
        (SITE + link, "class_task_link"),
        ("WIFI:S:School;;", "class_not_result"),
    ):
        assert teacher.tab.ask("scanned_result", text=text) is None
        assert teacher.tab.refusal == refusal


def test_namesakes_who_do_not_know_a_word_are_told_apart(teacher, tablets):
    link = teacher.set()
    teacher.take(*(do_check(tablet, link, "Emma", PAIRS, ["word 0"]) for tablet in tablets))
    [deck] = teacher.change("class_words")
    marks = sorted(mark for row in teacher.grid()["rows"] for mark in row["marks"])
    assert deck["words"][0]["not_known_by"] == [f"Emma {marks[0]}", f"Emma {marks[1]}"]


def test_text_in_a_spreadsheet_stays_text(device):
    formulas, dates = (
        ["=A", "+a", "-ing", "@me", "\uff1dA"],
        ["1/2", "3-4", "May 5", "007", "\u0663"],
    )
    rows = [formulas, dates, ['李, "Al"\r\nJo\tAnn', "a;=A", " =A", 100]]
    text = device.open().ask("write_csv", rows=rows)
    assert text[0] == "\ufeff"
    assert list(csv.reader(io.StringIO(text[1:]), delimiter="\t")) == [
        [f"'{formula}" for formula in formulas],
        [f"{date}\u200b" for date in dates],
        ['李, "Al" Jo Ann', "a;'=A", "'=A", "100"],
    ]


def test_a_first_name_finds_its_pupil_in_a_register_of_full_names(teacher, tablets):
    link = teacher.set()
    teacher.change("add_pupils", names="Emma Brown\nEmma Clark\nSmith, Oliver\nOlivia Day")
    teacher.take(*(do_check(tablets[0], link, name, PAIRS) for name in ("oliver", "Emma", "Oli")))
    teacher.take(do_check(tablets[0], link, "Emma C.", PAIRS))
    handed_in = [name for name, known in teacher.known() if known]
    assert sorted(handed_in) == ["Emma", "Emma Clark", "Oli", "Smith, Oliver"]
    teacher.change("rename_pupil", pupil=teacher.pupils("Emma")[0], name="Emma Brown")
    assert [row for row in teacher.known() if row[0] == "Emma Brown"] == [("Emma Brown", 6)]


def test_a_namesake_on_a_new_device_is_not_guessed_by_elimination(teacher, tablets):
    link = teacher.set()
    teacher.take(*(do_check(tablet, link, "Emma", PAIRS) for tablet in tablets))
    link = teacher.set()
    teacher.take(
        *(do_check(d, link, "Emma", PAIRS) for d in (tablets[0], teacher.device.another(4)))
    )
    assert teacher.known() == [("Emma", 6, 6), ("Emma", 6, None), ("Emma", None, 6)]
