"""Play every secret with the rows that the coach shows, which fit, and with `suggest`.

python3 -m tools.benchmarks.strength [LEVEL ...]
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator

from game.rules import LEVELS, Hint, History, Level, Row
from game.solver import candidates, suggest
from game.solver.codes.position import positions
from game.solver.suggestions.fitting import best_fitting
from game.solver.suggestions.par import ROWS_FOR_EVERY_SECRET
from game.steps import finish

Player = Callable[[Level, History], Row]
MOST_BEHIND = 0.1  # rows a game, for the rows that fit

CLASSIC = Level("classic", pegs=4, colours=6, rows=10, max_repeats=4)
PLAYED = {**LEVELS, "classic": CLASSIC}
REFERENCES = {
    "easy": "optimum 196",
    "medium": "optimum 1,435",
    "hard": "entropy over all rows 71,523",
    "extreme": "entropy over all rows 635,387",
    "classic": "optimum 5,625 (Koyama and Lai), Knuth 5,801",
}


def fitting_row(level: Level, history: History) -> Row:
    return finish(best_fitting(finish(positions(level, history))[-1]))


def game_lengths(level: Level, player: Player = suggest, history: History = ()) -> Iterator[int]:
    """The rows that the player needs for each secret. Games that begin alike share the work."""
    row = player(level, history)
    for hint in sorted({level.score(secret, row) for secret in candidates(level, history)}):
        if hint == Hint(level.pegs, 0):
            yield len(history) + 1
        else:
            yield from game_lengths(level, player, (*history, (row, hint)))


def play(level: Level, player: Player) -> int:
    """Print the level's figures, with progress on stderr, and return its total."""
    secrets, started = len(candidates(level, ())), time.monotonic()
    lengths: Counter[int] = Counter()
    for played, length in enumerate(game_lengths(level, player), 1):
        lengths[length] += 1
        if played % max(1, secrets // 100) == 0:
            print(f"\r{level.name}: {played:,} of {secrets:,}", end="", file=sys.stderr, flush=True)
    print(f"\r{'':40}\r", end="", file=sys.stderr, flush=True)
    total = sum(lengths.elements())
    print(
        f"  {player.__name__:12}{total:8,} rows, {total / secrets:.3f} a game, "
        f"at most {max(lengths)}, in {time.monotonic() - started:.0f} s",
        flush=True,
    )
    return total


def main(names: list[str]) -> None:
    if not set(names) <= set(PLAYED):
        sys.exit(f"usage: python3 -m tools.benchmarks.strength [{' | '.join(PLAYED)} ...]")
    faults = []
    for name in names or PLAYED:
        print(f"{name}: {REFERENCES[name]}")
        level = PLAYED[name]
        total, fitting = play(level, suggest), play(level, fitting_row)
        if ROWS_FOR_EVERY_SECRET.get(name, fitting) != fitting:
            faults.append(f"game/solver/suggestions/par.py has another total for {name}")
        if fitting - total > MOST_BEHIND * len(candidates(level, ())):
            faults.append(f"the rows that fit are more than {MOST_BEHIND} behind on {name}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(sys.argv[1:])
