"""What is worth finding out next."""

from enum import Enum
from typing import NamedTuple

from game.rules import Colour
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows


class Topic(Enum):
    UNTRIED = "untried"  # the colours are in no row, and each may or may not be in the code
    WHETHER = "whether"  # the colour may or may not be in the code
    HOW_MANY = "how_many"  # the colour is in the code, but how often is open
    WHERE = "where"  # the colour is in the code, but where is open
    ONE_LEFT = "one_left"  # only one code fits


class Question(NamedTuple):
    topic: Topic
    colours: tuple[Colour, ...] = ()


def open_question(position: Position) -> Question:
    """Colours before numbers before places, and the most even doubt first."""
    level, history, codes = position
    if position.size == 1:
        return Question(Topic.ONE_LEFT)
    table, size = full_rows(level), position.size

    def doubt(sets: list[int]) -> int:
        counts = ((codes & bits).bit_count() for bits in sets)
        return max(min(count, size - count) for count in counts)

    whether = {colour: doubt(table.at_least[colour][1:2]) for colour in level.palette}
    tried = {peg for row, _ in history for peg in row}
    if untried := tuple(colour for colour in whether if whether[colour] and colour not in tried):
        return Question(Topic.UNTRIED, untried)
    topic, doubts = Topic.WHETHER, whether
    if not any(doubts.values()):
        topic, doubts = Topic.HOW_MANY, {c: doubt(table.at_least[c][2:]) for c in level.palette}
    if not any(doubts.values()):
        topic, doubts = Topic.WHERE, {c: doubt(table.at[c]) for c in level.palette}
    return Question(topic, (max(doubts, key=doubts.__getitem__),))
