"""Print tips, reviews and puzzles with their boards, to be read as a player would.

python -m tools.read_coach sv                     # 40 tips and 10 reviews, in Swedish
python -m tools.read_coach en --puzzles 20        # puzzles of all grades, shuffled, unanswered
python -m tools.read_coach en --puzzles 20 --key  # the same, with stars, code and solution
"""

import argparse
from itertools import cycle, islice
from pathlib import Path
from random import Random
from textwrap import fill

from game.app.coach.review import review
from game.app.coach.telling import wording
from game.app.coach.tips import way
from game.app.playing.sizes import read_level
from game.app.playing.titles import level_name
from game.app.text.language import Language
from game.app.text.phrases import hint_in_words, rows_named, size_rule
from game.rules import LEVELS, Hint
from game.solver import make_puzzle
from game.solver.deduction.planning import techniques_up_to
from game.solver.deduction.stars import STARS, usual_stars
from game.steps import finish
from tests.solver.brute import played
from tests.solver.human_games import human_game

TEXTS = Path(__file__).parents[1] / "static" / "text"


def pegs(say, row):
    return " ".join(f"{say('board.colour', colour=peg) if peg else '-':<8}" for peg in row)


def print_board(say, level, history):
    print(f"{say.say(level_name(level))}: {say('board.pegs', pegs=list(level.palette))}.", end=" ")
    print(f"{say.say(size_rule('puzzle.start', level))}.")
    for number, (row, hint) in enumerate(history, 1):
        print(f"  {number:>2}  {pegs(say, row)}  {say.say(hint_in_words(hint))}")


def print_picture(say, page):
    """Marked pegs are in brackets, and guessed ones have a question mark."""

    def name(peg):
        return say("board.colour", colour=peg)[:3] if peg else "-"

    if page.table:
        for place, peg in sorted(page.table.crosses):
            print(f"       ✕ {place}: {name(peg)}")
        for pegs, marked, is_struck, would in page.table.cases:
            shown = [
                f"[{name(p)}]" if n in marked else f" {name(p)} " for n, p in enumerate(pegs, 1)
            ]
            hint = "●" * would.exact + "○" * would.misplaced if type(would) is Hint else would
            print(f"       {'✗' if is_struck else ' '} {''.join(shown)} {hint or ''}")
    elif page.pencil:
        both = zip(page.pencil.known, page.pencil.guessed, strict=True)
        print("       ✎", *(f"{name(guess)}?" if guess else name(known) for known, guess in both))


def print_way(say, steps):
    number = 0
    for step in steps:
        for page in step.pages:
            number += 1
            print(
                f"  {number:>2}. [{say.say(page.title or step.title)}] {say.say(*page.sentences)}"
            )
            print_picture(say, page)


def print_in_short(say, found):
    for number, line in enumerate(found.in_short, 1):
        rows = say.say(rows_named(line.rows)) if line.rows else ""
        print(f"  ({number}) {say.say(line.sentence)} {rows}")


def example(technique, level, secret, *rows):
    """For the docs: the first step of this technique, as it is read without its pictures."""
    level, say = LEVELS[level], Language.read(TEXTS, "en")
    allowed = techniques_up_to(technique)
    steps = finish(way(level, played(level, secret, *rows), techniques=allowed)).steps
    for page in next(step for step in steps if step.title == wording(technique)[0]).pages:
        print(fill(say.say(*page.sentences), 96, subsequent_indent="  "))
        for sentence in page.in_words:
            print(f"  {say.say(sentence)}")


def print_tips(say, count, seed, levels):
    """From the levels in turn. Every other round is from the end of a game, and the rest midway."""
    for number, level in zip(range(count), cycle(levels)):
        history = human_game(level, seed + number).history[:-1]
        if number // len(levels) % 2:
            history = history[: (len(history) + 1) // 2]
        print(f"\n=== Tip {number + 1} ===")
        print_board(say, level, history)
        found = finish(way(level, history))
        print_way(say, found.steps)
        print_in_short(say, found)


def print_puzzles(say, count, seed, levels, with_key):
    """Equally many of each grade, in shuffled order. The same seed gives the same puzzles."""
    rng = Random(seed)
    offered = [stars for stars in STARS if any(stars in usual_stars(each) for each in levels)]
    grades = list(islice(cycle(offered), count))
    rng.shuffle(grades)
    for number, stars in enumerate(grades, 1):
        level = rng.choice([each for each in levels if stars in usual_stars(each)])
        history = make_puzzle(level, stars, rng)
        print(f"\n=== Puzzle {number} ===")
        print_board(say, level, history)
        if with_key:
            found = finish(way(level, history))
            print(f"  {'★' * stars} work {found.work}: {pegs(say, found.row)}")
            print_in_short(say, found)
            print_way(say, found.steps)


def print_reviews(say, count, seed, levels):
    for number, level in zip(range(1, count + 1), cycle(levels)):
        history = human_game(level, seed + 1000 + number).history
        print(f"\n=== Review {number} ===")
        print_board(say, level, history)
        cards, lesson = finish(review(level, history))
        print(say.say(lesson and lesson.sentence))
        for row, card in enumerate(cards, 1):
            heading = say.say(card.verdict.heading)
            print(f"  {row}. [{card.mark}] {heading} ({card.before} → {card.after})")
            print(f"     {say.say(*card.sentences)}")
            if card.verdict.better:
                print(f"     → {pegs(say, card.verdict.better)}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("language", choices=sorted(file.stem for file in TEXTS.glob("*.json")))
    parser.add_argument("--tips", type=int, default=40)
    parser.add_argument("--reviews", type=int, default=10)
    parser.add_argument("--puzzles", type=int, default=0, help="print these and nothing else")
    parser.add_argument("--key", action="store_true", help="with the puzzles' stars and solutions")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--levels", nargs="+", type=read_level, default=list(LEVELS.values()))
    args = parser.parse_args()
    say = Language.read(TEXTS, args.language)
    if all(level.has_digits for level in args.levels):
        say = say.with_digits()
    if args.puzzles:
        print_puzzles(say, args.puzzles, args.seed, args.levels, args.key)
        return
    print_tips(say, args.tips, args.seed, args.levels)
    print_reviews(say, args.reviews, args.seed, args.levels)


if __name__ == "__main__":
    main()
