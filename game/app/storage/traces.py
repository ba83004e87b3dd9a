"""A trace: what the player knows of a game's code, remembered after the game is deleted.

A challenge or a daily can be opened again from its link. Without a trace, deleting one and starting
over would give an unaided win on a known code.
"""

from typing import NamedTuple

from game.app.playing.play import Play
from game.app.storage.records import Format, Record, field
from game.app.storage.saves import ID
from game.app.text.errors import Unreadable


class Trace(NamedTuple):
    id: str
    mine: bool = False  # The player set the code.
    assisted: bool = False  # The deleted game had help, or rows whose hints are now known.
    seen: bool = False  # The game ended, so the code was shown.

    def joined(self, other: "Trace") -> "Trace":
        """Return a trace with all that either of the two says."""
        return Trace(self.id, *map(any, zip(self[1:], other[1:], strict=True)))

    def on(self, play: Play) -> Play:
        """Apply the trace to its game. Playing on a code that one has seen counts as help."""
        assisted = play.assisted or self.assisted or (self.seen and not play.over)
        return play._replace(is_mine=play.is_mine or self.mine, assisted=assisted)


def _trace_from(record: Record) -> Trace:
    if not ID.fullmatch(field(record, "id", str)):
        raise Unreadable("field", name="id")
    return Trace(record["id"], *(field(record, name, bool, False) for name in Trace._fields[1:]))


TRACE: Format[Trace] = Format(
    lambda trace: {name: value for name, value in trace._asdict().items() if value}, _trace_from
)
