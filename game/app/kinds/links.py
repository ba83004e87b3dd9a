"""Reading a URL fragment: which kind of game it asks for, and on which level."""

import re
from typing import NamedTuple

from game.app.errors import Unreadable
from game.app.kinds import KINDS
from game.app.play.play import Kind
from game.rules import LEVELS, Level

MAX_LENGTH = 2000

_BY_WORD = {kind.link_word: kind for kind in KINDS.values()}
# Whatever a chat app has added before or after the part that we know is ignored.
_LINK = rf"(?:^|[#&?/])({'|'.join(_BY_WORD)})(?:=([a-z]*)-?([0-9a-z]*)|$)"


class Link(NamedTuple):
    kind: Kind
    level: Level
    token: str = ""


def read_link(fragment: str) -> Link | None:
    """None if the fragment is not meant for us. Raises Unreadable if it is, but is broken."""
    if len(fragment) > MAX_LENGTH:
        raise Unreadable("link-long", limit=MAX_LENGTH)
    found = re.search(_LINK, _plain(fragment))
    if not found:
        return None
    word, name, token = found.groups("")
    if name not in LEVELS:
        raise Unreadable(_BY_WORD[word].unknown_level)
    return Link(_BY_WORD[word], LEVELS[name], token)


def _plain(fragment: str) -> str:
    """Undo percent-encoding, however often applied. Importing urllib would slow the start."""
    return re.sub(r"(?i)%(?:25)*([0-9a-f]{2})", lambda m: chr(int(m[1], 16)), fragment).lower()
