"""Play every secret of every level: python3 -m tools.benchmarks.strength [LEVEL ...]"""

import sys
import time
from collections import Counter
from collections.abc import Iterator

from game.rules import LEVELS, Hint, History, Level, score
from game.solver import candidates, suggest
from game.solver.suggestions.par import TOTALS

CLASSIC = Level("classic", pegs=4, colours=6, rows=10, max_repeats=4)
PLAYED = {**LEVELS, "classic": CLASSIC}
REFERENCES = {
    "easy": "optimum 196",
    "medium": "optimum 1,435",
    "hard": "entropy over all rows 71,523",
    "extreme": "entropy over all rows 635,387",
    "classic": "optimum 5,625 (Koyama and Lai), Knuth 5,801",
}


def game_lengths(level: Level, history: History = ()) -> Iterator[int]:
    """The rows that the coach needs for each secret. Games that begin alike share the work."""
    row = suggest(level, history)
    for hint in sorted({score(secret, row) for secret in candidates(level, history)}):
        if hint == Hint(level.pegs, 0):
            yield len(history) + 1
        else:
            yield from game_lengths(level, (*history, (row, hint)))


def play(level: Level) -> int:
    """Print the level's figures, with progress on stderr, and return its total."""
    secrets, started = len(candidates(level, ())), time.monotonic()
    lengths: Counter[int] = Counter()
    for played, length in enumerate(game_lengths(level), 1):
        lengths[length] += 1
        if played % max(1, secrets // 100) == 0:
            print(f"\r{level.name}: {played:,} of {secrets:,}", end="", file=sys.stderr, flush=True)
    print(f"\r{'':40}\r", end="", file=sys.stderr, flush=True)
    total = sum(lengths.elements())
    print(
        f"{level.name:8}{total:8,} rows, {total / secrets:.3f} a game, at most {max(lengths)}, "
        f"in {time.monotonic() - started:.0f} s; {REFERENCES[level.name]}",
        flush=True,
    )
    return total


def main(names: list[str]) -> None:
    if not set(names) <= set(PLAYED):
        sys.exit(f"usage: python3 -m tools.benchmarks.strength [{' | '.join(PLAYED)} ...]")
    totals = {name: play(PLAYED[name]) for name in names or PLAYED}
    if stale := [name for name, total in totals.items() if TOTALS.get(name, total) != total]:
        sys.exit(f"game/solver/suggestions/par.py has other totals for {', '.join(stale)}")


if __name__ == "__main__":
    main(sys.argv[1:])
