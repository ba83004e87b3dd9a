"""A challenge: a game whose code is sent to a friend in a link.

In #code=medium-10ghwtb3h40w, the last part is the token. It holds a version, a random number called
the salt, the code scrambled with that salt, and a checksum.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from math import inf
from random import Random
from typing import cast

from game.app.playing.clock import Now
from game.app.playing.notation import letters_of, link_version, numerals, pegs_from
from game.app.playing.play import Kind, Play, Score
from game.app.playing.sizes import link_name
from game.app.text.errors import TooNew, Unreadable
from game.app.text.language import Message, message
from game.app.text.numerals import digest, numeral, value_of
from game.rules import Code, IllegalSecret, Level

SALT_BITS, _CODE_BITS, _CHECK_BITS = 22, 18, 15
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"  # Without i, l, o and u, which are easily misread.
_TOKEN_DIGITS = (SALT_BITS + _CODE_BITS + _CHECK_BITS) // 5


class Challenge(Kind):
    name, link_word, icon = "challenge", "code", "flag"
    group, one_per_level = "challenge", False

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        try:
            return Play.begin(self, token, level, _read_token(level, token))
        except IllegalSecret as error:
            raise Unreadable("link-illegal") from error

    def link(self, play: Play) -> str:
        return f"#code={link_name(play.level)}-{play.tag}"

    def is_tag(self, tag: str) -> bool:
        return set(tag) <= set(_DIGITS)


CHALLENGE = Challenge()


def pack_token(token: str) -> int:
    """Return a token's salt and code as one number. The check is left out, to keep it short."""
    return value_of(token[1:], _DIGITS) >> _CHECK_BITS


def unpack_token(level: Level, body: int) -> str:
    """Return the whole token, with its version and check, for a salt and code as one number."""
    number = (body << _CHECK_BITS) | _hash(_CHECK_BITS, link_name(level), body)
    return link_version(level) + numeral(number, _DIGITS).zfill(_TOKEN_DIGITS)


def possible_origins(challenge: Play, game_ids: Iterable[str]) -> Iterable[str]:
    """Pick out the games that this challenge may have been shared from.

    When a finished game is shared, the challenge's salt is a hash of that game's id.
    """
    salt = pack_token(challenge.tag) >> _CODE_BITS
    return (game_id for game_id in game_ids if _hash(SALT_BITS, game_id) == salt)


def against_friend(play: Play) -> Message | None:
    """Return what the ending says about the friends who have played the code, if there are any."""
    if play.is_mine:
        return message("result.guest")
    if len(play.answers) == 1:
        return comparison(play.score, play.answers[0].score)
    return answers_in_words(play) if play.answers else None


def answers_in_words(play: Play) -> Message:
    """List the friends' scores, best first, as in "4 rows (2 friends) and not cracked"."""
    # Help is worth naming only with a win.
    counts = Counter(score if score.rows else Score(None) for score, _ in play.answers)
    parts = []
    for score in sorted(counts, key=lambda score: (score.rows or inf, score.assisted)):
        said = message("answers.won", n=score.rows) if score.rows else message("answers.lost")
        said = message("answers.helped", how=said) if score.assisted else said
        parts.append(message("answers.shared", how=said, n=counts[score]))
    return message("answers.all", n=len(play.answers), scores=parts)


def new_challenge(level: Level, secret: Code, rng: Random, now: Now) -> Play:
    """Return a challenge with this code and a random salt."""
    token = challenge_token(level, secret, rng.getrandbits(SALT_BITS))
    return Play.begin(CHALLENGE, token, level, secret)._replace(added_ms=now.ms)


def rival_in_words(rival: Score) -> Message:
    said = message("rival.won", n=rival.rows) if rival.rows else message("rival.lost")
    return message("rival.helped" if rival.assisted else "rival.alone", how=said)


def comparison(own: Score, rival: Score) -> Message:
    """Say how the player did against a friend. A win beats a loss, and then fewer rows win."""
    if own.assisted and own.rows:  # With help it is no fair contest, so name no winner.
        return message("rival.beside", n=own.rows, friend=rival_in_words(rival))
    if own.rows == rival.rows:
        standing = "level" if own.rows else "neither"
    else:
        standing = "ahead" if (own.rows or inf) < (rival.rows or inf) else "behind"
    return message(f"rival.{standing}", friend=rival_in_words(rival))


def as_challenge(play: Play) -> Play:
    """Return the challenge that a friend gets when this game is shared. It has the same code."""
    token = challenge_token(play.level, play.game.secret, _hash(SALT_BITS, play.id))
    return Play.begin(CHALLENGE, token, play.level, play.game.secret)


def challenge_link(play: Play) -> str:
    return CHALLENGE.link(as_challenge(play))


def challenge_token(level: Level, secret: Code, salt: int) -> str:
    """Return the token for a code. With another salt, the same code is another challenge."""
    code = value_of(letters_of(secret), numerals(level))
    return unpack_token(level, (salt << _CODE_BITS) | (code ^ _hash(_CODE_BITS, "mask", salt)))


def _read_token(level: Level, token: str) -> Code:
    """Return the code in a token. Raises Unreadable if the token is cut or mistyped."""
    version, digits = token[:1], token[1:]
    if link_version(level) < version <= "9":
        raise TooNew
    if len(digits) != _TOKEN_DIGITS or set(digits) - set(_DIGITS):
        raise Unreadable("link-damaged")
    body = value_of(digits, _DIGITS) >> _CHECK_BITS
    if token != unpack_token(level, body):
        raise Unreadable("link-damaged")
    salt, masked = divmod(body, 1 << _CODE_BITS)
    code = masked ^ _hash(_CODE_BITS, "mask", salt)
    return cast(Code, pegs_from(numeral(code, numerals(level))))


def _hash(bits: int, *parts: object) -> int:
    return digest(*parts) % (1 << bits)
