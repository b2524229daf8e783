"""The player's settings. The page's types for them are derived from `Settings`."""

from typing import TypedDict, cast

from memory_match.app.session import Session
from memory_match.storage.settings import Settings

# mypy cannot see the fields of a TypedDict that is made from another type's.
SettingsView = TypedDict("SettingsView", Settings.__annotations__)  # type: ignore[misc]
SettingsChange = TypedDict("SettingsChange", Settings.__annotations__, total=False)  # type: ignore[misc]


def change_settings(session: Session, *, changes: SettingsChange) -> None:
    stored, wanted = session.device.settings, dict(changes)
    if "numbered" in wanted and session.mode.teams:
        stored.remember(numbered_for_teams=wanted.pop("numbered"))
    stored.update(**wanted)
    if "gentle_cards" in wanted and session.game:
        session.game.show_cards(stored.get().gentle_cards)


def settings_view(session: Session) -> SettingsView:
    """The settings as they apply to the game on screen."""
    stored = session.device.settings
    fields = stored.get()._asdict()
    if session.mode.teams:
        fields["numbered"] = stored.remembered().numbered_for_teams
    return cast(SettingsView, fields)
