"""The names of teams. A game keeps its own, and the device keeps those that were typed last."""

from collections.abc import Sequence

from memory_match.app.active_game import ActiveGame
from memory_match.app.challenge import tidy_name
from memory_match.errors import Refusal
from memory_match.storage.device import Device
from memory_match.storage.saves import SavedGame


def team_names(device: Device, shown: SavedGame | None) -> tuple[str, ...]:
    """The names in the game on screen, followed by the names last typed for any further seats."""
    typed = device.settings.remembered().team_names
    if shown is None or shown.team_names is None:
        return typed
    names, seats = shown.team_names, shown.spec.teams
    return _followed_by((*names, *[""] * (seats - len(names))), typed[seats:])


def check_names_differ(typed: Sequence[str], unnamed: Sequence[str]) -> None:
    """`unnamed` is what the page calls each seat that has no name. Case makes no difference."""
    seats: dict[str, int] = {}
    for seat, name in enumerate(typed):
        shown = tidy_name(name) or (unnamed[seat] if seat < len(unnamed) else "")
        first = seats.setdefault(shown.casefold(), seat)
        if shown and first != seat:
            raise Refusal("same_name", name=shown, first=first + 1, second=seat + 1)


def rename_teams(device: Device, active: ActiveGame, typed: Sequence[str]) -> None:
    """Any further teams keep their names, for the next time that they play."""
    saved = active.saved
    names = _followed_by(tuple(map(tidy_name, typed)), team_names(device, saved)[len(typed) :])
    device.settings.remember(team_names=names)
    if saved.spec.traits.teams:
        active.amend(saved._replace(team_names=names[: saved.spec.teams]))


def _followed_by(playing: tuple[str, ...], further: Sequence[str]) -> tuple[str, ...]:
    """A further seat loses its name if a seat that is playing has taken it."""
    taken = {name.casefold() for name in playing}
    return (*playing, *("" if name.casefold() in taken else name for name in further))
