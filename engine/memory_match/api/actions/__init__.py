"""All that the page can ask. An action's keyword arguments and return type are its protocol."""

from collections.abc import Callable
from functools import cache

Action = Callable[..., object]

_BY_MODULE = {
    "aids": ("learning_aids", "dealt_pairs"),
    "calendar": ("daily_week", "daily_month"),
    "challenge": ("challenge", "shared_result", "player_name", "set_player_name"),
    "course": ("course_report", "deck_media", "package", "open_package"),
    "decks": (
        "check_deck_file", "check_deck_export", "list_decks", "play_deck", "new_game",
        "follow_deck", "remove_deck", "restore_previous_deck", "export_deck", "export_draft",
        "read_deck_file", "import_deck",
    ),
    "editor": (
        "add_photos", "add_sounds", "check_sound", "check_pair_limit", "check_picture", "new_draft",
        "read_draft", "move_draft", "losses", "save_deck",
    ),
    "gentle": ("set_gentle_cards", "lock_controls"),
    "hand_out": ("hand_out", "paper_cards"),
    "lists": ("preview_list", "add_list", "read_column", "check_list_file", "check_list_length"),
    "migration": ("adopt_entries",),
    "play": (
        "tap", "early_tap", "tick", "hint", "best_move", "new_deal", "enter_deal", "open_daily",
        "replay", "undo_replay", "unfinished_games", "game_to_offer", "set_pause", "set_muted",
        "refresh", "open_address", "resume", "reopen",
    ),
    "prepare": ("prepare",),
    "records": (
        "check_records_file", "daily_standing", "achievements", "statistics", "export_records",
        "import_records", "clear_records",
    ),
    "results": (
        "check_pasted_results", "find_results", "class_results", "write_csv", "read_result",
    ),
    "teams": ("name_teams", "set_numbered", "new_team_game"),
}  # fmt: skip

ACTIONS = {name: module for module, names in _BY_MODULE.items() for name in names}

IMMEDIATE = (
    "tap", "early_tap", "tick", "hint", "new_deal", "replay", "undo_replay",
    "refresh", "set_pause", "set_muted", "set_gentle_cards", "lock_controls", "name_teams",
    "set_numbered",
)  # fmt: skip
"""These need only what is read at the start and give no answer, so the page need not wait."""


@cache
def find_action(name: str) -> Action:
    """Its module is imported only now, so that a game's start does not pay for the editor."""
    action: Action = getattr(__import__(f"{__name__}.{ACTIONS[name]}", fromlist=[name]), name)
    return action
