"""Write the course's puzzles: python -m tools.make_course

Stored progress refers to these puzzles, so a released one is never changed or dropped. Only
chapters that are not yet written are made, and each chapter is put in order.
"""

from math import inf
from pathlib import Path
from random import Random

from game.app.coach.tips import LONG_WAY, techniques_up_to, way
from game.app.playing.notation import letters_of
from game.app.practice.course import game_from
from game.app.practice.course_pages import PAGES
from game.rules import LEVELS
from game.solver.codes.position import positions
from game.solver.deduction.constraints import moves
from game.solver.deduction.facts import PLACES, Facts, by_the_rules, together
from game.solver.deduction.puzzles import draw
from game.solver.deduction.reasoner import Reasoner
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


def is_solved_within(reasoner, stage):
    """Whether the moves of this chapter and those before it find the code, in any order."""
    board, known = reasoner.board, by_the_rules(reasoner.level)
    while finds := together(m.finds for m in moves(board.rows, known) if stage_of(m) <= stage):
        known, _ = board.tidy(known, finds)
    return known.true & PLACES == reasoner.certain.true & PLACES


def belongs(position, stage):
    """The puzzle needs the chapter's technique, and `deduce` uses nothing harder."""
    reasoner = Reasoner(position)
    if CHAPTERS[stage] == "try":  # It is taught straight after counting.
        counting = CHAPTERS.index("count-places")
        used = techniques_in(solution(position, stage)) - {"tidy", *CHAPTERS[: counting + 1]}
        return used == {"try"} and not is_solved_within(reasoner, counting)
    is_last = CHAPTERS[stage] == "suppose"
    if is_solved_within(reasoner, stage) == is_last or (
        stage and is_solved_within(reasoner, stage - 1)
    ):
        return False
    code = Facts(reasoner.certain.true & PLACES)
    steps = finish(reasoner.steps(by_the_rules(position.level), until=code))
    hardest = max(CHAPTERS.index("suppose") if s.chain else stage_of(s.proof[0]) for s in steps)
    return hardest == stage and not code - steps[-1].after


def solution(position, stage):
    """With what the course has taught so far."""
    allowed = techniques_up_to(CHAPTERS[stage])
    return finish(way(position.level, position.history, techniques=allowed))


def techniques_in(found):
    return {tip.title.key.removeprefix("technique.") for tip in found.steps[1:-1]}


def length(position, stage):
    found = solution(position, stage)
    return len(found.pages) if found.is_proof else inf


def weight(game, stage):
    """Puzzles rise by their size, and within a size by the length of their solution."""
    return game.level.pegs, length(finish(positions(game.level, game.history))[-1], stage)


def gentle_puzzles(level, stage, wanted):
    """Puzzles of rising length from the shorter half of a pool, no two with the same hints."""
    rng, pool = Random(f"{level.name} {CHAPTERS[stage]}"), {}
    for _ in range(MOST_TRIES):
        if len(pool) == POOL:
            break
        position = finish(draw(level, rng, likeness=0.5))
        if position and belongs(position, stage) and length(position, stage) <= LONG_WAY:
            pool.setdefault(tuple(sorted(hint for _, hint in position.history)), position)
    ranked = sorted(pool.values(), key=lambda position: length(position, stage))
    return ranked[:: max(1, len(ranked) // (2 * wanted))][:wanted]


def line(position):
    pegs = [*position.some_codes(1), *(row for row, _ in position.history)]
    return " ".join([position.level.name, *map(letters_of, pegs)])


def new_chapter(stage):
    for level, wanted in PLAN.items():
        for position in gentle_puzzles(LEVELS[level], stage, wanted):
            print(f"{line(position)}, {length(position, stage)} pages", flush=True)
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
