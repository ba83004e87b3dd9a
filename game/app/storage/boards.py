"""The format of an own board. Version 1 was only for games in which the coach guesses."""

import re

from game.app.games.boards import MOST_ROWS, OwnBoard, board_level
from game.app.games.notation import letters_of, pegs_from
from game.app.storage.records import Format, Record, field
from game.app.storage.saves import draft_fields, draft_from
from game.app.text.errors import Unreadable
from game.rules import Hint, History


def turns_text(history: History) -> str:
    return " ".join(f"{letters_of(row)}:{exact}{misplaced}" for row, (exact, misplaced) in history)


def _fields(board: OwnBoard) -> Record:
    record = {"id": board.id, "level": board.level.name, "turns": turns_text(board.history)}
    return record | draft_fields(board.editor, board.held, board.notes) | {"used_ms": board.used_ms}


def _board_from(record: Record) -> OwnBoard:
    board_id, level = field(record, "id", str), board_level(field(record, "level", str))
    if not re.fullmatch("(board|guesser):[0-9a-z-]{1,40}", board_id):
        raise Unreadable("field", name="id")
    turn = re.compile(rf"([{letters_of(level.palette)}_]{{{level.pegs}}}):([0-6])([0-6])")
    history: History = ()
    for word in field(record, "turns", str).split():
        found, is_full = turn.fullmatch(word), len(history) == min(level.rows, MOST_ROWS)
        if not found or int(found[2]) + int(found[3]) > level.pegs or is_full:
            raise Unreadable("field", name="turns")
        history += ((pegs_from(found[1]), Hint(int(found[2]), int(found[3]))),)
    if "draft" not in record:
        return OwnBoard.of(board_id, level, history)
    draft = draft_from(level, record)
    return OwnBoard(board_id, level, history, *draft, field(record, "used_ms", int, 0))


def _with_id(record: Record) -> Record:
    return record | {"id": f"guesser:{board_level(field(record, 'level', str)).name}"}


def _repairs(record: Record) -> list[Record]:
    return [{name: value for name, value in record.items() if name != "draft"}]


BOARD = Format(_fields, _board_from, (_with_id,), _repairs)
