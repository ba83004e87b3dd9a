"""What a URL fragment can ask for: a level, a daily puzzle or a challenge."""

import re
from hashlib import sha256
from typing import NamedTuple

from game.app.errors import TooNew, Unreadable
from game.app.play.play import Play
from game.rules import LEVELS, Code, Colour, IllegalSecret, Level

VERSION = "1"
MAX_LENGTH = 2000
SALT_BITS, _CODE_BITS, _CHECK_BITS = 22, 18, 15
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Without i, l, o and u, which are easily misread.
_TOKEN_DIGITS = (SALT_BITS + _CODE_BITS + _CHECK_BITS) // 5


class LevelLink(NamedTuple):
    level: Level
    daily: bool


def challenge_token(level: Level, secret: Code, salt: int) -> str:
    """The salt hides the code at a glance, and makes the same code a new challenge."""
    code = int("".join(str(int(peg)) for peg in secret), 8)
    body = (salt << _CODE_BITS) | (code ^ _hash(_CODE_BITS, "mask", salt))
    number = (body << _CHECK_BITS) | _hash(_CHECK_BITS, level.name, body)
    digits = (_DIGITS[number >> 5 * place & 31] for place in reversed(range(_TOKEN_DIGITS)))
    return VERSION + "".join(digits)


def link_to(play: Play) -> str:
    """The fragment that gives someone else this game's code to crack."""
    if play.kind == "challenge":
        return f"#code={play.level.name}-{play.tag}"
    token = challenge_token(play.level, play.game.secret, _hash(SALT_BITS, play.id))
    return f"#code={play.level.name}-{token}"


def read_link(fragment: str) -> LevelLink | Play | None:
    """None if the fragment is not meant for us. Raises Unreadable if it is, but is broken."""
    if len(fragment) > MAX_LENGTH:
        raise Unreadable("link-long", limit=MAX_LENGTH)
    # Whatever a chat app has added before or after the part that we know is ignored.
    found = re.search(
        r"(?:^|[#&?/])(level|daily|code)(?:=([a-z]*)-?([0-9a-z]*)|$)", _plain(fragment)
    )
    if not found:
        return None
    wish, name, token = found.groups("")
    if name not in LEVELS:
        raise Unreadable("link-damaged" if wish == "code" else "link-level")
    if wish != "code":
        return LevelLink(LEVELS[name], daily=wish == "daily")
    return _read_challenge(LEVELS[name], token)


def _read_challenge(level: Level, token: str) -> Play:
    version, digits = token[:1], token[1:]
    if VERSION < version <= "9":
        raise TooNew
    if version != VERSION or len(digits) != _TOKEN_DIGITS or set(digits) - set(_DIGITS):
        raise Unreadable("link-damaged")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    body, check = divmod(number, 1 << _CHECK_BITS)
    if check != _hash(_CHECK_BITS, level.name, body):
        raise Unreadable("link-damaged")
    salt, masked = divmod(body, 1 << _CODE_BITS)
    pegs = f"{masked ^ _hash(_CODE_BITS, 'mask', salt):o}"
    if "0" in pegs:
        raise Unreadable("link-illegal")
    try:
        return Play.begin("challenge", token, level, tuple(Colour(int(peg)) for peg in pegs))
    except IllegalSecret as error:
        raise Unreadable("link-illegal") from error


def _plain(fragment: str) -> str:
    """Undo percent-encoding, however often applied. Importing urllib would slow the start."""
    return re.sub(r"(?i)%(?:25)*([0-9a-f]{2})", lambda m: chr(int(m[1], 16)), fragment).lower()


def _hash(bits: int, *parts: object) -> int:
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()) % (1 << bits)
