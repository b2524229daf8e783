"""The names of players and teams."""

from memory_match.app.challenge import tidy_name
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.rules.modes import MAX_TEAMS, TEAM_COUNTS


def new_team_game(session: Session, *, deck: str, pairs: int, names: list[str]) -> None:
    """A team for each name, which may be empty."""
    if len(names) not in TEAM_COUNTS:
        raise Refusal("bad_request")
    session.new_deal(session.device.library.get(deck), pairs, "teams", "", len(names))
    name_teams(session, names=names)


def name_teams(session: Session, *, names: list[str]) -> None:
    """Teams beyond these keep their names, for the next time that they play."""
    if len(names) > MAX_TEAMS:
        raise Refusal("bad_request")
    saved, named = session.active.saved, (*map(tidy_name, names), *session.team_names[len(names) :])
    session.device.settings.update(team_names=named)
    if saved.spec.traits.teams:
        session.amend(saved._replace(team_names=named[: saved.spec.teams]))
