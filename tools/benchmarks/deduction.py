"""How far the named steps get on seeded, human-like games, and how long the next step takes."""

import argparse
from statistics import median
from time import process_time

from game.rules import LEVELS
from game.rules.levels import most_times
from game.solver import deduce
from game.solver.codes.table import full_rows
from game.solver.deduction.facts import by_the_rules
from game.solver.deduction.reasoner import reasoner_for
from game.steps import finish
from tests.solver.human_games import human_positions


def impossible_values(position):
    """How many colours at a place, and counts of a colour, no code that fits has."""
    level, _, codes = position
    table, holders = full_rows(level), []
    for colour in level.palette:
        at_least = table.at_least[colour]
        holders += table.at[colour]
        holders += [at_least[n] & ~at_least[n + 1] for n in range(most_times(level) + 1)]
    return sum(not codes & some for some in holders)


def step_times(level, history):
    """Seconds for each step when it is asked for afresh, and for finding that none is left."""
    known = by_the_rules(level)
    while True:
        start = process_time()
        step = finish(finish(reasoner_for(level, history)).next_step(known))
        yield process_time() - start
        if step is None:
            return
        known = step.after


def measure(level, games):
    impossible = found = lone = solved = 0
    histories, times = list(human_positions(level, games)), []
    for history in histories:
        position, steps = finish(reasoner_for(level, history)).position, deduce(level, history)
        not_at = sum(len(step.not_at) for step in steps)
        impossible += impossible_values(position)
        found += not_at + sum(len(step.not_times) for step in steps)
        lone += position.size == 1
        solved += not_at == level.pegs * (level.colours - 1)
        times += step_times(level, history)
    return (
        f"| {level.name.title()} | {len(histories)} | {found / impossible:.1%} "
        f"| {solved} of {lone} "
        f"| {1000 * median(times):.1f} ms | {1000 * max(times):.0f} ms |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="on each level")
    games = parser.parse_args().games
    print("| Level | Positions | Ruled out | Solved | Median step | Slowest step |")
    print("|---|---|---|---|---|---|")
    for level in LEVELS.values():
        print(measure(level, games), flush=True)


if __name__ == "__main__":
    main()
