"""Writing and reading a backup file. transfer.py merges one with what is already stored."""

import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from game.app.playing.boards import OwnBoard
from game.app.playing.play import Play
from game.app.storage.boards import BOARD
from game.app.storage.cleared import CLEARED, Cleared
from game.app.storage.preferences import SETTINGS
from game.app.storage.records import Format, Record, T, field, parse_in_steps
from game.app.storage.saves import SAVE
from game.app.storage.settings import Settings
from game.app.storage.traces import TRACE, Trace
from game.app.text.errors import TooNew, Unreadable
from game.steps import Progress, Steps, map_in_steps

FORMAT = "code-breaker-backup"
MAX_MEGABYTES = 20


def _to_version_2(file: Record) -> Record:
    """Version 2 added `guesser`, the list of games of "I think of a code"."""
    return file | {"guesser": []}


def _to_version_3(file: Record) -> Record:
    """Version 3 has those games among the `boards`, and adds `cleared`. No list is optional."""
    boards = field(file, "guesser", list) + field(file, "boards", list, [])
    return {"traces": [], **file, "boards": boards, "cleared": CLEARED.encode(Cleared())}


# The outer object of the file. The saves, boards and settings in it have versions of their own.
ENVELOPE: Format[Record] = Format(dict, dict, (_to_version_2, _to_version_3))


class Backup(NamedTuple):
    """The contents of a backup file. `settings` is None if the player never chose any."""

    settings: Settings | None
    games: tuple[Play, ...]
    boards: tuple[OwnBoard, ...] = ()
    traces: tuple[Trace, ...] = ()
    cleared: Cleared = Cleared()


def backup_name(day: date) -> str:
    return f"code-breaker-{day}.json"


def encode_backup(backup: Backup, set_aside: Mapping[str, str]) -> Steps[str]:
    """Return the text of a backup file, with one game on each line.

    `set_aside` is stored text that could not be read, by its key. It is included unchanged, so that
    a person can mend it.
    """
    settings = SETTINGS.text(backup.settings) if backup.settings else "null"
    games = ",\n".join((yield from map_in_steps(SAVE.text, backup.games)))
    boards = ",\n".join((yield from map_in_steps(BOARD.text, backup.boards)))
    traces = ",\n".join((yield from map_in_steps(TRACE.text, backup.traces)))
    return (
        f'{{"format":"{FORMAT}","version":{ENVELOPE.version},\n'
        f'"settings":{settings},\n'
        f'"boards":[{boards}],\n'
        f'"traces":[{traces}],\n'
        f'"cleared":{CLEARED.text(backup.cleared)},\n'
        f'"set_aside":{json.dumps(set_aside)},\n'
        f'"games":[\n{games}\n]}}\n'
    )


def check_size(size: int) -> None:
    """Raise Unreadable if a file of this many bytes is too large to import."""
    if size > MAX_MEGABYTES * 1_000_000:
        raise Unreadable("size", limit=MAX_MEGABYTES)


def decode_backup(data: bytes) -> Progress[Backup]:
    """Read a backup file. Raises Unreadable, with the cause, if any part of it is wrong.

    The progress that it yields runs from 0 to 50 percent, since reading is the first half of an
    import.
    """
    check_size(len(data))
    value = yield from _parse_file(data)
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise Unreadable("foreign")
    record = ENVELOPE.decode(value)
    settings = None if record.get("settings") is None else SETTINGS.decode(record["settings"])
    games, saves = [], field(record, "games", list)
    for number, game in enumerate(saves, start=1):
        games.append(_decoded(SAVE, game, "game", number))
        yield 50 * number // len(saves)
    boards, traces = [], []
    for number, board in enumerate(field(record, "boards", list), start=1):
        boards.append(_decoded(BOARD, board, "board", number))
        yield None
    for trace in field(record, "traces", list):
        traces.append(TRACE.decode(trace))
        yield None
    cleared = CLEARED.decode(record.get("cleared"))
    return Backup(settings, tuple(games), tuple(boards), tuple(traces), cleared)


def _decoded(form: Format[T], value: object, what: str, number: int) -> T:
    """Decode one item of a list. The error names the item, as in "Game 2 … is damaged"."""
    try:
        return form.decode(value)
    except TooNew:
        raise
    except Unreadable as error:
        raise Unreadable(what, number=number, why=error.cause) from error


def _parse_file(data: bytes) -> Steps[object]:
    """Parse the file as JSON, whatever encoding and padding a text editor has given it."""
    # Backups are pure ASCII, so a byte that cannot be decoded is not part of our data.
    text = data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff\0\x1a \t\r\n")
    if not text:
        raise Unreadable("empty")
    if not text.startswith(("{", "[")):
        raise Unreadable("foreign")
    yield
    return (yield from parse_in_steps(text, ENVELOPE.version))
