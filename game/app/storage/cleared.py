"""What is remembered of the games whose results the player has cleared.

An older backup may hold such a game unfinished, though its code has been shown since. Import
looks here, and marks that game as helped. Only two short hashes of each game are kept, so that
clearing still frees about nine tenths of the room.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.app.playing.play import Play
from game.app.storage.records import Format, Record
from game.app.text.errors import Unreadable
from game.app.text.numerals import mark

_MARK = re.compile(r"\b[0-9a-z]{8}\b")
_MOST_CHARACTERS = 5_000_000  # No browser stores more.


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


def _fields(cleared: Cleared) -> Record:
    return {"marks": " ".join(sorted(cleared.marks))}


def _cleared_from(record: Record) -> Cleared:
    text = record.get("marks")  # It may be far longer than `field` allows.
    if not isinstance(text, str) or len(text) > _MOST_CHARACTERS or _MARK.sub("", text).strip():
        raise Unreadable("field", name="marks")
    return Cleared(frozenset(text.split()))


def _repairs(record: Record) -> list[Record]:
    """Keep the marks that are whole."""
    marks = _MARK.findall(str(record.get("marks"))[:_MOST_CHARACTERS])
    return [CLEARED.encode(Cleared(frozenset(marks)))]


CLEARED: Format[Cleared] = Format(_fields, _cleared_from, repairs=_repairs)
