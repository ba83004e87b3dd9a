"""What is remembered of the player's dailies, besides their results."""

from typing import NamedTuple

from game.app.kinds.daily import is_day
from game.app.storage.records import Format, Record, field
from game.app.text.errors import Unreadable
from game.rules import LEVELS


class Habit(NamedTuple):
    level: str = ""  # The level of the daily code that was last played or chosen.
    named: str = ""  # The last day of the latest broken streak that the player has been told of.


def _habit_from(record: Record) -> Habit:
    level, named = (field(record, name, str, "") for name in Habit._fields)
    if level and level not in LEVELS:
        raise Unreadable("field", name="level")
    if named and not is_day(named):
        raise Unreadable("field", name="named")
    return Habit(level, named)


HABIT: Format[Habit] = Format(Habit._asdict, _habit_from)
