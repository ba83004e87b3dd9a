"""Which pegs earned a hint, once the secret is out."""

from typing import NamedTuple

from game.app.coach import credited_places
from game.app.text import Message, message
from game.rules import Code, Row


class Credits(NamedTuple):
    """For each peg of the row and of the secret: "exact", "misplaced" or "none"."""

    row: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()


def credits_for(secret: Code, row: Row) -> Credits:
    in_row, in_secret = ["none"] * len(row), ["none"] * len(row)
    for place, match in enumerate(credited_places(secret, row)):
        if match is not None:
            in_row[place] = in_secret[match] = "exact" if match == place else "misplaced"
    return Credits(tuple(in_row), tuple(in_secret))


def credits_in_words(row: Row, credits: Credits) -> Message:
    earned = [
        message(f"credit.{kind}", colour=peg, at=place)
        for place, (peg, kind) in enumerate(zip(row, credits.row, strict=True), start=1)
        if kind != "none"
    ]
    return message("credit.some", pegs=earned) if earned else message("credit.none")
