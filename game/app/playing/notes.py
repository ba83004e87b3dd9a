"""The player's own marks. They may be wrong, and may contradict each other."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from game.rules import Level, Symbol
from game.rules.levels import most_times

# What the notes say of a colour at a place. "taken" is by another colour's "sure".
Look = Literal["open", "out", "sure", "absent", "taken"]


class Note(NamedTuple):
    """The colour is not at a place, is there, is not in so many times, or is not in at all."""

    kind: Literal["out", "sure", "count", "absent"]
    colour: Symbol
    number: int = 0  # A place from 1, or a count from 0.


class Notes(NamedTuple):
    level: Level
    marks: frozenset[Note] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not self.marks

    @property
    def cells(self) -> frozenset[Note]:
        """The marks that are about a place."""
        return frozenset(each for each in self.marks if each.kind in _RIVAL)

    def changed(self, add: Iterable[Note] = (), remove: Iterable[Note] = ()) -> "Notes":
        """A cross and an "it is here" cannot share a cell, so each takes the other's place."""
        add = frozenset(add)
        rivals = {each._replace(kind=_RIVAL[each.kind]) for each in add if each.kind in _RIVAL}
        return Notes(self.level, self.marks.difference(remove, rivals) | add)

    def counts(self, colour: Symbol) -> list[int]:
        """Those that are left."""
        every = range(1 if Note("absent", colour) in self.marks else most_times(self.level) + 1)
        return [n for n in every if Note("count", colour, n) not in self.marks]

    def is_absent(self, colour: Symbol) -> bool:
        return not any(self.counts(colour))

    def look(self, place: int, colour: Symbol) -> Look:
        return _looks(self)[place, colour]

    def look_of(self, cell: Note) -> Look:
        """Of the cell in the grid where this note would stand."""
        kind, colour, number = cell
        if kind == "absent":
            return "absent" if self.is_absent(colour) else "open"
        if kind == "count":
            return "open" if number in self.counts(colour) else "out"
        return self.look(number, colour)

    def includes(self, other: "Notes") -> bool:
        is_narrower = all({*self.counts(c)} <= {*other.counts(c)} for c in self.level.palette)
        return is_narrower and other.cells <= self.cells

    def joined(self, newer: "Notes") -> "Notes":
        """The marks of both. Where the two disagree, the newer is right."""
        overruled = (each for each in self.marks if _is_overruled(each, newer))
        return self.changed(newer.marks, overruled)


_RIVAL: dict[str, Literal["out", "sure"]] = {"out": "sure", "sure": "out"}


def _is_overruled(note: Note, newer: Notes) -> bool:
    if note.kind in _RIVAL:
        return note.kind == "sure" and newer.look(note.number, note.colour) == "taken"
    return any(each.colour == note.colour and each.kind not in _RIVAL for each in newer.marks)


@lru_cache(maxsize=16)  # A long game asks about a hundred pegs.
def _looks(notes: Notes) -> dict[tuple[int, Symbol], Look]:
    looks: dict[tuple[int, Symbol], Look] = {}
    taken = {each.number for each in notes.marks if each.kind == "sure"}
    for colour in notes.level.palette:
        is_absent = notes.is_absent(colour)
        for place in range(1, notes.level.pegs + 1):
            if Note("sure", colour, place) in notes.marks:
                looks[place, colour] = "sure"
            elif is_absent or Note("out", colour, place) in notes.marks:
                looks[place, colour] = "absent" if is_absent else "out"
            else:
                looks[place, colour] = "taken" if place in taken else "open"
    return looks
