"""Which pegs earned a hint."""

from game.rules import Code, IllegalRow, Row


def credit(secret: Code, row: Row) -> tuple[int | None, ...]:
    """For each peg of the row, the place in the secret that it matched, from 0, or None.

    A peg matched to its own place is exact. Among equal misplaced pegs the leftmost is credited.
    """
    if len(row) != len(secret):
        raise IllegalRow(f"the secret has {len(secret)} pegs, but the row {len(row)}", "length")
    unmatched = [place for place, peg in enumerate(row) if peg != secret[place]]
    matches: list[int | None] = list(range(len(row)))
    for place in unmatched.copy():
        match = next((other for other in unmatched if secret[other] == row[place]), None)
        if match is not None:
            unmatched.remove(match)
        matches[place] = match
    return tuple(matches)
