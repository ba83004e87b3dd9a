"""What the player knows of a challenge's or a daily's code. It outlives the game.

It has a key of its own, since an open tab of an earlier release rewrites a save with only the
fields that it knows.
"""

from typing import NamedTuple

from game.app.playing.play import Play
from game.app.storage.records import Format, Record, field
from game.app.storage.saves import ID
from game.app.text.errors import Unreadable


class Trace(NamedTuple):
    id: str
    mine: bool = False  # The player set it.
    assisted: bool = False
    seen: bool = False

    def joined(self, other: "Trace") -> "Trace":
        return Trace(self.id, *map(any, zip(self[1:], other[1:], strict=True)))

    def on(self, play: Play) -> Play:
        """To have seen the code is the greatest help of all."""
        assisted = play.assisted or self.assisted or (self.seen and not play.over)
        return play._replace(is_mine=play.is_mine or self.mine, assisted=assisted)


def _trace_from(record: Record) -> Trace:
    if not ID.fullmatch(field(record, "id", str)):
        raise Unreadable("field", name="id")
    return Trace(record["id"], *(field(record, name, bool, False) for name in Trace._fields[1:]))


TRACE: Format[Trace] = Format(
    lambda trace: {name: value for name, value in trace._asdict().items() if value}, _trace_from
)
