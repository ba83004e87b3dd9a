"""The player's own marks: which colours a place may have, and how often each colour occurs.

Marks may be wrong, and may contradict each other. Places count from 1.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from game.rules import Colour, Level
from game.rules.levels import most_times

WHOLE_CODE = 0  # In place of a place.

Cell = tuple[int, Colour]
Mark = Literal["open", "out", "sure"]


class Count(NamedTuple):
    """How often a colour is thought to occur."""

    least: int
    most: int

    @staticmethod
    def any(level: Level) -> "Count":
        return Count(0, most_times(level))

    @staticmethod
    def read(text: str, level: Level) -> "Count":
        """From "?", "2", "1+" or "0-1". Raises ValueError if the level has no such count."""
        most = most_times(level)
        least, _, last = text.replace("?", "0+").replace("+", f"-{most}").partition("-")
        count = Count(int(least), int(last or least))
        if not 0 <= count.least <= count.most <= most:
            raise ValueError(f"{text!r} is not a count on {level.name}")
        return count

    def text(self, level: Level) -> str:
        if self.least == self.most:
            return str(self.least)
        if self.most == most_times(level):
            return f"{self.least}+" if self.least else "?"
        return f"{self.least}-{self.most}"


NONE = Count(0, 0)


def counts_to_mark(level: Level) -> list[Count]:
    """At least one, exactly one, at least two, and so on."""
    most = most_times(level)
    return list({Count(n, end): None for n in range(1, most + 1) for end in (most, n)})


class Notes(NamedTuple):
    level: Level
    counts: tuple[Count, ...]  # In the order of the palette.
    out: frozenset[Cell] = frozenset()
    sure: frozenset[Cell] = frozenset()

    @staticmethod
    @cache
    def empty(level: Level) -> "Notes":
        return Notes(level, (Count.any(level),) * level.colours)

    @property
    def is_empty(self) -> bool:
        return self == Notes.empty(self.level)

    def times(self, colour: Colour) -> Count:
        return self.counts[colour - 1]

    def certain_at(self, place: int) -> list[Colour]:
        return sorted(colour for at, colour in self.sure if at == place)

    def mark(self, place: int, colour: Colour) -> Mark:
        """A certain colour puts its rivals out. One that never occurs is out everywhere."""
        if (place, colour) in self.sure:
            return "sure"
        is_out = (place, colour) in self.out or self.times(colour) == NONE or self.certain_at(place)
        return "out" if is_out else "open"

    def possible_at(self, place: int) -> list[Colour]:
        return [colour for colour in self.level.palette if self.mark(place, colour) != "out"]

    def with_mark(self, place: int, colour: Colour, mark: Mark) -> "Notes":
        cell = {(place, colour)}
        out, sure = self.out - cell, self.sure - cell
        if mark == "sure":
            sure = frozenset(each for each in sure if each[0] != place) | cell
        return self._replace(out=out | cell if mark == "out" else out, sure=sure)

    def with_count(self, colour: Colour, count: Count) -> "Notes":
        return self._replace(counts=(*self.counts[: colour - 1], count, *self.counts[colour:]))

    def includes(self, other: "Notes") -> bool:
        counts = zip(self.counts, other.counts, strict=True)
        is_narrower = all(b.least <= a.least and a.most <= b.most for a, b in counts)
        return is_narrower and self.out >= other.out and self.sure >= other.sure

    def joined(self, newer: "Notes") -> "Notes":
        """The marks of both. Where the two disagree, the newer is right."""
        settled = {place for place, _ in newer.sure}
        sure = {cell for cell in self.sure - newer.out if cell[0] not in settled} | newer.sure
        pairs = zip(self.counts, newer.counts, strict=True)
        counts = tuple(old if new == Count.any(self.level) else new for old, new in pairs)
        return Notes(self.level, counts, (self.out - sure) | newer.out, frozenset(sure))

    # The coach knows only values that are ruled out.

    def ruled_out(self) -> tuple[frozenset[Cell], frozenset[tuple[Colour, int]]]:
        """The colours at places, and the counts of colours."""
        palette, places = self.level.palette, range(1, self.level.pegs + 1)
        rivals = {(at, each) for at, each in product(places, palette) if self.certain_at(at)}
        counts = product(palette, range(most_times(self.level) + 1))
        return self.out | (rivals - self.sure), frozenset(
            (colour, n)
            for colour, n in counts
            if not self.times(colour).least <= n <= self.times(colour).most
        )

    def ruling_out(self, cells: Iterable[Cell], counts: Iterable[tuple[Colour, int]]) -> "Notes":
        """With a tip's conclusion added. Where the two disagree, the tip is right."""
        notes, cells, counts = self, frozenset(cells), frozenset(counts)
        for colour in {colour for colour, _ in counts}:
            every = [n for n in range(most_times(self.level) + 1) if (colour, n) not in counts]
            least, most = self.times(colour)
            left = [n for n in every if least <= n <= most] or every
            notes = notes.with_count(colour, Count(left[0], left[-1]))
        news = {(place, colour) for place, colour in cells if notes.times(colour) != NONE}
        notes = notes._replace(out=notes.out | news, sure=notes.sure - cells)
        for place in {place for place, _ in cells}:
            if len(left_there := notes.possible_at(place)) == 1:
                notes = notes.with_mark(place, left_there[0], "sure")
        return notes

    def without(self, cells: Iterable[Cell], counts: Iterable[tuple[Colour, int]]) -> "Notes":
        """With these values possible again."""
        notes, cells = self, frozenset(cells)
        for colour, n in counts:
            least, most = notes.times(colour)
            notes = notes.with_count(colour, Count(min(least, n), max(most, n)))
        contested = {place for place, _ in cells}
        sure = frozenset(cell for cell in notes.sure if cell[0] not in contested)
        return notes._replace(out=notes.out - cells, sure=sure)
