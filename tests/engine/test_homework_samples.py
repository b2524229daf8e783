"""What a school stored and sent opens whole."""

import json

from tests.engine.school import Teacher, code, sign_in
from tests.engine.test_migration import sample

SAMPLE = json.loads(sample("storage-2-homework.json"))


def test_the_class_book_and_the_players_open(device):
    device.storage |= SAMPLE["storage"]
    teacher = Teacher(device)
    assert teacher.grid()["school_class"]["name"] == "3B"
    assert teacher.known() == [("Ben", None, 0), ("Zoë", 5, None)]
    assert teacher.change("class_words")[0]["words"][0]["faces"][1]["text"] == "mot 2"
    assert code(sign_in(device, SAMPLE["link"], "Zoë")) == SAMPLE["codes"][0]
    ben = sign_in(device, SAMPLE["link"], "Ben")
    assert (ben.view["answers"], ben.warnings, teacher.tab.warnings) == ([True], [], [])


def test_result_codes_read_on_a_device_that_never_saw_their_tasks(device):
    teacher = Teacher(device)
    assert teacher.take(*SAMPLE["codes"]) == []
    rows = teacher.grid()["rows"]
    scores = {row["name"]: cell["score"] for row in rows for cell in row["cells"] if cell}
    assert (scores["Zoë"]["known"], scores["Ben"]["turns"]) == (5, 6)
