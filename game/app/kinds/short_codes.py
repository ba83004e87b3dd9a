"""A link as a few characters to type: one number that holds its kind, level, token and a check."""

from game.app.kinds import KINDS
from game.app.kinds.links import Link, read_link
from game.app.playing.notation import is_wide
from game.app.playing.sizes import Size
from game.app.text.errors import TooNew, Unreadable
from game.app.text.numerals import digest, numeral, value_of
from game.rules import LEVELS

# No two of these look alike, and a character that looks like one of them is read as it.
_DIGITS = "0123456789ACDEFHJKMNPRTVWXY"
_LOOK_ALIKES = str.maketrans("OQIL|ZSGBU", "001112568V")
_CHECKS, _KINDS = 3001, 8
_LEVELS = (*LEVELS.values(), None)  # None is followed by a size.
_SIZE_BASES = Size(pegs=7, colours=8, rows=21, repeats=7)
# Eight colours and digits count as other kinds, so that earlier releases ask for an update.
_WIDE, _WIDE_BASES = 4, _SIZE_BASES._replace(colours=11)
_GROUP = 4
_MAX_LENGTH = 200


def short_code(fragment: str) -> str | None:
    """None if this kind of link has none."""
    link = read_link(fragment)
    if not link or link.kind.short_number is None:
        return None
    number, level = link.kind.pack(link.token), LEVELS.get(link.level.name)
    wide, bases = (_WIDE, _WIDE_BASES) if is_wide(link.level) else (0, _SIZE_BASES)
    for part, base in () if level else zip(Size.of(link.level), bases, strict=True):
        number = number * base + part
    number = (number * len(_LEVELS) + _LEVELS.index(level)) * _KINDS + wide + link.kind.short_number
    text = numeral(number * _CHECKS + _check(number), _DIGITS)
    return " ".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def read_short_code(text: str) -> Link:
    """Raises Unreadable unless it is one."""
    number, check = divmod(_number_in(text), _CHECKS)
    if check != _check(number):
        raise Unreadable("short-wrong")
    number, short_number = divmod(number, _KINDS)
    wide, short_number = divmod(short_number, _WIDE)
    number, index = divmod(number, len(_LEVELS))
    kind = next((kind for kind in KINDS.values() if kind.short_number == short_number), None)
    if not kind:
        raise TooNew
    level, parts = _LEVELS[index], []
    for base in () if level else reversed(_WIDE_BASES if wide else _SIZE_BASES):
        number, part = divmod(number, base)
        parts.append(part)
    level = level or Size(*reversed(parts)).level()
    return Link(kind, level, kind.unpack(level, number))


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
