"""Looking back on a game: each row's verdict and what came of it, and one lesson."""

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
NOTABLE = 3  # luck must also leave at least this many codes more or fewer than usual
LONG_SHOT_FROM = 10  # a win among this many codes or more is called a long shot


class RowCard(NamedTuple):
    """What the review says of one row."""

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
    """The weak row that a game's ending points to."""

    row: int  # from 1
    sentence: Message


class Review(NamedTuple):
    cards: tuple[RowCard, ...]
    lesson: Lesson | None  # None if no row was weak

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(card.mark for card in self.cards)


def review(level: Level, history: History) -> Steps[Review]:
    """Judge each row of a game, and pick the one that has the most to teach."""
    cards = []
    for before, after in pairwise((yield from positions(level, history))):
        row, hint = after.history[-1]
        judged, won = (yield from verdict(before, row)), hint.exact == level.pegs
        yield
        outcome = _win(before) if won else _luck(before, after)
        cards.append(RowCard(judged, outcome, won, before.size, after.size))
    return Review(tuple(cards), _lesson(cards))


def _win(before: Position) -> Message:
    key = "outcome.long-shot" if before.size >= LONG_SHOT_FROM else "outcome.won"
    return message(key, n=before.size)


def _luck(before: Position, after: Position) -> Message | None:
    """Say so if the hint left far fewer codes than the row usually does, or far more."""
    sizes = before.sizes(after.history[-1][0])
    usual = sum(size * size for size in sizes) / before.size
    if not after.rows_left or abs(after.size - usual) < NOTABLE:
        return None
    if after.size * LUCKY <= usual:
        return message("outcome.lucky")
    return message("outcome.unlucky") if after.size >= UNLUCKY * usual else None


def _lesson(cards: list[RowCard]) -> Lesson | None:
    """The worst row, and of equally bad ones the first."""
    weak = {n: card.verdict for n, card in enumerate(cards, 1) if card.verdict.mark != "good"}
    if not weak:
        return None
    row = max(weak, key=lambda n: (weak[n].mark == "mistake", weak[n].cost))
    if weak[row].cause == "missed":  # What matters is how early the code could be known.
        row = next(n for n in weak if weak[n].cause == "missed")
    return Lesson(row, message(f"takeaway.{weak[row].cause}", row=row))
