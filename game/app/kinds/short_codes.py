"""Short codes: a link to a game as a few characters to type, such as "A9W5 2PMY V3R".

The code is one number, which holds the link's kind, level and token, and a checksum.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.app.kinds import challenge, puzzle
from game.app.kinds.daily import DAILY
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.kinds.links import Link, read_link
from game.app.playing.notation import is_wide
from game.app.playing.play import Kind
from game.app.playing.sizes import Size
from game.app.text.errors import TooNew, Unreadable
from game.app.text.numerals import BASE_36, digest, numeral, value_of
from game.rules import LEVELS, Level

# No two of these digits look alike. A look-alike that is typed is corrected, such as O to 0.
_DIGITS = "0123456789ACDEFHJKMNPRTVWXY"
_LOOK_ALIKES = str.maketrans("OQIL|ZSGBU", "001112568V")
_CHECKS, _KINDS = 3001, 8
_LEVELS = (*LEVELS.values(), None)  # None means that a size is packed in the number too.
_SIZE_BASES = {"pegs": 7, "colours": 8, "rows": 21, "repeats": 7}
# For eight colours or digits, 4 is added to the kind's number and the size has room for more.
_WIDE, _WIDE_BASES = 4, _SIZE_BASES | {"colours": 11}
_GROUP = 4  # Characters between spaces.
_MAX_LENGTH = 200


class _Packing(NamedTuple):
    """How the links of one kind of game become short codes. It is part of the format."""

    kind_number: int  # From 0 to 3.
    pack: Callable[[str], int]  # Turns a token into a number. The smaller, the less to type.
    unpack: Callable[[Level, int], str]


def _pack_day(token: str) -> int:
    return value_of(f"1{token}", BASE_36)  # The 1 keeps an empty token, and any leading zeros.


def _unpack_day(_: Level, number: int) -> str:
    return numeral(number, BASE_36)[1:]


PACKINGS: dict[Kind, _Packing] = {
    challenge.CHALLENGE: _Packing(0, challenge.pack_token, challenge.unpack_token),
    DAILY: _Packing(1, _pack_day, _unpack_day),
    puzzle.PUZZLE: _Packing(2, puzzle.pack_token, puzzle.unpack_token),
    DAILY_PUZZLE: _Packing(3, _pack_day, _unpack_day),
}


def short_code(fragment: str) -> str | None:
    """Return the short code for a link, or None if its kind of game has no short codes."""
    link = read_link(fragment)
    if not link or not (packing := PACKINGS.get(link.kind)):
        return None
    number, level = packing.pack(link.token), LEVELS.get(link.level.name)
    wide, bases = (_WIDE, _WIDE_BASES) if is_wide(link.level) else (0, _SIZE_BASES)
    for part, base in () if level else bases.items():
        number = number * base + getattr(Size.of(link.level), part)
    number = (number * len(_LEVELS) + _LEVELS.index(level)) * _KINDS + wide + packing.kind_number
    text = numeral(number * _CHECKS + _check(number), _DIGITS)
    return " ".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def read_short_code(text: str) -> Link:
    """Return the link that a typed code stands for. Raises Unreadable if it is mistyped."""
    number, check = divmod(_number_in(text), _CHECKS)
    if check != _check(number):
        raise Unreadable("short-wrong")
    number, kind_number = divmod(number, _KINDS)
    wide, kind_number = divmod(kind_number, _WIDE)
    number, index = divmod(number, len(_LEVELS))
    kind = next((kind for kind in PACKINGS if PACKINGS[kind].kind_number == kind_number), None)
    if not kind:
        raise TooNew
    level, parts = _LEVELS[index], {}
    for part, base in () if level else reversed((_WIDE_BASES if wide else _SIZE_BASES).items()):
        number, parts[part] = divmod(number, base)
    level = level or Size(parts["pegs"], parts["colours"], parts["rows"], parts["repeats"]).level()
    return Link(kind, level, PACKINGS[kind].unpack(level, number))


def _number_in(text: str) -> int:
    if len(text) > _MAX_LENGTH:
        raise Unreadable("short-wrong")
    digits = "".join(filter(str.isalnum, text.upper().translate(_LOOK_ALIKES)))
    if not digits:
        raise Unreadable("short-empty")
    if not set(digits) <= set(_DIGITS):
        raise Unreadable("short-wrong")
    return value_of(digits, _DIGITS)


def _check(number: int) -> int:
    return digest("short", number) % _CHECKS
