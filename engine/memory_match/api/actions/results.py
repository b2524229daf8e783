"""A class's results, from the links that pupils send back.

Each link is read by a request of its own, so that the page stays alive through a long list.
"""

from collections import Counter

from memory_match.api.messages.results import ClassGroup, FoundLink, PupilResult
from memory_match.api.views.results import class_groups, pupil_result
from memory_match.app import chat, result_links, spreadsheet
from memory_match.app.challenge import tidy_name
from memory_match.app.session import Session


def check_pasted_results(session: Session, *, characters: int) -> None:
    chat.check_length(characters)


def find_results(session: Session, *, text: str) -> list[FoundLink]:
    return [
        {"link": link, "name": tidy_name(chat.link_parts(link).get("by", "")), "count": count}
        for link, count in Counter(chat.find_links(text)).items()
    ]


def read_result(session: Session, *, link: str) -> PupilResult:
    return pupil_result(result_links.read_result(link, session.device.library))


def class_results(session: Session, *, results: list[PupilResult]) -> list[ClassGroup]:
    return class_groups(results)


def write_csv(session: Session, *, rows: list[list[str | int]], decimal_comma: bool) -> str:
    """Where numbers have a decimal comma, Excel expects semicolons between cells."""
    return spreadsheet.write_csv(rows, ";" if decimal_comma else ",")
