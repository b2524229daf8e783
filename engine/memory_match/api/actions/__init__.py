"""All that the page can ask. An action's keyword arguments and return type are its protocol."""

from collections.abc import Callable

from memory_match.api.actions import decks, editor, gentle, lists, migration, play, records

Action = Callable[..., object]

IMMEDIATE: dict[str, Action] = {
    "tap": play.tap,
    "early_tap": play.early_tap,
    "tick": play.tick,
    "hint": play.hint,
    "best_move": play.best_move,
    "new_deal": play.new_deal,
    "enter_deal": play.enter_deal,
    "open_daily": play.open_daily,
    "replay": play.replay,
    "undo_replay": play.undo_replay,
    "unfinished_games": play.unfinished_games,
    "set_pause": play.set_pause,
    "set_muted": play.set_muted,
    "refresh": play.refresh,
    "prepare": play.prepare,
    "set_gentle_cards": gentle.set_gentle_cards,
    "lock_controls": gentle.lock_controls,
    "check_records_file": records.check_records_file,
    "check_deck_file": decks.check_deck_file,
    "check_deck_export": decks.check_deck_export,
    "preview_list": lists.preview_list,
    "add_list": lists.add_list,
    "read_column": lists.read_column,
    "check_list_file": lists.check_list_file,
    "add_photos": editor.add_photos,
    "check_room": editor.check_room,
    "check_picture": editor.check_picture,
}
"""These use only what is read at the start, so they are answered within the tap that asks."""

ACTIONS: dict[str, Action] = {
    **IMMEDIATE,
    "open_address": play.open_address,
    "resume": play.resume,
    "daily_standing": records.daily_standing,
    "achievements": records.achievements,
    "statistics": records.statistics,
    "export_records": records.export_records,
    "import_records": records.import_records,
    "clear_records": records.clear_records,
    "list_decks": decks.list_decks,
    "play_deck": decks.play_deck,
    "new_game": decks.new_game,
    "follow_deck": decks.follow_deck,
    "remove_deck": decks.remove_deck,
    "deck_link": decks.deck_link,
    "keep_linked_deck": decks.keep_linked_deck,
    "export_deck": decks.export_deck,
    "export_draft": decks.export_draft,
    "read_deck_file": decks.read_deck_file,
    "import_deck": decks.import_deck,
    "new_draft": editor.new_draft,
    "read_draft": editor.read_draft,
    "losses": editor.losses,
    "save_deck": editor.save_deck,
    "adopt_entries": migration.adopt_entries,
}
