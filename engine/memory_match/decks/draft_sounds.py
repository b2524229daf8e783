"""Giving sound files to the cards of a draft, by their names."""

from typing import Literal, TypedDict

from memory_match.decks.draft import Cell, DraftContent, is_name_card, text_cell, with_rows
from memory_match.decks.file_names import CardNames
from memory_match.decks.text import tidy
from memory_match.errors import excerpt

SoundOutcome = Literal["added", "replaced", "new", "ambiguous", "outdone"]


class PlacedSound(TypedDict):
    """Where a file went. `row` counts from 1, and `card` is the text of the card in that row.

    A file is left out if it is "ambiguous" between different cards, or "outdone" by another file
    for the same card or by a recording that its name is too unsure to replace.

    If several cards have the same text, this names the first.
    """

    outcome: SoundOutcome
    row: int
    card: str


class AddedSounds(TypedDict):
    """`placed` has an item for each sound, in the order given."""

    draft: DraftContent
    placed: list[PlacedSound]


def with_sounds(draft: DraftContent, sounds: list[Cell]) -> AddedSounds:
    """Put each sound on the cards that it is named after.

    Only a name that spells a card's words replaces its recording.
    A sound that is named after no card becomes a new pair.
    """
    twins = draft["twins"]
    rows = [(first.copy(), second.copy()) for first, second in draft["rows"]]
    cards = _cards_by_text(rows, twins=twins)
    names = CardNames(cards)
    matches = [names.match(sound["text"]) for sound in sounds]
    placed: dict[int, PlacedSound] = {}
    taken = set()
    # Of several files for one card, the closest name wins, and then the latest take.
    for at in sorted(range(len(sounds)), key=lambda i: (matches[i].distance, -matches[i].copy, -i)):
        if not matches[at].texts:
            continue
        text = min(matches[at].texts)
        outcome: SoundOutcome = "ambiguous" if len(matches[at].texts) > 1 else "outdone"
        if outcome != "ambiguous" and text not in taken:
            taken.add(text)
            cells = [cell for _, cell in cards[text]]
            if matches[at].is_sure or not any(cell["sound"] for cell in cells):
                outcome = _give(sounds[at]["sound"], cells)
        placed[at] = {"outcome": outcome, "row": cards[text][0][0], "card": excerpt(text)}

    new = {at: sound for at, sound in enumerate(sounds) if at not in placed}
    new_rows = [(sound, text_cell("" if twins else sound["text"])) for sound in new.values()]
    added = with_rows({**draft, "rows": rows}, new_rows, twins=twins)
    for row, (at, sound) in enumerate(new.items(), len(added["rows"]) - len(new) + 1):
        placed[at] = {"outcome": "new", "row": row, "card": excerpt(sound["text"])}
    return {"draft": added, "placed": [placed[at] for at in range(len(sounds))]}


def _cards_by_text(
    rows: list[tuple[Cell, Cell]], *, twins: bool
) -> dict[str, list[tuple[int, Cell]]]:
    """Each card with its row's number. A photo's name card counts once it has a recording."""
    cards: dict[str, list[tuple[int, Cell]]] = {}
    for number, (first, second) in enumerate(rows, 1):
        for cell, other in [(first, first)] if twins else [(first, second), (second, first)]:
            named_by = other if is_name_card(cell, other) and cell["sound"] else cell
            cards.setdefault(tidy(named_by["text"]), []).append((number, cell))
    return cards


def _give(sound: str, cells: list[Cell]) -> SoundOutcome:
    """If only some of the cards have a recording, the rest stay silent."""
    recorded = [cell for cell in cells if cell["sound"]]
    for cell in recorded or cells:
        cell["sound"] = sound
    return "replaced" if recorded else "added"
