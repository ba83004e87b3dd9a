"""Reading and writing links to games. A link is the URL's fragment, such as "#daily=easy-434"."""

import re
from typing import NamedTuple

from game.app.kinds import KINDS
from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily import DAILY
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.puzzle import PUZZLE
from game.app.playing import sizes
from game.app.playing.play import Answer, Kind, Play, Score
from game.app.text.errors import Unreadable
from game.app.text.numerals import mark
from game.rules import LEVELS, Level

MAX_LENGTH = 2000

_BY_WORD = {kind.link_word: kind for kind in KINDS.values()} | {"size": ORDINARY, "daily": DAILY}
_WITH_CHECKSUM = (CHALLENGE, PUZZLE)  # Their tokens end in a checksum.
_WORDS = (*_BY_WORD, "board")
# Whatever a chat app has added before or after the part that we know is ignored.
_WORD = rf"(?:^|[#&?/])({'|'.join(_WORDS)})(?:=|$)"
_GAME = rf"({sizes.PATTERN}|[a-z]*)-?([0-9a-z]*)"
_LEVEL = "|".join((*LEVELS, "classic", "puzzle", sizes.PATTERN))
_BOARD_SIZE = r"(?<!\d)\d-\d\d?-\d\b"
_WITHOUT_ITS_WORD = rf"^#?[a-z]{{0,7}}\W*({_LEVEL})\b|({_LEVEL})-\d|{_BOARD_SIZE}"
_ANSWER = re.compile("(?:&by=(?P<by>[0-9a-z]{8}))?[&;]score=(?P<score>[0-9a-z]+)")
_CHECK = re.compile("[#&]check=")
# In a pasted address: all that comes before the "#", such as "example.org/?level=easy".
_BEFORE_THE_FRAGMENT = r"(?<!\S)[^#\s]*[/?][^#\s]*(?=#)"


class Link(NamedTuple):
    """What a link asks for. The token picks one game of that kind, such as a daily's number."""

    kind: Kind
    level: Level
    token: str = ""


def split_link(fragment: str) -> tuple[str, str]:
    """Return the link's first known word and the text after its "=", as ("daily", "easy-434").

    Both are empty if the fragment is not one of our links. Raises Unreadable if it looks like one
    that is cut or misspelt.
    """
    if len(fragment) > MAX_LENGTH:
        raise Unreadable("link-long", limit=MAX_LENGTH)
    text = _plain(fragment)
    found = re.search(_WORD, text)
    check = _CHECK.search(text, 0, found.end() if found else len(text))
    if check and not _is_whole(text[check.start() :]):
        raise Unreadable("link-damaged")
    if found:
        return found[1], text[found.end() :]
    if re.search(r"[#&?/]practice\b", text):
        return "practice", ""
    is_cut = text[2:] and any(
        f"#{word}".startswith(text) for word in (*_WORDS, "practice", "check")
    )
    if is_cut or re.search(_WITHOUT_ITS_WORD, text):
        raise Unreadable("link-damaged")
    return "", ""


def read_link(fragment: str) -> Link | None:
    """Return the game that a fragment asks for, if any. Raises Unreadable for a broken link."""
    word, text = split_link(fragment)
    if word not in _BY_WORD or not (found := re.match(_GAME, text)):
        return None
    name, token = found.groups()
    kind, level = _BY_WORD[word], sizes.find_level(name)
    if kind is DAILY and name == "puzzle":  # Its day decides its size, so any level will do.
        kind, level = DAILY_PUZZLE, LEVELS["easy"]
    has_check = kind in _WITH_CHECKSUM
    if not level:
        cause = "size-form" if word == "size" else "link-level"
        raise Unreadable("link-damaged" if has_check else cause)
    # With no checksum, a split number such as "easy-4 34" would open another game.
    is_split = found[0].endswith("-") or re.match(r"[^a-z&?#]*\d", text[found.end() :])
    if (is_split and not has_check) or (kind.one_per_level and re.search(r"\d", token)):
        raise Unreadable("link-damaged")
    return Link(kind, level, token)


def link_to_share(play: Play) -> str:
    """Return the link to send for a game. If it is a finished challenge, that has the score."""
    link = play.kind.link(play)
    if not link.startswith(tuple(f"#{kind.link_word}=" for kind in _WITH_CHECKSUM)):
        return with_check(link)
    has_score = play.over and play.kind in (ORDINARY, CHALLENGE) and not play.is_mine
    return link + (
        with_check(f"&by={play.ending_mark}&score={play.score.text}") if has_score else ""
    )


def with_check(part: str) -> str:
    """Put a checksum before a link, or before its last part, so that cutting it short is noticed.

    "#daily=medium-434" would otherwise open day 43 if it lost its last digit. The checksum has to
    come first, since one at the end would be cut off too.
    """
    return f"{part[0]}check={_checksum(part[1:])}&{part[1:]}"


def answer_in(fragment: str, link: Link) -> Answer | None:
    """Return the sender's score. A missing or damaged one is None, and the game still opens."""
    rest = split_link(fragment)[1]
    found, check = _ANSWER.search(rest), _CHECK.search(rest)
    if not found or link.kind is not CHALLENGE or (check and not _is_whole(rest[check.start() :])):
        return None
    score = Score.read(found["score"], link.level)
    return Answer(score, found["by"] or "") if score else None


def _checksum(text: str) -> str:
    return mark("check", text, length=5)


def _is_whole(text: str) -> bool:
    """Whether text that `with_check` made is all there. Anything may have been added after it."""
    checksum, _, rest = "".join(text.split()).partition("=")[2].partition("&")
    rest = rest.encode("ascii", "replace").decode()
    return any(_checksum(rest[:end]) == checksum for end in range(1, len(rest) + 1))


def _plain(fragment: str) -> str:
    """Return the text in lower case, without escapes and without the address before a link.

    Percent-encoding is undone even if it was applied twice. urllib could decode it too, but
    importing that would slow the start.
    """
    text = re.sub(r"(?i)%(?:25)*([0-9a-f]{2})", lambda m: chr(int(m[1], 16)), fragment)
    text = text.lower().replace("&amp;", "&")
    return text if text.startswith("#") else re.sub(_BEFORE_THE_FRAGMENT, "", text)
