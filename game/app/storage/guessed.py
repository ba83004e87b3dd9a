"""The format of a game in which the coach guesses. It has no secret: only the player knows it."""

import re
from typing import NamedTuple

from game.app.games.notation import letters_of, pegs_from
from game.app.games.sizes import level_named, link_name
from game.app.storage.records import Format, Record, field
from game.app.text.errors import Unreadable
from game.rules import Hint, History, Level, Row


class Guessed(NamedTuple):
    level: Level
    history: History

    @property
    def over(self) -> bool:
        is_won = any(hint.exact == self.level.pegs for _, hint in self.history)
        return is_won or len(self.history) == self.level.rows


def _fields(game: Guessed) -> Record:
    turns = (f"{letters_of(row)}:{exact}{misplaced}" for row, (exact, misplaced) in game.history)
    return {"level": link_name(game.level), "turns": " ".join(turns)}


def _guessed_from(record: Record) -> Guessed:
    level = level_named(field(record, "level", str))
    if not level:
        raise Unreadable("field", name="level")
    turn = re.compile(rf"([{letters_of(level.palette)}]{{{level.pegs}}}):([0-6])([0-6])")
    history: list[tuple[Row, Hint]] = []
    for word in field(record, "turns", str).split():
        found = turn.fullmatch(word)
        if not found or int(found[2]) + int(found[3]) > level.pegs or len(history) == level.rows:
            raise Unreadable("field", name="turns")
        history.append((pegs_from(found[1]), Hint(int(found[2]), int(found[3]))))
    return Guessed(level, tuple(history))


GUESSED = Format(_fields, _guessed_from)
