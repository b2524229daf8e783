"""The people who have done a task on this device, the tasks opened here, and their results."""

from typing import NamedTuple

from memory_match.storage.store import Entries, PlayerStore, Store
from memory_match.versioned import Format, build, require

MARKS = "🦊🐢🐼🐸🦁🐳🦉🐝🐙🦋🐰🐧🐞🦀🐨🐬🦒🐴🐱🐶🐘🦆🐷🐵"
"""A picture for each player, which tells two of one name apart. Results give it by its place."""
DEVICE_IDS = 2**20
PLAYER_IDS = 2**30
_OWN_KINDS = (
    "game", "unfinished", "result", "seen", "records", "title", "name", "round", "learnt",
    "studied",
)  # fmt: skip
_FORMAT = Format()


class Player(NamedTuple):
    id: int
    name: str
    mark: int
    device: int
    """The same for all of a device's players, so a class book knows them to be different people."""


class OpenedTask(NamedTuple):
    key: str
    link: str
    """The task's own link, which is all that is kept of a deck that came in it."""
    title: str
    check: bool
    revision: str
    opened: int


class KeptResult(NamedTuple):
    player: int
    game: int
    task: str
    """The key of the opened task."""
    title: str
    code: str


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._players = Entries(store, "player:", _decode_player)
        self._tasks = Entries(store, "opened:", lambda text: build(OpenedTask, _FORMAT.read(text)))
        self._results = Entries(store, "done:", lambda text: build(KeptResult, _FORMAT.read(text)))

    def all(self) -> list[Player]:
        return sorted(self._players.all(), key=lambda each: (each.name.casefold(), each.mark))

    def get(self, player_id: int) -> Player | None:
        return next((each for each in self._players.all() if each.id == player_id), None)

    def add(self, name: str, random: int) -> Player:
        """`random` is 53 random bits."""
        others = self.all()
        device, player_id = divmod(random % (DEVICE_IDS * PLAYER_IDS), PLAYER_IDS)
        used = [other.mark for other in others]
        # Each device starts at a random mark, so namesakes on two devices usually differ too.
        marks = [(device + step) % len(MARKS) for step in range(len(MARKS))]
        mark = min(marks, key=used.count)
        player = Player(player_id or 1, name, mark, others[0].device if others else device)
        self.put(player)
        return player

    def put(self, player: Player) -> None:
        self._players.put(player.id, player, _FORMAT.write(player._asdict()))

    def remove(self, player_id: int) -> None:
        """Remove a player, with all that they have played."""
        own = PlayerStore(self._store, player_id)
        for key in [key for kind in _OWN_KINDS for key in own.under(f"{kind}:")]:
            own.delete(key)
        for result in self.results(player_id):
            self.remove_result(player_id, result.game)
        self._players.delete(player_id)

    def tasks(self) -> list[OpenedTask]:
        return sorted(self._tasks.all(), key=lambda task: -task.opened)

    def task(self, key: str) -> OpenedTask | None:
        return next((each for each in self.tasks() if each.key == key), None)

    def note_task(self, task: OpenedTask) -> None:
        self._tasks.put(task.key, task, _FORMAT.write(task._asdict()))

    def remove_task(self, key: str) -> None:
        self._tasks.delete(key)

    def results(self, player_id: int | None = None) -> list[KeptResult]:
        return [each for each in self._results.all() if player_id in (None, each.player)]

    def keep_result(self, result: KeptResult) -> None:
        name = f"{result.player}:{result.game}"
        self._results.put(name, result, _FORMAT.write(result._asdict()))

    def remove_result(self, player_id: int, game: int) -> None:
        self._results.delete(f"{player_id}:{game}")


def _decode_player(text: str) -> Player:
    player: Player = build(Player, _FORMAT.read(text))
    require(0 < player.id < PLAYER_IDS and 0 <= player.device < DEVICE_IDS)
    require(0 <= player.mark < len(MARKS))
    return player
