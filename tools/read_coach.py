"""Print whole tips and reviews with their boards, to be read as a player would."""

import argparse
from itertools import cycle
from pathlib import Path
from random import Random
from textwrap import fill

from game.app.coach.pages import Marks
from game.app.coach.review import lesson, review
from game.app.coach.tips import next_tip, why
from game.app.text.language import Language
from game.rules import LEVELS
from game.steps import finish
from tests.solver.brute import played
from tests.solver.human_games import human_game

TEXTS = Path(__file__).parents[1] / "static" / "text"
LONGEST_RUN = 5  # tips on one board
GAMES = 2  # to choose each board from, so that the rare techniques turn up


def all_tips(level, history):
    """The tips that a player gets by asking until there is no new one."""
    told = frozenset()
    while True:
        tip = finish(next_tip(level, history, Marks(), told, ()))
        yield tip
        if not tip.tells:
            return
        told |= tip.tells


def pegs(say, row):
    return " ".join(f"{say(f'colour.{peg.name.lower()}') if peg else '-':<8}" for peg in row)


def print_board(say, level, history):
    print(f"{say(f'level.{level.name}')}: {pegs(say, level.palette)}")
    print(say("fact.limit", most=say(f"times.{level.max_repeats}").lower()))
    for number, (row, hint) in enumerate(history, 1):
        black, white = say("black.count", n=hint.exact), say("term.whites", n=hint.misplaced)
        print(f"  {number:>2}  {pegs(say, row)}  {black}, {white}")


def print_tip(say, tip):
    print(f"[{say.say(tip.title)}]")
    for number, page in enumerate(tip.pages, 1):
        print(f"  {number}. {say.say(*page.sentences, page.question)}")
        if page.supposed:
            print(f"     ({say.say(page.supposed)})")
        if page.known:
            print(f"     ({say('coach.known')} {'; '.join(say.say(k.text) for k in page.known)})")


def example(technique, level, secret, *rows):
    """For the docs: the first tip of this technique, with pegs as letters."""
    level, say = LEVELS[level], Language.read(TEXTS, "en")
    tips = all_tips(level, played(level, secret, *rows))
    for page in next(tip for tip in tips if tip.title.key == f"technique.{technique}").pages:
        print(fill(say.say(*page.sentences), 96, subsequent_indent="  "))
        if page.known:
            print(f"  ({'; '.join(say.say(known.text) for known in page.known)})")


def with_earlier_tips(level, history):
    """Each tip that teaches something, after the earlier tips that it rests on."""
    told, resting = frozenset(), {}
    tips = [tip for tip in all_tips(level, history) if tip.tells]
    pages = [[page.sentences for page in tip.pages] for tip in tips]
    for number, tip in enumerate(tips):
        resting[number] = {number}
        for facts in {known.facts for page in tip.pages for known in page.known} - {None}:
            for earlier in finish(why(level, history, told, facts)):
                resting[number] |= resting[pages.index([page.sentences for page in earlier.pages])]
        told |= tip.tells
        yield [tips[each] for each in sorted(resting[number])]


def print_tips(say, count, seed):
    """From all levels in turn, each time up to the technique that has been seen the least."""
    rng, seen = Random(seed), []
    for number, level in enumerate(cycle(LEVELS.values())):
        if len(seen) >= count:
            return
        games = [human_game(level, seed + GAMES * number + n).history for n in range(GAMES)]
        runs = [
            (rows[:end], tips)
            for rows in games
            for end in range(1, len(rows))
            for tips in with_earlier_tips(level, rows[:end])
            if len(tips) <= min(LONGEST_RUN, count - len(seen))
        ]
        rng.shuffle(runs)
        for history, tips in sorted(
            runs, key=lambda run: (seen.count(run[1][-1].title), len(run[1]) > 2)
        )[:1]:
            print()
            print_board(say, level, history)
            for tip in tips:
                seen.append(tip.title)
                print(f"=== Tip {len(seen)} ===")
                print_tip(say, tip)


def print_reviews(say, count, seed):
    for number, level in zip(range(1, count + 1), cycle(LEVELS.values())):
        history = human_game(level, seed + 1000 + number).history
        print(f"\n=== Review {number} ===")
        print_board(say, level, history)
        print(say.say(finish(lesson(level, history)).sentence))
        for row, card in enumerate(finish(review(level, history)), 1):
            print(f"  {row}. [{card.mark}] {say.say(card.heading)} ({card.before} → {card.after})")
            print(f"     {say.say(*card.sentences)}")
            if card.better:
                print(f"     → {pegs(say, card.better)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=sorted(file.stem for file in TEXTS.glob("*.json")))
    parser.add_argument("--tips", type=int, default=40)
    parser.add_argument("--reviews", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    say = Language.read(TEXTS, args.language)
    print_tips(say, args.tips, args.seed)
    print_reviews(say, args.reviews, args.seed)


if __name__ == "__main__":
    main()
