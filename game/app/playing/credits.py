"""Which pegs of a row earned its hint. The player is shown this once the secret is known."""

from itertools import product
from typing import NamedTuple

from game.app.text.language import Message, message
from game.rules import Code, Row
from game.rules.scoring import OFFICIAL_SCORING, Scoring


class Credits(NamedTuple):
    """What each peg of the row and of the secret counted as: "exact", "misplaced" or "none"."""

    row: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()


def credits_for(secret: Code, row: Row, scoring: Scoring = OFFICIAL_SCORING) -> Credits:
    """Match the row's pegs with the secret's, exact ones first.

    If several pegs of one colour could be the misplaced one, the leftmost gets the credit.
    """
    in_row = ["exact" if peg == hidden else "none" for peg, hidden in zip(row, secret, strict=True)]
    in_secret = in_row.copy()
    for place, match in product(range(len(row)), repeat=2) if scoring.tells_misplaced else ():
        if row[place] == secret[match] and in_row[place] == in_secret[match] == "none":
            in_row[place] = in_secret[match] = "misplaced"
    return Credits(tuple(in_row), tuple(in_secret))


def credits_in_words(row: Row, credits: Credits) -> tuple[Message, ...]:
    """Return one sentence for the exact pegs and one for the misplaced, or one that says none."""
    sentences = []
    for kind in ("exact", "misplaced"):
        places = [place for place, earned in enumerate(credits.row) if earned == kind]
        pegs = [message("credit.peg", colour=row[place], at=place + 1) for place in places]
        if pegs:
            sentences.append(message(f"credit.{kind}", pegs=pegs, n=len(pegs)))
    return tuple(sentences) or (message("credit.none"),)
