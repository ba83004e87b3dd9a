"""What is remembered of the games whose results the player has cleared.

An older backup may hold such a game unfinished, though its code has been shown since. Import
looks here, and marks that game as helped. Only two short hashes of each game are kept, so that
clearing still frees about nine tenths of the room.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.playing.play import Play
from game.app.storage.records import MAX_VALUES, Format, Record
from game.app.text.errors import Unreadable
from game.app.text.numerals import mark


class Cleared(NamedTuple):
    """`marks` has a hash of each game's id, and its `Play.ending_mark`."""

    marks: frozenset[str] = frozenset()

    def adding(self, marks: Iterable[str]) -> "Cleared":
        return Cleared(self.marks.union(marks))

    def has_ending(self, play: Play) -> bool:
        """Whether this very result was cleared. Importing it again only restores it."""
        return play.ending_mark in self.marks

    def on(self, play: Play) -> Play:
        """Mark the game as helped if it is another try at a cleared one."""
        is_another_try = mark(play.id) in self.marks and not self.has_ending(play)
        return play._replace(assisted=True) if is_another_try else play


def marks_of(result: Play) -> tuple[str, str]:
    return mark(result.id), result.ending_mark


def _cleared_from(record: Record) -> Cleared:
    marks = record.get("marks")  # It may be far longer than `field` allows.
    if not isinstance(marks, str) or marks.count(" ") > MAX_VALUES:
        raise Unreadable("field", name="marks")
    return Cleared(frozenset(filter(None, marks.split(" "))))


CLEARED: Format[Cleared] = Format(
    lambda cleared: {"marks": " ".join(sorted(cleared.marks))}, _cleared_from
)
