"""The format of a saved game. It holds the rows, and loads by replaying them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import cast

from game.app.errors import Unreadable
from game.app.play.editor import Editor
from game.app.play.notation import letters_of, pegs_from
from game.app.play.notes import MARKS, Notes
from game.app.play.play import Kind, Play
from game.app.storage.records import VERSION, Record, dump, field, versioned
from game.rules import LEVELS, Code, Game, IllegalRow, IllegalSecret, Level
from game.rules.levels import check_fit

_ID = re.compile(r"([a-z]+)\.(free|daily|challenge)\.([0-9a-z-]{1,32})")
_LATEST_MS = 2**47  # In the year 6429, so still a date that can be shown.


def encode_play(play: Play) -> Record:
    record: Record = {
        "version": VERSION,
        "id": play.id,
        "secret": letters_of(play.game.secret),
        "rows": " ".join(map(letters_of, play.game.rows)),
    }
    if play.over:
        record["ended_ms"] = play.ended_ms
    else:
        record |= {"draft": letters_of(play.editor.pegs), "selected": play.editor.selected}
    if play.notes != Notes.empty(play.level):
        record["notes"] = " ".join(play.notes.lines)
    flags = {"assisted": play.assisted, "gave_up": play.gave_up}
    return record | {name: True for name, is_set in flags.items() if is_set}


def save_text(play: Play) -> str:
    return dump(encode_play(play))


def decode_play(value: object) -> Play:
    record = versioned(value)
    level, kind, tag = _identity(field(record, "id", str))
    game = _replay(level, field(record, "secret", str), field(record, "rows", str))
    gave_up = field(record, "gave_up", bool, False)
    if gave_up and (game.won or game.lost):
        raise Unreadable("field", name="gave_up")
    over = gave_up or game.won or game.lost
    editor = _editor(level, {} if over else record)
    assisted = field(record, "assisted", bool, False)
    ended_ms = _ended_ms(record) if over else None
    return Play(kind, tag, game, editor, _notes(level, record), assisted, gave_up, ended_ms)


def salvage_play(value: object) -> Play | None:
    """The most that can be read of a damaged save."""
    for repaired in _repairs(value) if isinstance(value, dict) else ():
        with suppress(Unreadable):
            return decode_play(repaired)
    return None


def _repairs(record: Record) -> Iterator[Record]:
    """From the smallest loss to the greatest: an extra, all extras, then rows from the end."""

    def without(*names: str) -> Record:
        return {name: value for name, value in record.items() if name not in names}

    extras = ("notes", "draft", "selected", "assisted", "gave_up")
    for rest in (record, *map(without, extras), without(*extras)):
        yield rest
        yield rest | {"ended_ms": 0}
    rows = str(record.get("rows")).split()[: LEVELS["extreme"].rows]
    for kept in reversed(range(1, len(rows))):
        yield without(*extras) | {"rows": " ".join(rows[:kept])}


def _identity(text: str) -> tuple[Level, Kind, str]:
    found = _ID.fullmatch(text)
    if not found or found[1] not in LEVELS or (found[2] == "daily" and not _is_date(found[3])):
        raise Unreadable("field", name="id")
    return LEVELS[found[1]], cast(Kind, found[2]), found[3]


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


@lru_cache(maxsize=4)  # The game on the board is read again before every action.
def _replay(level: Level, secret: str, rows: str) -> Game:
    try:
        return Game(level, cast(Code, pegs_from(secret)), tuple(map(pegs_from, rows.split())))
    except (KeyError, IllegalRow, IllegalSecret) as error:
        raise Unreadable("illegal") from error


def _editor(level: Level, record: Record) -> Editor:
    try:
        pegs = pegs_from(field(record, "draft", str, "_" * level.pegs))
        check_fit(level, pegs, IllegalRow)
    except (KeyError, IllegalRow) as error:
        raise Unreadable("field", name="draft") from error
    if record.get("selected") is None:
        return Editor.holding(pegs)
    if field(record, "selected", int) not in range(level.pegs):
        raise Unreadable("field", name="selected")
    return Editor(pegs, record["selected"])


def _notes(level: Level, record: Record) -> Notes:
    if "notes" not in record:
        return Notes.empty(level)
    lines = field(record, "notes", str).split()
    sizes = [len(line) for line in lines]
    if sizes != [level.colours] * (level.pegs + 1) or set("".join(lines)) - set(MARKS):
        raise Unreadable("field", name="notes")
    return Notes(tuple(lines))


def _ended_ms(record: Record) -> int:
    ended_ms = field(record, "ended_ms", int)
    if not 0 <= ended_ms < _LATEST_MS:
        raise Unreadable("field", name="ended_ms")
    return ended_ms
