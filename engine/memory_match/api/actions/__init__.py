"""All that the page can ask. An action's keyword arguments and return type are its protocol."""

from collections.abc import Callable

from memory_match.api.actions import decks, play, records

Action = Callable[..., object]

ACTIONS: dict[str, Action] = {
    "open_address": play.open_address,
    "open_daily": play.open_daily,
    "enter_deal": play.enter_deal,
    "new_deal": play.new_deal,
    "replay": play.replay,
    "unfinished_games": play.unfinished_games,
    "tap": play.tap,
    "early_tap": play.early_tap,
    "tick": play.tick,
    "hint": play.hint,
    "best_move": play.best_move,
    "set_pause": play.set_pause,
    "refresh": play.refresh,
    "prepare": play.prepare,
    "daily_standing": records.daily_standing,
    "achievements": records.achievements,
    "statistics": records.statistics,
    "check_records_file": records.check_records_file,
    "export_records": records.export_records,
    "import_records": records.import_records,
    "clear_records": records.clear_records,
    "list_decks": decks.list_decks,
    "play_deck": decks.play_deck,
    "read_deck": decks.read_deck,
    "check_deck": decks.check_deck,
    "save_deck": decks.save_deck,
    "remove_deck": decks.remove_deck,
    "deck_link": decks.deck_link,
    "export_deck": decks.export_deck,
    "check_deck_file": decks.check_deck_file,
    "read_deck_file": decks.read_deck_file,
    "add_pasted": decks.add_pasted,
    "add_photos": decks.add_photos,
    "check_room": decks.check_room,
    "check_picture": decks.check_picture,
    "name_picture": decks.name_picture,
}
