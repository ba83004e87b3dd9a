"""A short cut for counting thousands of games: most are plain wins, which need no replay."""

import re
from functools import lru_cache

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.notation import letters_of
from game.app.playing.stats import Result
from game.app.storage.saves import SAVE
from game.rules import LEVELS, Level


def plain_win(level: Level, game_id: str, text: str) -> Result | None:
    """What loading the save would give, or None if it must be loaded to tell."""
    found = _pattern(level).fullmatch(text) if level.name in LEVELS else None
    if not found or found["id"] != game_id:
        return None
    if max(map(found["secret"].count, found["secret"])) > level.max_repeats:
        return None
    group, rows = "assisted" if found["assisted"] else "own", found["rows"].count(" ") + 1
    return Result(int(found["ended"]), game_id, group, True, rows, False)


@lru_cache(maxsize=4)
def _pattern(level: Level) -> re.Pattern[str]:
    """An ordinary game just as we write it, in which no row is empty and only the last wins."""
    row = f"[{letters_of(level.palette)}]{{{level.pegs}}}"
    miss = f"(?!(?P=secret)|_+ )[_{letters_of(level.palette)}]{{{level.pegs}}}"
    return re.compile(
        rf'\{{"version":[1-{SAVE.version}],'
        rf'"id":"(?P<id>{level.name}\.{ORDINARY.name}\.[0-9a-z]{{1,32}})",'
        rf'"secret":"(?P<secret>{row})",'
        rf'"rows":"(?P<rows>(?:{miss} ){{0,{level.rows - 1}}}(?P=secret))",'
        r'"ended_ms":(?P<ended>[1-9][0-9]{0,12})(?P<assisted>,"assisted":true)?\}'
    )
