"""The last step of a tip when several codes fit: making one of them from the best played row."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.app.coach.captions import fits
from game.app.coach.pages import Light, Page, Pencil, Tip
from game.app.coach.terms import as_marks, colours_of, pegs, places_named
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, rows_named, whites
from game.rules import Code, Hint, History, Level, Row, Symbol
from game.solver.deduction.facts import PLACES, Claims, Facts, at, placed, spell

MOST_ROWS_NAMED = 4
_TITLE = message("choose.title")


def best_row(history: History) -> int:
    """The number of the played row that is most like the code. A black counts as two whites."""
    return max((sum(hint) + hint.exact, n) for n, (_, hint) in enumerate(history, 1))[1]


def chosen(level: Level, known: Facts, row: Row) -> Pencil:
    """The row as a picture: its known pegs are firm, and the rest are pencilled as a choice."""
    sure = placed(level, known)
    guessed = tuple(None if own else peg for own, peg in zip(sure, row, strict=True))
    return Pencil(sure, guessed, "chosen")


def _is_short(level: Level, so_far: Sequence[Symbol | None], row: Row, hint: Hint) -> bool:
    """Whether these pegs give the row fewer hints than it got."""
    if not level.scoring.tells_misplaced:
        return (
            sum(peg is not None and peg == own for peg, own in zip(so_far, row, strict=True))
            < hint.exact
        )
    return (Counter(filter(None, so_far)) & Counter(filter(None, row))).total() < sum(hint)


def choosing(level: Level, history: History, known: Facts, code: Code) -> Tip:
    """Build the code from the best row, with a page each for what stays, moves and is added."""
    builder = _Builder(level, history, known, code)
    pages = builder.opening(), builder.staying(), builder.moving(), builder.adding()
    return Tip(_TITLE, tuple(filter(None, pages)))


class _Builder:
    """Pencils the code in, a page at a time. Places count from 1."""

    def __init__(self, level: Level, history: History, known: Facts, code: Code) -> None:
        self.level, self.history, self.known, self.code = level, history, known, code
        self.number = best_row(history)
        row, self.hint = history[self.number - 1]
        self.sure = {place for place, peg in enumerate(placed(level, known), 1) if peg}
        self.filled = set(self.sure)
        self.stay = [place for place, peg in enumerate(code, 1) if peg == row[place - 1]]
        self.move: list[int] = []
        spare = Counter(row) - Counter(code[place - 1] for place in self.stay)
        others = set(range(1, level.pegs + 1)) - set(self.stay)
        for place in sorted(others, key=lambda place: (place not in self.sure, place)):
            if level.scoring.tells_misplaced and spare[code[place - 1]] > 0:
                self.move.append(place)
                spare[code[place - 1]] -= 1

    def opening(self) -> Page:
        said = [message("choose.free"), message("choose.how", row=self.number)]
        if spots := self.known.true & PLACES:
            said[0] = message("choose.known", where=places_named(spots), n=spots.bit_count())
        return self._page(
            said if fits(self.level, _TITLE, said) else said[:1], Light((self.number,))
        )

    def staying(self) -> Page | None:
        if not (free := self._take(self.stay)):
            return None
        rows, lit = (self.number,), frozenset((self.number, place) for place in self.stay)
        choice = message("choose.stay", pegs=pegs(free), n=free.bit_count())
        why = self._given(blacks, self.hint.exact, free)
        return self._chosen(why, choice, free, Light(rows, lit, blacks=rows))

    def moving(self) -> Page | None:
        if not (free := self._take(self.move)):
            return None
        colours = [claim.colour for claim in spell(free)]
        moved = message("choose.to", colours=colours, where=places_named(free))
        choice = message("choose.move", pegs=moved, n=len(colours))
        why, rows = self._given(whites, self.hint.misplaced, free), (self.number,)
        return self._chosen(why, choice, free, Light(rows, whites=rows))

    def adding(self) -> Page | None:
        level, history, so_far = self.level, self.history, self._so_far()
        if not (free := self._take(range(1, level.pegs + 1))):
            return None
        short = tuple(n for n, turn in enumerate(history, 1) if _is_short(level, so_far, *turn))
        why = [message("choose.every" if short else "choose.enough")]
        if 0 < len(short) <= MOST_ROWS_NAMED:
            why = [message("choose.short", rows=rows_named(short), n=len(short))]
        unexplained = {c for n in short for c in Counter(history[n - 1][0]) - Counter(so_far)}
        added, choice = colours_of(free), message("choose.rest", pegs=pegs(free))
        useful = [colour for colour in added if colour in unexplained]
        if level.scoring.tells_misplaced and 0 < len(useful) < len(added):
            fuller = [*why, message("choose.helps", colours=useful)]
            why = fuller if fits(level, _TITLE, [*fuller, choice]) else why
        return self._chosen(why, choice, free, Light(short, blacks=short, whites=short))

    def _take(self, places: Iterable[int]) -> Claims:
        """Pencil in those of the places that are still open, and return their pegs."""
        free = set(places) - self.filled
        self.filled |= free
        return sum(at(place, self.code[place - 1]) for place in free)

    def _so_far(self) -> Row:
        return tuple(peg if n in self.filled else None for n, peg in enumerate(self.code, 1))

    def _given(self, amount: Callable[[int], Message], got: int, free: Claims) -> list[Message]:
        """The row's blacks or whites, and how many of them the known pegs explain."""
        said, covered = (
            [message("given.row", row=self.number, got=amount(got))],
            got - free.bit_count(),
        )
        return [*said, message("try.covered", got=amount(covered))] if covered else said

    def _chosen(self, why: list[Message], choice: Message, free: Claims, light: Light) -> Page:
        """If the page has no room to name the chosen pegs, it points at the picture."""
        if fits(self.level, _TITLE, [*why, choice]):
            return self._page([*why, choice], light)
        page = self._page([*why, message("choose.drawn")], light)
        return page._replace(in_words=(message("choose.named", pegs=pegs(free)),))

    def _page(self, said: list[Message], light: Light) -> Page:
        pencil = chosen(self.level, self.known, self._so_far())
        return Page(tuple(said), light, pencil, known=as_marks(self.level, self.known))
