"""A puzzle: a game that begins with some rows given, which only one code fits.

Its link holds the rows themselves. A random seed would give another puzzle if the way of making
puzzles changed.
"""

from datetime import date
from random import Random
from typing import cast

from game.app.playing.editor import Editor
from game.app.playing.notation import letters_of, link_version, numerals, pegs_from
from game.app.playing.notes import Notes
from game.app.playing.play import Kind, Play
from game.app.playing.sizes import link_name
from game.app.text.errors import TooNew, Unreadable
from game.app.text.numerals import BASE_36, digest, numeral, value_of
from game.rules import Code, Game, IllegalRow, IllegalSecret, Level

_CHECKS = 4093  # The number of different checksums.
_MOST_DIGITS = 80  # The longest token accepted. Twenty rows of any size need fewer digits.


class Puzzle(Kind):
    name, link_word, icon = "puzzle", "puzzle", "target"
    group, one_per_level = "practice", False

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
        digits, given = numerals(level), map(letters_of, play.game.rows[: play.given])
        rows = value_of(digits[1] + "".join(given), digits)
        code = value_of(letters_of(play.game.secret), digits) ^ _mask(level, rows)
        body = rows * _room(level) + code
        token = unpack_token(level, body * _CHECKS + _check(level, body))
        return f"#puzzle={link_name(level)}-{token}"


PUZZLE = Puzzle()


def pack_token(token: str) -> int:
    """Return the number in a token, without the version."""
    return value_of(token[1:], BASE_36)


def unpack_token(level: Level, number: int) -> str:
    """Return the whole token, with its version, for the number from `pack_token`."""
    return link_version(level) + numeral(number, BASE_36)


def puzzle_play(game: Game) -> Play:
    """Return a puzzle with these rows. Its id is a hash of them, so it stays solved for good."""
    number = digest("puzzle", *map(letters_of, (game.secret, *game.rows)))
    tag = f"{number:064x}"[:12]
    blank = Editor.empty(game.level.pegs), Notes(game.level)
    return Play(PUZZLE, tag, game, *blank, given=len(game.rows))


def _read_token(level: Level, token: str) -> Game:
    """Return the code and the given rows in a token. Raises Unreadable if it is damaged."""
    if link_version(level) < token[:1] <= "9":
        raise TooNew
    if token[:1] != link_version(level) or not 1 < len(token) <= _MOST_DIGITS:
        raise Unreadable("link-damaged")
    body, check = divmod(pack_token(token), _CHECKS)
    rows, masked = divmod(body, _room(level))
    given = pegs_from(numeral(rows, numerals(level))[1:])
    if check != _check(level, body) or len(given) % level.pegs:
        raise Unreadable("link-damaged")
    secret = pegs_from(numeral(masked ^ _mask(level, rows), numerals(level)))
    starts = range(0, len(given), level.pegs)
    return Game(level, cast(Code, secret), tuple(given[at : at + level.pegs] for at in starts))


def _room(level: Level) -> int:
    """Return the smallest power of two that is greater than the number of any code."""
    return 1 << int(len(numerals(level)) ** level.pegs - 1).bit_length()


def _mask(level: Level, rows: int) -> int:
    """Return the bits that scramble the code, so that it cannot be read from the link."""
    return digest("puzzle", "mask", rows) % _room(level)


def _check(level: Level, body: int) -> int:
    return digest("puzzle", link_name(level), body) % _CHECKS
