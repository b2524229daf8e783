"""Which game a link, or a day of the calendar, opens."""

from memory_match.app.challenge import play_moves, tidy_name
from memory_match.app.daily import daily_spec, has_come, records_of_day
from memory_match.app.links import Link
from memory_match.app.session import Session, latest_touched
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.errors import Refusal
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.modes import MODES
from memory_match.rules.spec import GameSpec
from memory_match.storage.library import Library
from memory_match.storage.records import Record
from memory_match.storage.saves import SavedGame


def open_as(
    session: Session, link: Link, shown: int | None, task: str, player: int, *, framed: bool = False
) -> Deck | None:
    """Open a link for the right person. A task's link asks who that is, and any other link is the
    device's own. Only a reload, which gives `task` and `player`, carries on without asking.
    """
    if not (task or link.task):
        session.enter(None)
        return open_link(session, link, shown, framed=framed)
    from memory_match.app.homework import Homework, reopen_task

    if link.task:
        homework = Homework(session, link)
        if homework.key == task:
            homework = homework.with_player(session.device.players.get(player))
        homework.open(shown)
        return None
    session.enter(reopen_task(session, task, player))
    return open_link(session, link, shown, framed=framed)


def open_link(
    session: Session, link: Link, shown: int | None, *, framed: bool = False
) -> Deck | None:
    """Open a link's game. Returns the link's deck if the player has yet to say whether to keep it.

    On a reload, `shown` is the id of the game that this tab was showing. `framed` means that the
    page is inside another page, which could send it from link to link, so no deck is stored until
    the player presses something.
    """
    library, undecided = session.device.library, None
    if link.cards is not None:
        session.device.offering.check_editor()
        arrived = serialize.from_link(link.cards)
        deck, decided = _receive(library, arrived, reloading=shown is not None, framed=framed)
        undecided = None if decided else arrived
    else:
        deck = library.get(link.deck) if link.deck else library.home
    if MODES[link.mode].learn:
        if link.moves is not None:
            raise Refusal("challenge_mode")
        session.learn(deck, link.game or shown)
        return undecided
    spec = _spec(session, link, deck)
    session.bring_back(spec)
    wanted = [saved for saved in session.saves_of(spec, deck) if saved.id in (shown, link.game)]
    if link.moves is not None:
        _open_challenge(session, link, spec, deck, wanted)
    elif not session.resume_any(wanted, deck):
        session.open(spec, deck)
    return undecided


def _spec(session: Session, link: Link, deck: Deck) -> GameSpec:
    if link.pairs is None:
        deck.check_playable()
    pairs = len(link.only) or link.pairs or session.device.usual_pairs(deck)
    if pairs > len(deck.pairs):
        raise Refusal("deck_too_few", wanted=pairs, count=deck.max_pairs)
    deal = session.context.random % DEAL_COUNT if link.deal is None else link.deal
    return GameSpec(deck.id, pairs, deal, link.mode, link.level, link.teams, link.only)


def _open_challenge(
    session: Session, link: Link, spec: GameSpec, deck: Deck, wanted: list[SavedGame]
) -> None:
    """Open a challenge, which is played on exactly the board that the friend had."""
    moves = link.moves or ""
    if not deck.can_deal(spec, link.dealer):
        raise Refusal("challenge_impossible")
    fresh = session.new_game(spec, deck)._replace(dealer=link.dealer)
    play_moves(fresh, moves)
    saves = [
        saved
        for saved in session.saves_of(spec, deck)
        if deck.deals_alike(spec, saved.dealer, link.dealer)
    ]
    # Compare the friend's game with the player's first attempt, unless the player has begun a
    # replay against this very challenge.
    carried_on = [
        saved
        for saved in saves
        if saved in wanted or (saved.under_way and (saved.challenge == moves or not saved.replay))
    ]
    carried_on.sort(key=lambda saved: saved not in wanted)
    unfinished = [saved for saved in saves if not saved.finished]
    if not session.resume_any([*carried_on, *_results(saves), *unfinished], deck):
        session.start(fresh, deck)
        if fresh.replay:
            played = session.device.records.of_board(spec.deck, spec.pairs)
            _mention_result(session, next((r for r in played if r.spec == spec), None))
    session.active.amend(
        session.active.saved._replace(
            challenge=moves, challenger=tidy_name(link.by), challenge_replay=link.replay
        )
    )


def open_daily(session: Session, date: int) -> None:
    """Show the day's result if it has one.

    Otherwise continue its unfinished game, or start a new one.
    """
    if not has_come(date, session.context.date):
        raise Refusal("daily_closed")
    device = session.device
    spec = daily_spec(device, date)
    # The day may have been played or begun on another board, before the site was rebuilt.
    records = device.records.of_month(date // 100)
    played = next(iter(records_of_day(device, records, date, session.context.date)), None)
    if played:
        boards = [spec, played.spec]
    else:
        begun = (saved for saved, _ in session.unfinished(older=True) if saved.daily)
        boards = [*(saved.spec for saved in begun if saved.spec.deal == date), spec]
    for each in dict.fromkeys(boards):
        deck = device.library.find(each.deck)
        if not (deck and device.offers(deck.id)):
            continue
        session.bring_back(each)
        saves = session.saves_of(each, deck)
        latest = latest_touched(saves)
        under_way = [latest] if latest and latest.under_way else []
        result = [saved for saved in saves if played and saved.id == played.id]
        if session.resume_any([*result, *under_way], deck):
            return
    session.open(spec, device.library.get(spec.deck))
    _mention_result(session, played)


def _results(saves: list[SavedGame]) -> list[SavedGame]:
    """The finished games among these: the first attempt, and then the replays, latest first."""
    return sorted((saved for saved in saves if saved.finished), key=lambda saved: saved.replay)


def _mention_result(session: Session, record: Record | None) -> None:
    """Tell the player of a result whose game cannot be shown, as when the record was imported or
    its deck has changed.
    """
    if record:
        session.device.store.warn(Refusal("result_not_kept", turns=record.score))


def _receive(
    library: Library, arrived: Deck, *, reloading: bool, framed: bool
) -> tuple[Deck, bool]:
    """Take in a deck from a link.

    Returns the deck to play, and whether it is already settled which version the device keeps.
    """
    deck, status = library.compare_with_stored(arrived)
    # A reload must not bring back a deck that another tab has deleted, or a typo that another tab
    # has fixed.
    if status == "new":
        if not (reloading or framed):
            library.save(deck)
        return deck, not framed
    if status == "older" and reloading:
        here = library.get(deck.id)
        return here if here.revision == deck.revision else deck, True
    return deck, status == "same"
