"""Looking back on a game: each row's verdict and what came of it, how it went, and one lesson."""

from collections.abc import Collection
from itertools import pairwise
from typing import Literal, NamedTuple

from game.app.coach.verdicts import Verdict, verdict
from game.app.text.language import Message, message
from game.rules import History, Level
from game.solver.codes.position import Position, positions
from game.solver.judging.standard import Mark
from game.steps import Steps

# A hint is lucky if it leaves this many times fewer codes than usual, and unlucky the other way.
LUCKY, UNLUCKY = 4, 2
NOTABLE = 3  # codes more or fewer than usual
LONG_SHOT_FROM = 10  # codes
IN_WORDS = 10  # the highest number that is spelt out


class RowCard(NamedTuple):
    verdict: Verdict  # just as before the row was played
    outcome: Message | None  # the win, or luck that is worth a word
    won: bool
    before: int  # codes that fitted
    after: int

    @property
    def mark(self) -> Mark | Literal["win"]:
        """Luck changes no mark, so a weak row that won stays weak."""
        return "win" if self.won and self.verdict.mark == "good" else self.verdict.mark

    @property
    def sentences(self) -> tuple[Message, ...]:
        return (*self.verdict.sentences, self.outcome) if self.outcome else self.verdict.sentences


class Lesson(NamedTuple):
    row: int  # from 1
    sentence: Message


class Review(NamedTuple):
    cards: tuple[RowCard, ...]
    summary: Message | None  # None if no row was played
    lesson: Lesson | None  # None if no row was weak

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(card.mark for card in self.cards)


def review(level: Level, history: History, coached: Collection[int] = ()) -> Steps[Review]:
    """`coached` are the numbers, from 1, of the rows that the coach chose. They earn no praise."""
    cards = []
    for before, after in pairwise((yield from positions(level, history))):
        row, hint = after.history[-1]
        judged, won = (yield from verdict(before, row)), hint.exact == level.pegs
        yield
        outcome = _win(before) if won else _luck(before, after)
        cards.append(RowCard(judged, outcome, won, before.size, after.size))
    if not cards:
        return Review((), None, None)
    own = [card for number, card in enumerate(cards, 1) if number not in coached]
    return Review(tuple(cards), _summary(cards, own), _lesson(cards))


def _win(before: Position) -> Message:
    key = "outcome.long-shot" if before.size >= LONG_SHOT_FROM else "outcome.won"
    return message(key, n=before.size)


def _luck(before: Position, after: Position) -> Message | None:
    sizes = before.sizes(after.history[-1][0])
    usual = sum(size * size for size in sizes) / before.size
    if not after.rows_left or abs(after.size - usual) < NOTABLE:
        return None
    if after.size * LUCKY <= usual:
        return message("outcome.lucky")
    return message("outcome.unlucky") if after.size >= UNLUCKY * usual else None


def _summary(cards: list[RowCard], own: list[RowCard]) -> Message:
    good, won = sum(card.verdict.mark == "good" for card in own), cards[-1].won
    if not own:
        return message("summary.coached")
    if won and len(cards) == 1:
        return message("summary.first-row")
    if not good:
        return message("summary.tough")
    if good == len(cards):
        return message("summary.flawless" if won else "summary.flawless.unwon", n=good)
    if good == len(own):
        return message("summary.flawless.own", n=good)
    count, rows = (message(f"number.{n}") if len(own) <= IN_WORDS else n for n in (good, len(own)))
    key = "summary.count" if len(own) == len(cards) else "summary.count.own"
    return message(key, n=good, good=count, rows=rows)


def _lesson(cards: list[RowCard]) -> Lesson | None:
    """The worst row, and of equally bad ones the first."""
    weak = {n: card.verdict for n, card in enumerate(cards, 1) if card.verdict.mark != "good"}
    if not weak:
        return None
    row = max(weak, key=lambda n: (weak[n].mark == "mistake", weak[n].cost))
    if weak[row].cause == "missed":  # What matters is how early the code could be known.
        row = next(n for n in weak if weak[n].cause == "missed")
    return Lesson(row, message(f"takeaway.{weak[row].cause}", row=row))
