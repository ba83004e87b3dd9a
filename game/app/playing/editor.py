"""The unfinished row and its selected slot."""

from typing import NamedTuple

from game.rules import Row, Symbol


class Editor(NamedTuple):
    """The row that the player is filling. `selected` is a slot from 0, or None if there is none.

    It never changes: each edit returns a new editor.
    """

    pegs: Row
    selected: int | None

    @staticmethod
    def holding(row: Row) -> "Editor":
        """Return an editor with exactly this row, and its first blank selected."""
        return Editor(row, _next_blank(row, start=0))

    @staticmethod
    def empty(size: int) -> "Editor":
        return Editor.holding((None,) * size)

    def includes(self, other: "Editor") -> bool:
        """Whether this row has every peg of the other row, in the same slot."""
        return all(old in (None, new) for new, old in zip(self.pegs, other.pegs, strict=True))

    def tap(self, slot: int) -> "Editor":
        """Select the slot, or empty it if it is selected. So two taps always remove a peg."""
        return self.clear() if slot == self.selected else Editor(self.pegs, slot)

    def place(self, colour: Symbol) -> "Editor":
        """Put the colour in the selected slot, and select the next blank, wrapping round."""
        if self.selected is None:
            return self
        pegs = _with(self.pegs, self.selected, colour)
        return Editor(pegs, _next_blank(pegs, start=self.selected))

    def clear(self) -> "Editor":
        """Empty the selected slot, which stays selected."""
        if self.selected is None:
            return self
        return Editor(_with(self.pegs, self.selected, None), self.selected)

    def swap(self, first: int, second: int) -> "Editor":
        pegs = _with(_with(self.pegs, first, self.pegs[second]), second, self.pegs[first])
        return Editor.holding(pegs)

    def move(self, step: int) -> "Editor":
        """Select the slot to the left (-1) or right (1), wrapping round."""
        size = len(self.pegs)
        if self.selected is None:
            return Editor(self.pegs, 0 if step > 0 else size - 1)
        return Editor(self.pegs, (self.selected + step) % size)

    def step_back(self) -> "Editor":
        """Backspace: empty the selected slot or, if it is empty already, the one before it."""
        if self.selected is None or (self.selected > 0 and not self.pegs[self.selected]):
            return self.move(-1).clear()
        return self.clear()


def _with(pegs: Row, slot: int, peg: Symbol | None) -> Row:
    return (*pegs[:slot], peg, *pegs[slot + 1 :])


def _next_blank(pegs: Row, start: int) -> int | None:
    slots = (*range(start, len(pegs)), *range(start))
    return next((slot for slot in slots if pegs[slot] is None), None)
