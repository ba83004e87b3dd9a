"""Write the opening book: python3 -m tools.make_book

Easy and Medium are searched exactly, over every row with or without blanks. On Hard and Extreme
the opening is given, and each reply is the best of the finalists when looking one row further.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from game.rules import LEVELS, Colour, Hint, Level, Row
from game.solver import candidates
from game.solver.codes.position import Position, positions
from game.solver.codes.table import full_rows, rows_with_blanks
from game.solver.suggestions import book_pages
from game.solver.suggestions.costs import MILLI
from game.solver.suggestions.playout import Search
from game.solver.suggestions.ranking import Effort, Ranking
from game.steps import finish

OPENINGS = {"easy": "123", "medium": "1123", "hard": "11223", "extreme": "112234"}
PERFECT = ("easy", "medium")

THOROUGH = Effort(witnesses=150, shortlist=3000, sample=10**6, climbs=20, finalists=40, width=4)
GLANCE = Effort(witnesses=40, shortlist=100, possible=60, sample=10**6, searchable=0, finalists=1)
RIVALS = 6

HEADER = '''"""The opening book. Written by `python3 -m tools.make_book`; do not edit.

A page is keyed by (pegs, colours, max_repeats). It holds the opening, and the reply to each
(exact, misplaced). 1 is the first colour.
"""
'''


def after(position: Position, row: Row) -> Iterator[tuple[Hint, Position]]:
    """Each hint that the row can get, short of a win, and the position that it leads to."""
    hints = {
        position.level.score(code, row) for code in candidates(position.level, position.history)
    }
    for hint in sorted(hints - {Hint(len(row), 0)}):
        yield hint, position.after(row, hint)


def perfect_reply(position: Position) -> Row:
    level, rows_left = position.level, position.rows_left
    codes = position.some_codes(position.size)
    search = Search(level, codes, rows_with_blanks(level), width=None)
    least = finish(search.total(rows_left))
    rows = [*codes, *map(full_rows(level).row, range(full_rows(level).size))]
    return next(
        row for row in rows if finish(search.total_with(row, rows_left, least + 1)) == least
    )


def strong_reply(position: Position) -> Row:
    ranking = Ranking(position, THOROUGH)
    if position.size <= THOROUGH.searchable:
        return finish(ranking.best_row())
    # Rows with equal estimates are nearly always one row in disguise.
    rivals = {finish(ranking.cost(row)): row for row in finish(ranking.finalists())}
    return min(list(rivals.values())[:RIVALS], key=lambda row: looking_further(position, row))


def looking_further(position: Position, row: Row) -> int:
    total = MILLI * position.size
    for _, child in after(position, row):
        ranking = Ranking(child, GLANCE)
        total += finish(ranking.cost(finish(ranking.best_row())))
    return total


def page(level: Level) -> tuple[str, dict[tuple[int, int], str]]:
    reply = perfect_reply if level.name in PERFECT else strong_reply
    opening = tuple(Colour(int(digit)) for digit in OPENINGS[level.name])
    replies = {}
    for hint, position in after(finish(positions(level, ()))[0], opening):
        print(f"{level.name} {tuple(hint)}: {position.size:,} codes", file=sys.stderr)
        replies[hint.exact, hint.misplaced] = "".join(f"{peg:d}" for peg in reply(position))
    return OPENINGS[level.name], replies


def main() -> None:
    keys = {name: (level.pegs, level.colours, level.max_repeats) for name, level in LEVELS.items()}
    lines = [HEADER, "# fmt: off"]
    lines.append("OPENINGS: dict[tuple[int, int, int], tuple[str, dict[tuple[int, int], str]]] = {")
    for name, level in LEVELS.items():
        opening, replies = page(level)
        entries = [f'{hint}: "{reply}",' for hint, reply in replies.items()]
        lines.append(f'    {keys[name]}: ("{opening}", {{  # {name}')
        lines += [" " * 8 + " ".join(entries[at : at + 5]) for at in range(0, len(entries), 5)]
        lines.append("    }),")
    Path(book_pages.__file__).write_text(
        "\n".join([*lines, "}", "# fmt: on", ""]), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
