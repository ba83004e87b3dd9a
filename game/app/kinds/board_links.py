"""Writing and reading the link to an own board.

#board=4-6-1/1234.12/25x1.01 has 4 pegs, 6 colours and at most 1 peg of a colour. Its first row is
the colours 1, 2, 3 and 4, with 1 exact and 2 misplaced. An x is a blank.
"""

import re

from game.app.playing.boards import OwnBoard, check_turn
from game.app.playing.notation import by_number
from game.app.playing.sizes import Size
from game.app.text.errors import Unreadable
from game.rules import Hint, History, Level, Row, Symbol

# Text that a chat app may add after the last row: parameters such as "&ref=1", and punctuation.
# A "?" with a hint after it, as in "12?4.11", is a mistyped peg and not a parameter.
_PARAMETERS = r"(?s)[&?#](?![^=]*\.[0-9]).*"
_TAIL = r"[^0-9a-z/][^0-9/]*$"


def board_link(board: OwnBoard) -> str:
    level, signs = board.level, {peg: sign for sign, peg in _pegs(board.level).items()}
    turns = (f"/{''.join(map(signs.__getitem__, row))}.{a}{b}" for row, (a, b) in board.history)
    return f"#board={Size.of(level)._replace(rows=None).name}{''.join(turns)}"


def read_board(text: str) -> tuple[Level, History]:
    """Read the part of a link after "board=". Raises Unreadable, with the cause."""
    name, *words = re.sub(rf"{_TAIL}|\s", "", re.sub(_PARAMETERS, "", text)).split("/")
    size = Size.read(name)
    if not size or size.rows is not None:
        raise Unreadable("board-size")
    level, words = size.level(), list(filter(None, words))
    if len(words) > level.rows:
        raise Unreadable("board-rows", most=level.rows)
    history: History = ()
    for number, word in enumerate(words, 1):
        try:
            history += (_turn(level, word),)
        except Unreadable as error:
            raise Unreadable("board-row", row=number, why=error.cause) from error
    return level, history


def _turn(level: Level, word: str) -> tuple[Row, Hint]:
    """Read one row with its hint, such as "1234.12"."""
    (signs, _, counts), pegs = word.partition("."), _pegs(level)
    if wrong := [sign for sign in signs if sign not in pegs]:
        numbers = by_number(level.palette)
        raise Unreadable("turn-peg", sign=wrong[0], first=min(numbers), last=max(numbers))
    if len(signs) != level.pegs:
        raise Unreadable("turn-length", n=len(signs), pegs=level.pegs)
    if not re.fullmatch("[0-9]{2}", counts):
        raise Unreadable("turn-hint")
    turn = tuple(map(pegs.__getitem__, signs)), Hint(*map(int, counts))
    check_turn(*turn)
    return turn


def _pegs(level: Level) -> dict[str, Symbol | None]:
    """Return the pegs by the characters that stand for them in a link."""
    return {**by_number(level.palette), "x": None}
