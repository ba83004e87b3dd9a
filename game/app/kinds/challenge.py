"""A challenge: a code that travels in a link."""

from datetime import date
from hashlib import sha256
from random import Random

from game.app.errors import TooNew, Unreadable
from game.app.play.play import Kind, Play
from game.rules import Code, Colour, IllegalSecret, Level

VERSION = "1"
SALT_BITS, _CODE_BITS, _CHECK_BITS = 22, 18, 15
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Without i, l, o and u, which are easily misread.
_TOKEN_DIGITS = (SALT_BITS + _CODE_BITS + _CHECK_BITS) // 5


class Challenge(Kind):
    name, link_word, icon = "challenge", "code", "flag"
    unknown_level = "link-damaged"
    can_be_put_away = True

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        try:
            return Play.begin(self, token, level, _read_token(level, token))
        except IllegalSecret as error:
            raise Unreadable("link-illegal") from error

    def link(self, play: Play) -> str:
        return f"#code={play.level.name}-{play.tag}"

    def is_worth_keeping(self, play: Play) -> bool:
        return True  # Its code cannot be drawn again.

    def statistics_group(self, play: Play) -> str:
        return "challenge"

    def greeting(self, play: Play) -> str:
        return "greeting.mine" if play.is_mine else super().greeting(play)


CHALLENGE = Challenge()


def challenge_link(play: Play) -> str:
    """The fragment that gives someone else this game's code to crack."""
    token = challenge_token(play.level, play.game.secret, _hash(SALT_BITS, play.id))
    return CHALLENGE.link(play._replace(tag=token))


def challenge_token(level: Level, secret: Code, salt: int) -> str:
    """The salt hides the code at a glance, and makes the same code a new challenge."""
    code = int("".join(str(int(peg)) for peg in secret), 8)
    body = (salt << _CODE_BITS) | (code ^ _hash(_CODE_BITS, "mask", salt))
    number = (body << _CHECK_BITS) | _hash(_CHECK_BITS, level.name, body)
    digits = (_DIGITS[number >> 5 * place & 31] for place in reversed(range(_TOKEN_DIGITS)))
    return VERSION + "".join(digits)


def _read_token(level: Level, token: str) -> Code:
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
    return tuple(Colour(int(peg)) for peg in pegs)


def _hash(bits: int, *parts: object) -> int:
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()) % (1 << bits)
