"""Fast looks at stored text: to count wins, and to pick one own board among many.

Loading a save replays its rows, which takes seconds for thousands of games. Most saves are ordinary
wins with no notes, and a regular expression can check and count those directly.
"""

import re
from contextlib import suppress
from functools import lru_cache

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.boards import board_level
from game.app.playing.notation import letters_of
from game.app.playing.stats import Result
from game.app.storage.saves import SAVE, SHOWN
from game.rules import LEVELS, Level

_WON = re.compile(r'"secret":"(\w+)","rows":"(?:\w+ )*\1","ended_ms":')
_USED = re.compile(r'"used_ms":([0-9]{1,16})')
_LEVEL = re.compile(r'"level":"([^"]{1,60})"')


def used_ms_in(text: str) -> int:
    """Return when a stored board was last used, or 0 if its text does not say."""
    return int(found[1]) if (found := _USED.search(text)) else 0


def board_level_in(text: str) -> Level | None:
    """Return the level of a stored board, or None if only loading the board can tell."""
    return _board_level(found[1]) if (found := _LEVEL.search(text)) else None


@lru_cache(maxsize=64)
def _board_level(name: str) -> Level | None:
    with suppress(ValueError):
        return board_level(name)
    return None


def is_won_in_time(text: str) -> bool:
    """Whether a daily's save plainly says so. If it does not, only loading the save can tell."""
    return '"late"' not in text and _WON.search(text) is not None


def plain_win(level: Level, game_id: str, text: str) -> Result | None:
    """Return the result of an ordinary win from its save's text. None for any other save."""
    found = _pattern(level).fullmatch(text) if level.name in LEVELS else None
    if not found or found["id"] != game_id:
        return None
    if max(map(found["secret"].count, found["secret"])) > level.max_repeats:
        return None
    group, rows = "assisted" if found["assisted"] else "own", found["rows"].count(" ") + 1
    return Result(int(found["ended"]), game_id, group, True, rows, False)


@lru_cache(maxsize=4)
def _pattern(level: Level) -> re.Pattern[str]:
    """Match an ordinary game as saves.py writes it, with no empty row and a winning last one."""
    row = f"[{letters_of(level.palette)}]{{{level.pegs}}}"
    miss = f"(?!(?P=secret)|_+ )[_{letters_of(level.palette)}]{{{level.pegs}}}"
    return re.compile(
        rf'\{{"version":[1-{SAVE.version}],'
        rf'"id":"(?P<id>{level.name}\.{ORDINARY.name}\.[0-9a-z]{{1,32}})",'
        rf'"secret":"(?P<secret>{row})",'
        rf'"rows":"(?P<rows>(?:{miss} ){{0,{level.rows - 1}}}(?P=secret))",'
        r'"ended_ms":(?P<ended>[1-9][0-9]{0,12})(?P<assisted>,"assisted":true)?'
        rf'(?:,"shown":"{SHOWN}")?\}}'
    )
