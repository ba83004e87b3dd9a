"""Writing and reading the link to an own board.

#board=4-6-1/1234.12/25x1.01 has 4 pegs, 6 colours and at most 1 peg of a colour. Its first row is
the colours 1, 2, 3 and 4, with 1 exact and 2 misplaced. An x is a blank.

Version 2 adds to that form. The size may name its symbols, as in 3-d123456789-1 or 4-cRYBGKW-4,
and named colours are written as their letters. An x as the second count, as in 841.0x, says that
only exact pegs are told.
"""

import re

from game.app.playing.boards import OwnBoard, check_turn, span_or_list
from game.app.playing.notation import by_number, letters_of
from game.app.playing.sizes import Size
from game.app.text.errors import Unreadable
from game.rules import Hint, History, Level, Row, Symbol
from game.rules.scoring import EXACT_ONLY, OFFICIAL_SCORING

# Text that a chat app may add after the last row: parameters such as "&ref=1", and punctuation.
# A "?" with a hint after it, as in "12?4.11", is a mistyped peg and not a parameter.
_PARAMETERS = r"(?s)[&?#](?![^=]*\.[0-9]).*"
_TAIL = r"[^0-9a-z/][^0-9/]*$"


def board_link(board: OwnBoard) -> str:
    level, size = board.level, Size.of(board.level)
    signs = {peg: sign for sign, peg in _pegs(level, has_letters=bool(size.symbols)).items()}
    turns = (
        f"/{''.join(map(signs.__getitem__, row))}.{exact}"
        + (str(misplaced) if level.scoring.tells_misplaced else "x")
        for row, (exact, misplaced) in board.history
    )
    # The rows show the scoring, so the size need not, unless there are none.
    scoring = OFFICIAL_SCORING if board.history else level.scoring
    return f"#board={size._replace(rows=None, scoring=scoring).name}{''.join(turns)}"


def read_board(text: str) -> tuple[Level, History]:
    """Read the part of a link after "board=", in lower case. Raises Unreadable, with the cause."""
    name, *words = re.sub(rf"{_TAIL}|\s", "", re.sub(_PARAMETERS, "", text)).split("/")
    size, words = Size.read(name), list(filter(None, words))
    if not size or size.rows is not None:
        raise Unreadable("board-size")
    if words and re.search(r"\.[0-9]x$", words[0]):
        size = size._replace(scoring=EXACT_ONLY)
    level = size.level()
    if len(words) > level.rows:
        raise Unreadable("board-rows", most=level.rows)
    history: History = ()
    for number, word in enumerate(words, 1):
        try:
            history += (_turn(level, _pegs(level, has_letters="c" in name), word),)
        except Unreadable as error:
            raise Unreadable("board-row", row=number, why=error.cause) from error
    return level, history


def _turn(level: Level, pegs: dict[str, Symbol | None], word: str) -> tuple[Row, Hint]:
    """Read one row with its hint, such as "1234.12"."""
    (signs, _, counts), of = word.partition("."), ".digits" if level.has_digits else ""
    by_sign = {sign.lower(): peg for sign, peg in pegs.items()}
    if wrong := [sign for sign in signs if sign not in by_sign]:
        raise Unreadable(f"turn-peg{of}", sign=wrong[0], signs=span_or_list(list(pegs)[:-1]))
    if len(signs) != level.pegs:
        raise Unreadable(f"turn-length{of}", n=len(signs), pegs=level.pegs)
    if not re.fullmatch("[0-9][0-9x]", counts):
        raise Unreadable("turn-hint")
    if counts.endswith("x") == level.scoring.tells_misplaced:
        raise Unreadable("turn-scoring")
    turn = tuple(map(by_sign.__getitem__, signs)), Hint(*map(int, counts.replace("x", "0")))
    check_turn(level, *turn)
    return turn


def _pegs(level: Level, has_letters: bool) -> dict[str, Symbol | None]:
    """Return the pegs by the characters that stand for them in a link. The blank is last."""
    by_letter = {letters_of((symbol,)): symbol for symbol in level.palette}
    return {**(by_letter if has_letters else by_number(level.palette)), "x": None}
