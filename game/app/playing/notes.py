"""The notes that a player makes on the board. They may be wrong, or contradict each other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from game.rules import Level, Symbol
from game.rules.levels import most_times

# What the notes say of a colour at a place: nothing ("open"), not here ("out"), here ("sure"),
# nowhere in the code ("absent"), or that a "sure" mark elsewhere rules it out ("taken"). That
# is another colour at this place, or this colour at another place if no colour may repeat.
Look = Literal["open", "out", "sure", "absent", "taken"]


class Note(NamedTuple):
    """One mark about one colour.

    "out" says that the colour is not at place `number`, and "sure" that it is. "count" crosses out
    that it occurs exactly `number` times. "absent" says that it is not in the code at all.
    """

    kind: Literal["out", "sure", "count", "absent"]
    colour: Symbol
    number: int = 0  # A place from 1, or a count from 0.


class Notes(NamedTuple):
    """All the marks on one board."""

    level: Level
    marks: frozenset[Note] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not self.marks

    @property
    def cells(self) -> frozenset[Note]:
        """The marks about a colour at a place: "out" and "sure"."""
        return frozenset(each for each in self.marks if each.kind in _OPPOSITE)

    @property
    def looks(self) -> Mapping[tuple[int, Symbol], Look]:
        """What the notes say of each colour at each place, by place and colour."""
        return _looks(self)

    def changed(self, add: Iterable[Note] = (), remove: Iterable[Note] = ()) -> "Notes":
        """Return the notes with marks added and removed.

        A cell cannot be both "out" and "sure", so adding one of them removes the other.
        """
        add = frozenset(add)
        opposites = {
            each._replace(kind=_OPPOSITE[each.kind]) for each in add if each.kind in _OPPOSITE
        }
        return Notes(self.level, self.marks.difference(remove, opposites) | add)

    def counts(self, colour: Symbol) -> list[int]:
        """Return how many times the colour may still occur, by these notes, such as [0, 1]."""
        every = range(1 if Note("absent", colour) in self.marks else most_times(self.level) + 1)
        return [n for n in every if Note("count", colour, n) not in self.marks]

    def is_absent(self, colour: Symbol) -> bool:
        """Whether the notes leave no count above 0 for the colour."""
        return not any(self.counts(colour))

    def look(self, place: int, colour: Symbol) -> Look:
        """Return what the notes say of the colour at this place, from 1."""
        return self.looks[place, colour]

    def look_of(self, cell: Note) -> Look:
        """Return the look of the cell in the notes grid where this note would be made."""
        kind, colour, number = cell
        if kind == "absent":
            return "absent" if self.is_absent(colour) else "open"
        if kind == "count":
            return "open" if number in self.counts(colour) else "out"
        return self.look(number, colour)

    def includes(self, other: "Notes") -> bool:
        """Whether these notes say everything that the other notes say."""
        is_narrower = all({*self.counts(c)} <= {*other.counts(c)} for c in self.level.palette)
        return is_narrower and other.cells <= self.cells

    def joined(self, newer: "Notes") -> "Notes":
        """Merge these notes with newer ones. Where the two disagree, the newer win."""
        overruled = (each for each in self.marks if _is_overruled(each, newer))
        return self.changed(newer.marks, overruled)


_OPPOSITE: dict[str, Literal["out", "sure"]] = {"out": "sure", "sure": "out"}


def _is_overruled(note: Note, newer: Notes) -> bool:
    """Whether merging drops this older note.

    A "sure" goes if a newer one rules it out. A note on how often a colour occurs
    goes if the newer notes have any such note on that colour.
    """
    if note.kind in _OPPOSITE:
        return note.kind == "sure" and newer.look(note.number, note.colour) == "taken"
    return any(each.colour == note.colour and each.kind not in _OPPOSITE for each in newer.marks)


@lru_cache(maxsize=4)  # Every row of the board and of the grid asks.
def _looks(notes: Notes) -> dict[tuple[int, Symbol], Look]:
    looks: dict[tuple[int, Symbol], Look] = {}
    marked = {(place, colour): kind for kind, colour, place in notes.cells}
    sure = [cell for cell, kind in marked.items() if kind == "sure"]
    taken, placed = {place for place, _ in sure}, {colour for _, colour in sure}
    for colour in notes.level.palette:
        is_absent = notes.is_absent(colour)
        is_used_up = colour in placed and most_times(notes.level) == 1
        for place in range(1, notes.level.pegs + 1):
            mark = marked.get((place, colour))
            if mark == "sure":
                looks[place, colour] = "sure"
            elif is_absent or mark:
                looks[place, colour] = "absent" if is_absent else "out"
            else:
                looks[place, colour] = "taken" if place in taken or is_used_up else "open"
    return looks
