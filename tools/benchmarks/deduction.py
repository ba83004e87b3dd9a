"""How far the named steps get on seeded, human-like games, and how much work a tip takes."""

import argparse
from math import inf
from statistics import median

from game.app.coach.tips import way
from game.rules import LEVELS
from game.rules.levels import most_times
from game.solver import deduce
from game.solver.codes.position import positions
from game.solver.codes.table import full_rows
from game.steps import finish
from tests.solver.human_games import human_game, human_positions

# The targets for the median and the 90th percentile.
MOST_WORK = {"easy": (7, 10), "medium": (10, 16), "hard": (15, 28), "extreme": (22, 50)}
LONG_LIST = 4  # cases


def impossible_values(position):
    """How many colours at a place, and counts of a colour, no code that fits has."""
    level, _, codes = position
    table, holders = full_rows(level), []
    for colour in level.palette:
        at_least = table.at_least[colour]
        holders += table.at[colour]
        holders += [at_least[n] & ~at_least[n + 1] for n in range(most_times(level) + 1)]
    return sum(not codes & some for some in holders)


def reach(level, games):
    impossible = found = lone = solved = 0
    histories = list(human_positions(level, games))
    for history in histories:
        position, steps = finish(positions(level, history))[-1], deduce(level, history)
        not_at = sum(len(step.not_at) for step in steps)
        impossible += impossible_values(position)
        found += not_at + sum(len(step.not_times) for step in steps)
        lone += position.size == 1
        solved += not_at == level.pegs * (level.colours - 1)
    return f"{len(histories)} | {found / impossible:.1%} | {solved} of {lone}"


def ways_to_the_code(level, games):
    """The way from where each game first had one code left."""
    ways = []
    for seed in range(games):
        game = human_game(level, seed)
        path = finish(positions(level, game.history[: len(game.rows) - game.won]))
        lone = [position.history for position in path if position.size == 1]
        ways += [finish(way(level, history)) for history in lone[:1]]
    return ways


def median_and_high(ways):
    """The median work and the 90th percentile. A way that proves nothing counts as endless."""
    work = sorted(each.work if each.is_proof else inf for each in ways)
    return median(work), work[len(work) * 9 // 10]


def has_long_list(found):
    return any(page.table and len(page.table.cases) > LONG_LIST for page in found.pages)


def work(level, games):
    ways, target = ways_to_the_code(level, games), MOST_WORK[level.name]
    middle, high = median_and_high(ways)
    verdict = "" if middle <= target[0] and high <= target[1] else " (missed)"
    return (
        f"{len(ways)} | {middle:g} / {high}{verdict} | {target[0]} / {target[1]} "
        f"| {sum(map(has_long_list, ways))} | {sum(not each.is_proof for each in ways)}"
    )


def print_table(heads, measure, games):
    print(f"| Level | {' | '.join(heads)} |\n|---|{'---|' * len(heads)}")
    for level in LEVELS.values():
        print(f"| {level.name.title()} | {measure(level, games)} |", flush=True)
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="on each level")
    games = parser.parse_args().games
    heads = ["Work, median / 90th percentile", "At most", "Lists of over 4", "Not proved"]
    print_table(["Positions", *heads], work, games)
    print_table(["Positions", "Ruled out", "Solved"], reach, games)


if __name__ == "__main__":
    main()
