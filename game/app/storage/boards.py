"""The stored format of an own board: rows and hints that the player has entered."""

import re
from collections.abc import Iterator
from contextlib import suppress

from game.app.playing.boards import OwnBoard, board_level, tidy_name
from game.app.playing.notation import letters_of, pegs_from
from game.app.storage.note_fields import counts_as_crossed
from game.app.storage.records import MAX_FIELD, Format, Record, field, time_field
from game.app.storage.saves import draft_fields, draft_from, with_less
from game.app.text.errors import Unreadable
from game.rules import Hint, History, Level


def turns_text(history: History) -> str:
    """Write rows with their hints, such as "RRYB:02" for no exact pegs and two misplaced."""
    return " ".join(f"{letters_of(row)}:{exact}{misplaced}" for row, (exact, misplaced) in history)


def _fields(board: OwnBoard) -> Record:
    record = {"id": board.id, "level": board.level.name, "turns": turns_text(board.history)}
    record |= {"name": board.name} if board.name else {}
    return record | draft_fields(board.editor, board.held, board.notes) | {"used_ms": board.used_ms}


def _board_from(record: Record) -> OwnBoard:
    board_id, level = field(record, "id", str), board_level(field(record, "level", str))
    if not re.fullmatch("(board|guesser):[0-9a-z-]{1,40}", board_id):
        raise Unreadable("field", name="id")
    turns = field(record, "turns", str)
    history = _readable_turns(level, turns)
    if len(history) != len(turns.split()):
        raise Unreadable("field", name="turns")
    draft = draft_from(level, record)
    used_ms, name = time_field(record, "used_ms", 0), tidy_name(field(record, "name", str, ""))
    return OwnBoard(board_id, level, history, *draft, used_ms, name)


def _readable_turns(level: Level, text: str) -> History:
    """Read the rows with their hints, and skip any that are malformed or impossible."""
    turn = re.compile(rf"([{letters_of(level.palette)}_]{{{level.pegs}}}):([0-6])([0-6])")
    found = filter(None, map(turn.fullmatch, text.split()))
    turns = ((pegs_from(each[1]), Hint(int(each[2]), int(each[3]))) for each in found)
    hints = level.scoring.hints(level.pegs)
    possible = tuple((row, hint) for row, hint in turns if hint in hints)
    return possible[: level.rows]


def _to_version_2(record: Record) -> Record:
    """Version 1 was only for "I think of a code". It had one board for each level, and no id."""
    return record | {"id": f"guesser:{board_level(field(record, 'level', str)).name}"}


def _to_version_3(record: Record) -> Record:
    """Version 3 keeps the notes on counts in `crossed` alone.

    It also allows a `name`, and a `level` with symbols or scoring of its own.
    """
    return counts_as_crossed(board_level(field(record, "level", str)), record)


def _repairs(record: Record) -> Iterator[Record]:
    """Yield ever smaller versions of a damaged board, to try in its place.

    A board's rows do not depend on each other, so only the unreadable ones are dropped.
    """
    with suppress(Unreadable):
        level = board_level(field(record, "level", str))
        history = _readable_turns(level, str(record.get("turns"))[:MAX_FIELD])
        yield from with_less(record | {"turns": turns_text(history)}, "used_ms", "name")


BOARD = Format(_fields, _board_from, (_to_version_2, _to_version_3), _repairs)
