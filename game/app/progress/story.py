"""The story of a finished game: its review, the coach's game, and the best thing that happened."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.app.coach.review import LONG_SHOT_FROM, Review, RowCard, review
from game.app.playing.play import Play
from game.app.progress.judged import coachs_game, is_quicker
from game.app.text.language import Message, message
from game.rules import Game
from game.steps import Steps

_CLOSE = 3  # A lost game was close if no more codes than this were left.
_FEW = 12  # With more codes left than this, a loss does not say "only".
_MANY_TO_SETTLE = 8  # Getting from this many codes to one in a single row is worth a word.
_SHARP = 8  # A row that leaves an eighth of the codes, or fewer, is worth a word.
_ROWS_FOR_A_COMEBACK = 3  # Good rows in a run, from a mistake to the win.


class Story(NamedTuple):
    review: Review
    coachs: Game  # The coach's game with the same code.
    sentence: Message
    beats_the_coach: bool
    was_close: bool  # It was lost with only a few codes left.

    @property
    def left(self) -> tuple[int, ...]:
        """How many codes fitted at the start, and after each row."""
        cards = self.review.cards
        return (cards[0].before, *(card.after for card in cards)) if cards else ()


def story_of(play: Play) -> Steps[Story]:
    found = yield from review(play.level, play.game.history)
    coachs = yield from coachs_game(play.game)
    if not found.cards:
        sentence = message("result.gave-up")
    elif play.game.won:
        sentence = next(_highlights(play, found.cards, coachs))
    else:
        sentence = _how_close(play, found.cards)
    was_close = play.game.lost and found.cards[-1].after <= _CLOSE
    is_ahead = not play.assisted and is_quicker(play.game, coachs)
    return Story(found, coachs, sentence, is_ahead, was_close)


def _highlights(play: Play, cards: Sequence[RowCard], coachs: Game) -> Iterator[Message]:
    """Yield the good things that happened in a win, the rarest first. There is always one.

    The player gets no credit for a row that the coach showed, and the coach none for any other.
    """
    *earlier, last = cards
    is_own_win = len(cards) not in play.shown
    if play.shown >= set(range(1, len(cards) + 1)) and play.game == coachs:
        yield message("story.coached")
    if not earlier:
        yield message("story.first-row", n=last.before)
    if is_own_win and last.before >= LONG_SHOT_FROM:
        yield message("story.long-shot", n=last.before)
    if not play.game.rows_left:
        yield message("story.last-row")
    if not play.shown:
        yield from _feats(cards)
    row = _told_the_most(earlier)
    best = earlier[row - 1]
    if best.outcome == message("outcome.lucky"):
        yield message("story.lucky-hints", row=row, n=best.after, before=best.before)
    told = message("story.told-most", row=row, n=best.after, before=best.before)
    if row > 1 and best.mark == "good" and best.before >= _SHARP * best.after:
        yield told
    if is_own_win and last.before == 1 < earlier[-1].before:
        yield message("story.at-once", row=len(earlier))
    if is_own_win and last.before > 1:
        yield message("story.picked", n=last.before)
    yield told


def _feats(cards: Sequence[RowCard]) -> Iterator[Message]:
    """Yield what the player did unusually well."""
    *earlier, last = cards
    weak = [row for row, card in enumerate(cards, 1) if card.verdict.mark != "good"]
    good = len(cards) - max(weak, default=0)
    if weak and cards[weak[-1] - 1].mark == "mistake" and good >= _ROWS_FOR_A_COMEBACK:
        yield message("story.comeback", n=good)
    if last.before == 1 and earlier[-1].before >= _MANY_TO_SETTLE:
        yield message("story.settled", row=len(earlier), n=earlier[-1].before)
    if len(earlier) > 1 and earlier[-1].verdict.cause == "test" and last.before == 1:
        yield message("story.test", row=len(earlier))


def _told_the_most(cards: Sequence[RowCard]) -> int:
    """Return the row, from 1, that left the smallest part of the codes before it."""
    return min(range(len(cards)), key=lambda at: cards[at].after / cards[at].before) + 1


def _how_close(play: Play, cards: Sequence[RowCard]) -> Message:
    start, left = cards[0].before, cards[-1].after
    if left > _FEW:
        return message("story.narrowed", before=start, n=left)
    is_blameless = all(card.mark == "good" for card in cards) and not play.gave_up
    return message("story.unlucky" if is_blameless else "story.close", n=left)
