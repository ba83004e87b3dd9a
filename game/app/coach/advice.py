"""What the coach thinks of the row that is about to be played."""

from game.app.coach.pages import Advice
from game.app.coach.verdicts import suggested_test, verdict
from game.rules import History, Level, Row
from game.solver.codes.position import positions
from game.steps import Steps


def advice(level: Level, history: History, row: Row) -> Steps[Advice]:
    """Judge the row as the review will, and add a test row if one is worth playing."""
    position = (yield from positions(level, history))[-1]
    judged, test = (yield from verdict(position, row)), (yield from suggested_test(position))
    # The check itself says which rows it does not fit.
    sentences = judged.sentences[1:] if judged.unfit else judged.sentences
    return Advice(row, judged.mark, judged.heading, sentences, test and test.row)
