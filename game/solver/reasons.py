"""The reasoning by which one row proves a claim, when it fits in a sentence."""

from collections import Counter
from enum import Enum

from game.rules import Hint, Level, Row
from game.solver.claims import Claim, Kind


class Reason(Enum):
    NO_HINTS = "no_hints"  # the row has the colour, and got no hint pegs
    NO_EXACT = "no_exact"  # the row has the colour at the place, and got no exact pegs
    NO_MISPLACED = "no_misplaced"  # the colour at the place would have earned a misplaced peg
    ALL_EXACT = "all_exact"  # every peg of the row is exact
    ALL_HINTED = "all_hinted"  # every peg of the row earned a hint
    WHOLE_CODE = "whole_code"  # there is a hint for every peg of the code
    ONE_COLOUR = "one_colour"  # the row has only this colour, so its hints count it
    FEW_HINTS = "few_hints"  # more of the colour in the code would have earned more hints
    NO_ROOM = "no_room"  # the pegs that earned the hints leave no room for more of the colour
    NEEDED_FOR_HINTS = "needed_for_hints"  # the other colours cannot earn so many hints
    NEEDED_FOR_EXACT = "needed_for_exact"  # the other pegs cannot earn so many exact pegs
    NEEDED_TO_FILL = "needed_to_fill"  # the hints leave too few other colours to fill the code
    ONLY_PLACE_LEFT = "only_place_left"  # the colour is in, and misplaced at every other place
    OTHER = "other"  # no code gives the row its hint unless the claim holds


def reason_for(level: Level, row: Row, hint: Hint, claim: Claim) -> Reason:
    """The simplest reason that applies, given that the row does prove the claim."""
    reasons = _about_place if claim.place else _about_number
    applies = reasons(level, row, hint, claim)
    return next((reason for reason, holds in applies.items() if holds), Reason.OTHER)


def _about_place(level: Level, row: Row, hint: Hint, claim: Claim) -> dict[Reason, bool]:
    played_there = claim.place is not None and row[claim.place - 1] == claim.colour
    own, others = row.count(claim.colour), _other_colours(level, row, claim)
    if claim.kind is Kind.NOT_AT_PLACE:
        # One more of the colour in the code finds a spare peg of it in the row.
        spare_peg = own > min(hint.exact, level.max_repeats - 1)
        return {
            Reason.NO_EXACT: played_there and hint.exact == 0,
            Reason.NO_MISPLACED: not played_there and hint.misplaced == 0 and spare_peg,
        }
    exact_without = sum(others) + min(own - 1, level.max_repeats)
    elsewhere = not played_there and own == level.pegs - 1
    return {
        Reason.ALL_EXACT: played_there and hint.exact == _placed(row),
        Reason.NEEDED_FOR_EXACT: played_there and hint.exact > exact_without,
        Reason.ONLY_PLACE_LEFT: elsewhere and hint.exact == 0 and hint.misplaced > sum(others),
    }


def _about_number(level: Level, row: Row, hint: Hint, claim: Claim) -> dict[Reason, bool]:
    own, others = row.count(claim.colour), _other_colours(level, row, claim)
    hints = sum(hint)
    times = 0 if claim.kind is Kind.ABSENT else claim.times or 1
    floor = claim.kind in (Kind.PRESENT, Kind.AT_LEAST)
    ceiling = claim.kind in (Kind.ABSENT, Kind.AT_MOST)
    return {
        Reason.NO_HINTS: claim.kind is Kind.ABSENT and own > 0 and hints == 0,
        Reason.ONE_COLOUR: own == _placed(row) and hints == times and (floor or hints < own),
        Reason.ALL_HINTED: floor and hints == _placed(row) and own >= times,
        Reason.WHOLE_CODE: hints == level.pegs,
        Reason.FEW_HINTS: ceiling and hints <= times < own,
        Reason.NO_ROOM: ceiling and own + level.pegs - hints <= times,
        Reason.NEEDED_FOR_HINTS: floor and hints - sum(others) >= times,
        Reason.NEEDED_TO_FILL: floor and not _can_fill(level, others, hints, own, times - 1),
    }


def _placed(row: Row) -> int:
    return len(row) - row.count(None)


def _other_colours(level: Level, row: Row, claim: Claim) -> list[int]:
    """The most hints that each other colour of the palette can earn in the row."""
    times = Counter(row)
    others = (colour for colour in level.palette if colour != claim.colour)
    return [min(times[colour], level.max_repeats) for colour in others]


def _can_fill(level: Level, others: list[int], hints: int, own: int, most: int) -> bool:
    """Whether a code with at most `most` of the colour can be filled, earning no extra hints."""
    return any(
        times + _room(level, others, hints - min(times, own)) >= level.pegs
        for times in range(most + 1)
        if min(times, own) <= hints
    )


def _room(level: Level, others: list[int], hints: int) -> int:
    """The most pegs that the other colours can supply while earning at most these hints."""
    room = 0
    for earns in sorted(others):
        if earns > hints:
            return room + hints
        room += level.max_repeats
        hints -= earns
    return room
