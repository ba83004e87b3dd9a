"""A puzzle: given rows that only one code fits. Its link carries the rows, and no seed."""

from datetime import date
from random import Random
from typing import cast

from game.app.games.editor import Editor
from game.app.games.notation import letters_of
from game.app.games.notes import Notes
from game.app.games.play import Kind, Play
from game.app.games.sizes import link_name
from game.app.text.errors import TooNew, Unreadable
from game.app.text.numerals import BASE_36, digest, numeral, value_of
from game.rules import Code, Colour, Game, IllegalRow, IllegalSecret, Level, Row

_VERSION = "1"
_CHECKS = 4093
_MOST_DIGITS = 80  # Twenty rows of six pegs need fewer.


class Puzzle(Kind):
    name, link_word, icon = "puzzle", "puzzle", "target"
    has_check = True
    can_be_put_away = is_practice = True
    screens = ("practice", "puzzle")
    short_number = 2

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        from game.solver import candidates

        try:
            game = _read_token(level, token)
        except (IllegalRow, IllegalSecret) as error:
            raise Unreadable("link-illegal") from error
        if game.won or game.lost or len(candidates(level, game.history)) > 1:
            raise Unreadable("link-puzzle")
        return puzzle_play(game)

    def link(self, play: Play) -> str:
        level = play.level
        rows = _number("1", *play.game.rows[: play.given])
        body = rows * 8**level.pegs + (_number("", play.game.secret) ^ _mask(level, rows))
        token = self.unpack(level, body * _CHECKS + _check(level, body))
        return f"#puzzle={link_name(level)}-{token}"

    def pack(self, token: str) -> int:
        return value_of(token[1:], BASE_36)

    def unpack(self, level: Level, number: int) -> str:
        return _VERSION + numeral(number, BASE_36)

    def is_worth_keeping(self, play: Play) -> bool:
        return True  # To read its rows is work too.


PUZZLE = Puzzle()


def puzzle_play(game: Game) -> Play:
    """The same rows and code always give the same id, so a puzzle is solved once and for all."""
    number = digest("puzzle", *map(letters_of, (game.secret, *game.rows)))
    tag = f"{number:064x}"[:12]
    blank = Editor.empty(game.level.pegs), Notes(game.level)
    return Play(PUZZLE, tag, game, *blank, given=len(game.rows))


def _read_token(level: Level, token: str) -> Game:
    if _VERSION < token[:1] <= "9":
        raise TooNew
    if token[:1] != _VERSION or not 1 < len(token) <= _MOST_DIGITS:
        raise Unreadable("link-damaged")
    body, check = divmod(PUZZLE.pack(token), _CHECKS)
    rows, masked = divmod(body, 8**level.pegs)
    digits = f"{rows:o}"[1:] + f"{masked ^ _mask(level, rows):0{level.pegs}o}"
    if check != _check(level, body) or len(digits) % level.pegs:
        raise Unreadable("link-damaged")
    pegs = [Colour(int(digit)) if int(digit) else None for digit in digits]
    *given, secret = (tuple(pegs[at : at + level.pegs]) for at in range(0, len(pegs), level.pegs))
    return Game(level, cast(Code, secret), tuple(given))


def _number(lead: str, *rows: Row) -> int:
    """The pegs as octal digits, with 0 for a blank."""
    return int(lead + "".join(str(int(peg or 0)) for row in rows for peg in row), 8)


def _mask(level: Level, rows: int) -> int:
    return digest("puzzle", "mask", rows) % (1 << 3 * level.pegs)


def _check(level: Level, body: int) -> int:
    return digest("puzzle", link_name(level), body) % _CHECKS
