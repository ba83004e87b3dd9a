"""A trace: what the player knows of a game's code, where no stored save tells it.

A challenge or a daily can be opened again from its link after it has been deleted, and a game goes
back to its last save if the storage was too full for a later one. Without a trace, either would
give an unaided win on a code that the player knows more of than the board shows.
"""

from typing import NamedTuple

from game.app.playing.play import Play
from game.app.storage.records import Format, Record, field
from game.app.storage.saves import ID
from game.app.text.errors import Unreadable


class Trace(NamedTuple):
    id: str
    mine: bool = False  # The player set the code.
    assisted: bool = False  # The game had help, or was deleted with rows whose hints are now known.
    seen: bool = False  # The game ended, so the code was shown.
    rows: int = 0  # How many rows or answers had been given when the game could not be saved.

    @staticmethod
    def of_unsaved(play: Play) -> "Trace":
        return Trace(play.id, play.is_mine, play.assisted, play.over, play.tries)

    def joined(self, other: "Trace") -> "Trace":
        """Return a trace with all that either of the two says."""
        flags = self.mine or other.mine, self.assisted or other.assisted, self.seen or other.seen
        return Trace(self.id, *flags, max(self.rows, other.rows))

    def on(self, play: Play) -> Play:
        """Apply the trace to its game. To have seen the code, or hints now lost, counts as help."""
        knows_more = (self.seen and not play.over) or self.rows > play.tries
        assisted = play.assisted or self.assisted or knows_more
        return play._replace(is_mine=play.is_mine or self.mine, assisted=assisted)


def _trace_from(record: Record) -> Trace:
    if not ID.fullmatch(field(record, "id", str)):
        raise Unreadable("field", name="id")
    mine, assisted, seen = (
        field(record, name, bool, False) for name in ("mine", "assisted", "seen")
    )
    return Trace(record["id"], mine, assisted, seen, field(record, "rows", int, 0))


def _fields(trace: Trace) -> Record:
    return {name: value for name, value in trace._asdict().items() if value}


# Version 2 only added `rows`.
TRACE = Format(_fields, _trace_from, (dict,))
