"""Write the course's puzzles: python -m tools.make_course

Stored progress refers to these puzzles, so a released one is never changed or dropped. Only
chapters that are not yet written are made, and each chapter is put in order.
"""

from math import inf
from pathlib import Path
from random import Random

from game.app.coach.tips import way
from game.app.playing.notation import letters_of
from game.app.practice.course import game_from
from game.app.practice.course_pages import PAGES
from game.rules import LEVELS
from game.solver.codes.position import positions
from game.solver.deduction.constraints import Constraints, moves
from game.solver.deduction.facts import PLACES, by_the_rules, together
from game.solver.deduction.planning import techniques_up_to
from game.solver.deduction.puzzles import draw
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.stars import MOST_WORK, stars_for
from game.steps import finish

TARGET = Path(__file__).parents[1] / "game" / "app" / "practice" / "course_pages.py"
HEADER = '''"""The course's puzzles. Written by `python -m tools.make_course`; do not edit.

A line is a level, the code, and the rows. The first line of a chapter is not played: its result
records that the worked example has been read.
"""
'''
# From the easiest to the hardest. To *read* is to count a row with nothing else in mind.
CHAPTERS = (
    "reading",
    "count-colours",
    "count-places",
    "outside",
    "no-white",
    "compare",
    "add",
    "suppose",
    "try",
)
PLAN = {"easy": 3, "medium": 3, "hard": 1}  # the first line is among them
POOL = 24  # puzzles that each level's are chosen from
MOST_TRIES = 5_000


def stage_of(move):
    """The first chapter whose reader can make this move."""
    technique = move.sum.rule.technique
    return 0 if technique == "tidy" or move.is_reading else CHAPTERS.index(technique)


def is_solved_within(position, stage):
    """Whether the moves of this chapter and those before it find the code, in any order."""
    level, history, _ = position
    board, known = Constraints(level, history), by_the_rules(level)
    while finds := together(m.finds for m in moves(board.rows, known) if stage_of(m) <= stage):
        known, _ = board.tidy(known, finds)
    return (known.true & PLACES).bit_count() == level.pegs


def belongs(position, stage):
    """Whether the puzzle needs the chapter's technique, and nothing that comes later."""
    name = CHAPTERS[stage]
    before = CHAPTERS.index("count-places") if name == "try" else stage - 1
    if stage and is_solved_within(position, before):
        return False
    if name == "try":  # The example teaches lists of codes, and not of sets of colours.
        found = solution(position, stage)
        return found.is_proof and all(page.table.are_codes for page in found.pages if page.table)
    if name == "suppose":
        return solution(position, stage).is_proof
    return is_solved_within(position, stage)


def solution(position, stage):
    """With what the course has taught so far."""
    allowed = techniques_up_to(CHAPTERS[stage])
    return finish(way(position.level, position.history, techniques=allowed))


def techniques_in(found):
    return {tip.title.key.removeprefix("technique.") for tip in found.steps[1:-1]}


def work(position, stage):
    plan, *_ = finish(plans_for(position, techniques=techniques_up_to(CHAPTERS[stage])))
    return plan.work if plan.is_whole else inf


def weight(game, stage):
    """Puzzles rise by their stars, then by their size, and then by the work of their solution."""
    needed = work(finish(positions(game.level, game.history))[-1], stage)
    return stars_for(needed), game.level.pegs, needed


def gentle_puzzles(level, stage, wanted):
    """Puzzles of rising work from the lighter half of a pool, no two with the same hints."""
    rng, pool = Random(f"{level.name} {CHAPTERS[stage]}"), {}
    for _ in range(MOST_TRIES):
        if len(pool) == POOL:
            break
        position = finish(draw(level, rng))
        if position and belongs(position, stage) and work(position, stage) <= MOST_WORK[5]:
            pool.setdefault(tuple(sorted(hint for _, hint in position.history)), position)
    ranked = sorted(pool.values(), key=lambda position: work(position, stage))
    return ranked[:: max(1, len(ranked) // (2 * wanted))][:wanted]


def line(position):
    pegs = [*position.some_codes(1), *(row for row, _ in position.history)]
    return " ".join([position.level.name, *map(letters_of, pegs)])


def new_chapter(stage):
    for level, wanted in PLAN.items():
        for position in gentle_puzzles(LEVELS[level], stage, wanted):
            print(f"{line(position)}, work {work(position, stage)}", flush=True)
            yield line(position)


def main():
    lines = [HEADER, "PAGES: dict[str, tuple[str, ...]] = {"]
    for stage, name in enumerate(CHAPTERS):
        lines.append(f'    "{name}": (')
        first, *puzzles = PAGES.get(name) or new_chapter(stage)
        puzzles.sort(key=lambda each: weight(game_from(each), stage))
        lines += [f'        "{each}",' for each in (first, *puzzles)]
        lines.append("    ),")
    TARGET.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
