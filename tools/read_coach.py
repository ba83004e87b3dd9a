"""Print whole tips and reviews with their boards, to be read as a player would."""

import argparse
from itertools import cycle
from pathlib import Path
from random import Random
from textwrap import fill

from game.app.words.coach.pages import Marks
from game.app.words.coach.review import lesson, review
from game.app.words.coach.tips import next_tip
from game.app.words.language import Language
from game.rules import LEVELS
from game.steps import finish
from tests.solver.brute import played
from tests.solver.human_games import human_game

TEXTS = Path(__file__).parents[1] / "static" / "text"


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


def print_tips(say, count, seed):
    """From all levels in turn, each time of the technique that has been seen the least."""
    rng, seen = Random(seed), []
    for number, level in zip(range(1, count + 1), cycle(LEVELS.values())):
        rows = human_game(level, seed + number).history
        boards = [rows[:end] for end in range(1, max(2, len(rows)))]
        tips = [(board, tip) for board in boards for tip in all_tips(level, board)]
        history, tip = min(tips, key=lambda pair: (seen.count(pair[1].title.key), rng.random()))
        seen += [tip.title.key] * (1 if tip.tells else 3)  # A closing tip has less to read.
        print(f"\n=== Tip {number} ===")
        print_board(say, level, history)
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
