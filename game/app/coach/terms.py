"""Pegs and facts as parts of sentences."""

from collections.abc import Sequence
from typing import Literal

from game.app.coach.captions import bare, words
from game.app.coach.pages import Marks
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import Level, Symbol
from game.rules.levels import most_times
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    COUNTS_OF,
    PLACES,
    PLACES_OF,
    Claim,
    Claims,
    Facts,
    at_least,
    ruled_out,
    spell,
)

MOST_EXTRAS = 3  # pegs such as "a second red" that are named one by one
LONG_CONCLUSION = 20  # words; a longer one is split into sentences

# A fact has four wordings, since Swedish orders its words differently in each: after "Suppose
# that", the same with "would", after "So", and standing alone.
Mood = Literal["that", "would", "so", "alone"]


def worded(key: str, is_supposed: bool, **values: object) -> Message:
    """A text that has a second form, with "would", for use inside a supposition."""
    return Message(f"{key}.would" if is_supposed else key, values)


def _fact(key: str, mood: Mood, **values: object) -> Message:
    keys = {"that": key, "would": f"{key}.would", "so": f"{key}.so", "alone": f"{key}.alone"}
    return Message(keys[mood], values)


def places_named(claims: Claims) -> Message:
    """Such as "places 1 and 3"."""
    places = [claim.place for claim in spell(claims)]
    return message("term.places", n=len(places), places=places)


def colours_of(claims: Claims) -> list[Symbol]:
    return sorted({claim.colour for claim in spell(claims)})


def listed(colours: Sequence[Symbol]) -> object:
    """Such as "red and blue" or "the 5 and the 7". Three digits or more stand bare."""
    return bare(colours) if len(colours) > 2 else list(colours)


def either(options: Sequence[object]) -> object:
    """Such as "red, blue or green"."""
    *others, last = options
    return message("term.or", head=_strung(others), last=last) if others else last


def joined(parts: Sequence[object]) -> object:
    """Clauses, joined by commas and a last "and"."""
    *others, last = parts
    return message("term.and", head=_strung(others), last=last) if others else last


def pegs(claims: Claims) -> list[object]:
    """Claims as the pegs that they speak of: "red in place 2", "blue, blue", "a second green"."""
    if len(spots := spell(claims & PLACES)) > 2:
        colours = [spot.colour for spot in spots]
        return [message("term.pegs-at", colours=colours, where=places_named(claims))]
    if len(run := spell(claims)) > 1 and run[0].times == 1 and len(colours_of(claims)) == 1:
        return [message("term.often", colour=run[0].colour, times=how_often(len(run)))]
    named: list[object] = [message("term.peg-at", colour=c, place=place) for c, place, _ in spots]
    counts = spell(claims & COUNTS)
    extras = [claim for claim in counts if not claims & at_least(claim.colour, 1)]
    named += [claim.colour for claim in counts if claim not in extras]
    if len(extras) > MOST_EXTRAS:
        return [*named, message("term.more", colours=sorted({claim.colour for claim in extras}))]
    if len(named) > 2 and not spots and not extras:
        return [bare(named)]
    return [*named, *map(_nth, extras)]


def _nth(claim: Claim) -> Message:
    if claim.times == 2:
        return message("term.nth.2", colour=claim.colour)
    if claim.times == 3:
        return message("term.nth.3", colour=claim.colour)
    return message("term.nth.more", colour=claim.colour, n=claim.times)


def as_marks(level: Level, facts: Facts) -> Marks:
    """The facts as the notes that a player would make of them."""
    sure = frozenset((place, colour) for colour, place, _ in spell(facts.true & PLACES))
    return Marks(*ruled_out(level, facts), sure)


def concluded(level: Level, facts: Facts, is_supposed: bool = False) -> list[Message]:
    """The facts as a conclusion, "So …": one sentence if that is short, or else one a clause."""
    said = clauses(level, facts, "would" if is_supposed else "alone")
    if not is_supposed:
        said[0] = clauses(level, facts, "so")[0]
    whole = worded("so.first", is_supposed, facts=joined(said))
    if words(level, whole) <= LONG_CONCLUSION:
        return [whole]
    first, *others = said
    more = (worded("so.also", is_supposed, facts=each) for each in others)
    return [worded("so.first", is_supposed, facts=first), *more]


def stated(level: Level, facts: Facts) -> object:
    """The facts as the end of a sentence such as "Suppose that …"."""
    return joined(clauses(level, facts, "that"))


def clauses(level: Level, facts: Facts, mood: Mood) -> list[Message]:
    """The facts in as few clauses as will do, leaving out what the others make obvious."""
    facts = facts.narrowed()
    spots, said = spell(facts.true & PLACES), []
    for colour, place, _ in spots:
        facts -= Facts(at_least(colour, 1), COLOURS_AT[place])
    for colour in level.palette:
        facts -= Facts(false=PLACES_OF[colour] if facts.false & at_least(colour, 1) else 0)
    if spots:
        colours = [spot.colour for spot in spots]
        colours = colours[:1] if len(set(colours)) == 1 else colours
        where = places_named(facts.true & PLACES)
        said.append(_fact("fact.at", mood, n=len(colours), colours=colours, where=where))
    return said + _counts(level, facts, mood) + _crosses(facts.false & PLACES, mood)


def bounds(level: Level, facts: Facts, colour: Symbol) -> tuple[int, int]:
    """The fewest and the most times that the facts let the colour be in the code."""
    true, false = facts.about(COUNTS_OF[colour])
    least = max((claim.times for claim in spell(true)), default=0)
    return least, min((claim.times - 1 for claim in spell(false)), default=most_times(level))


def _counts(level: Level, facts: Facts, mood: Mood) -> list[Message]:
    """Colours of which the same is known share a clause."""
    alike: dict[tuple[int, int], list[Symbol]] = {}
    for colour in level.palette:
        if facts.about(COUNTS_OF[colour]):
            alike.setdefault(bounds(level, facts, colour), []).append(colour)
    said = []
    for (least, most), colours in sorted(alike.items(), reverse=True):
        named = {"n": len(colours), "colours": listed(colours)}
        if most == 0:
            said.append(_fact("fact.out", mood, **named))
        elif least == 1 and most == most_times(level):
            said.append(_fact("fact.in", mood, **named))
        elif least == most:
            said.append(_fact("fact.exactly", mood, times=how_often(most), **named))
        else:
            if least:
                said.append(_fact("fact.least", mood, times=how_often(least), **named))
            if most < most_times(level) or not least:
                said.append(_fact("fact.most", mood, times=how_often(most), **named))
    return said


def _crosses(claims: Claims, mood: Mood) -> list[Message]:
    """Crosses, grouped by place or by colour, whichever takes fewer clauses."""
    by_place = [claims & some for some in COLOURS_AT.values() if claims & some]
    by_colour = [claims & some for some in PLACES_OF.values() if claims & some]
    said = []
    for group in min(by_colour, by_place, key=len):
        colours, places = colours_of(group), sorted({claim.place for claim in spell(group)})
        if len(colours) == 1:
            text = _fact("fact.not-at", mood, colour=colours[0], places=either(places))
        else:
            text = _fact("fact.place-not", mood, place=places[0], colours=either(colours))
        said.append(text)
    return said


def _strung(parts: Sequence[object]) -> object:
    *others, last = parts
    return message("term.comma", head=_strung(others), last=last) if others else last
