"""Write the book of daily puzzles: python3 -m tools.make_puzzle_book

The book is released data. Running this again would change puzzles that have been played, so it
refuses to while the book exists. With `check`, it tells how the stars agree with today's planner.
"""

import sys
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.app.kinds.daily_puzzle import WEEK, WEEKS, daily_puzzle, size_at, stars_on
from game.app.playing.clock import FIRST_DAY
from game.app.playing.notation import letters_of
from game.app.playing.sizes import read_level
from game.solver import candidates
from game.solver.codes.position import Position, positions
from game.solver.deduction.cases import Cases
from game.solver.deduction.planning import Plan
from game.solver.deduction.puzzles import draw
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.stars import MOST_WORK, stars_for, stars_of
from game.solver.deduction.work import Supposition
from game.steps import finish

BOOK = Path(__file__).parents[1] / "game/app/kinds/puzzle_book.py"
HEADING = '''"""The book of daily puzzles, from tools/make_puzzle_book.py. It may never change.

A page has the stars, the size, the code and the rows. The first page is a Monday.
"""
'''
PAGES = range(7 * WEEKS)
# The techniques that give a puzzle a point. Its *idea* is the first of these that it needs.
IDEAS = ("suppose", "add", "compare", "outside", "no-white")
MOST_ROWS = 5  # With more, the smallest phone would have to scroll them.
MOST_SHARE = 0.6  # Of the puzzles of one size and grade, the most that may have the same idea.


class Found(NamedTuple):
    idea: str
    page: str


def idea_of(plan: Plan) -> str | None:
    """Name the idea that a solution turns on. None if it has none, or lists cases anywhere."""
    for inference in (step.inference for step in plan.steps):
        if isinstance(inference, Cases) or (isinstance(inference, Supposition) and inference.cases):
            return None
    used = {step.technique for step in plan.steps}
    return next((idea for idea in IDEAS if idea in used), None)


def outline(position: Position) -> object:
    """Return what a puzzle has in common with any shuffled copy of it."""
    level, history, _ = position
    rows = [
        (hint, sorted(level.score(row, other) for other, _ in history)) for row, hint in history
    ]
    return str(sorted(rows))


def puzzles_of_size(size: str, wanted: Counter[int], rng: Random) -> dict[int, list[Found]]:
    """Draw puzzles until there are as many of each grade as are wanted."""
    level, seen = read_level(size), set[object]()
    found: dict[int, list[Found]] = {stars: [] for stars in wanted}
    while lacking := [stars for stars in wanted if len(found[stars]) < wanted[stars]]:
        position = finish(draw(level, rng, lean=rng.randint(-2, 2)))
        if not position or not 1 < len(position.history) <= MOST_ROWS or outline(position) in seen:
            continue
        most_work = MOST_WORK[max(lacking)]
        plan = next(iter(finish(plans_for(position, most_work=most_work))), None)
        if not (plan and plan.is_whole and plan.work <= most_work and (idea := idea_of(plan))):
            continue
        if (stars := stars_for(plan.work)) not in lacking:
            continue
        alike = sum(each.idea == idea for each in found[stars])
        if alike < MOST_SHARE * wanted[stars] or stars > 3:  # Nearly all of those suppose.
            (code,) = candidates(level, position.history)
            words = map(letters_of, (code, *(row for row, _ in position.history)))
            found[stars].append(Found(idea, f"{stars} {size} {' '.join(words)}"))
            seen.add(outline(position))
    return found


def write_book() -> None:
    wanted: dict[str, Counter[int]] = {}
    for page in PAGES:
        wanted.setdefault(size_at(page), Counter())[WEEK[page % 7][0]] += 1
    found = {size: puzzles_of_size(size, wanted[size], Random(size)) for size in wanted}
    book: list[Found] = []
    for page in PAGES:
        left = found[size_at(page)][WEEK[page % 7][0]]
        lately = [each.idea for each in book[-2:]]
        book.append(min(left, key=lambda each: lately.count(each.idea)))
        left.remove(book[-1])
    lines = "".join(f'    "{each.page}",\n' for each in book)
    BOOK.write_text(f"{HEADING}\nPAGES = (\n{lines})\n")
    print(dict(Counter(each.idea for each in book)))


def check_book() -> None:
    """Grade the shuffled puzzles of the book's first round, and count how far off the stars are."""
    differences: Counter[int] = Counter()
    for day in (FIRST_DAY + timedelta(page) for page in PAGES):
        game = daily_puzzle(day).game
        stars = finish(stars_of(finish(positions(game.level, game.history))[-1]))
        differences[stars - stars_on(day)] += 1
    print("Days, by the planner's stars less the book's:", dict(sorted(differences.items())))


if __name__ == "__main__":
    if sys.argv[1:] == ["check"]:
        check_book()
    elif BOOK.exists():
        sys.exit(f"{BOOK.name} exists, and may never change.")
    else:
        write_book()
