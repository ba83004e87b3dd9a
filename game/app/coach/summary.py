"""The solution in short: a line for each conclusion of a solution, with the rows that show it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.app.coach.captions import words
from game.app.coach.pages import Conclusion
from game.app.coach.terms import clauses, joined
from game.app.text.language import Message, message
from game.rules import Level
from game.solver.deduction.facts import COUNTS, COUNTS_OF, FIRSTS, PLACES, Facts, spell, together
from game.solver.deduction.sums import Rule
from game.solver.deduction.work import Step, rows_read

MOST_LINES = 5  # on a screen
MOST_WORDS = 16  # in a line, unless its first clause alone takes more


class Stretch(NamedTuple):
    """One or more steps in a row: what they found, the rows that they read, and their pages."""

    finds: Facts
    rows: frozenset[int]
    pages: range

    @staticmethod
    def of(step: Step, pages: range) -> "Stretch":
        # "Nothing else fits in" rules out many colours, and none of them is worth naming.
        tidied = (move.finds for move in step.tidying if move.sum.rule is not Rule.CODE_SPENT)
        finds = step.inference.finds | together(tidied)
        return Stretch(finds, frozenset(rows_read(step.inference)), pages)

    def then(self, later: "Stretch") -> "Stretch":
        pages = range(self.pages.start, later.pages.stop)
        return Stretch(self.finds | later.finds, self.rows | later.rows, pages)


def conclusions(
    level: Level, steps: Sequence[Stretch], most: int | None = None
) -> tuple[Conclusion, ...]:
    """A line for each step that settles a colour or a place, merged down to `most` lines.

    A step that finds only crosses or limits joins the step after it.
    """
    lines: list[Stretch] = []
    for step in steps:
        only_crosses = lines and not _headline(lines[-1].finds)
        lines.append(lines.pop().then(step) if only_crosses else step)
    while most and len(lines) > most:
        merged = [first.then(second) for first, second in pairwise(lines)]
        # Best is a line that finds no place, and so only prepares for the next one.
        at = min(
            range(len(merged)),
            key=lambda n: len(merged[n].pages) + 2 * bool(lines[n].finds.true & PLACES),
        )
        lines[at : at + 2] = [merged[at]]
    return tuple(
        Conclusion(_sentence(level, line.finds), tuple(sorted(line.rows)), line.pages)
        for line in lines
    )


def _headline(finds: Facts) -> Facts:
    """The finds without the small ones: crosses, and limits such as "red at most once"."""
    return Facts(finds.true, finds.false & FIRSTS)


def _sentence(level: Level, finds: Facts) -> Message:
    """The colours that are in or out, as far as there is room, and then the places."""
    spots = Facts(finds.true & PLACES)
    in_place = sum({COUNTS_OF[claim.colour] for claim in spell(spots.true)})
    others = (_headline(finds).about(COUNTS & ~in_place)) if _headline(finds) else finds
    said = [*clauses(level, others, "alone"), *clauses(level, spots, "alone")]
    while said[1:] and words(level, joined(said)) > MOST_WORDS:
        del said[-2 if spots else -1]
    return message("short.line", facts=joined(said))
