"""Pegs, hints and facts as parts of sentences."""

from collections.abc import Sequence
from itertools import groupby

from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import Colour, Hint, Level
from game.rules.levels import most_times
from game.solver.deduction.facts import (
    COLOURS_AT,
    COUNTS,
    COUNTS_OF,
    PLACES,
    PLACES_OF,
    Claims,
    Facts,
    at_least,
    spell,
    together,
)

REORDERED = ("fact.only", "fact.out", "fact.not-at", "fact.place-not")
SENTENCE_BULK = 12
_LISTS = ("clause", "head", "last", "pegs", "facts", "colour", "colours", "shared", "lacked")
_BULKS = {"fact.at-": 4, "fact.at": 1, "fact.": 3, "no-white.spot": 2, "term.peg-at": 1}
_BULKS |= {"term.nth": 1, "term.several": 1, "plural.": 1}


def hints(n: int) -> Message:
    return message("term.hints", n=n) if n else message("term.no-hints")


def blacks(n: int) -> Message:
    return message("black.count", n=n) if n else message("black.none")


def whites(n: int) -> Message:
    return message("term.whites", n=n) if n else message("term.no-white")


def whole_hint(hint: Hint) -> Message:
    """Such as "2 black and 1 white". A count of zero is left out."""
    if all(hint):
        return message("format.list", head=blacks(hint.exact), last=whites(hint.misplaced))
    return blacks(hint.exact) if hint.exact else whites(hint.misplaced) if any(hint) else hints(0)


def rows_named(numbers: Sequence[int]) -> Message:
    return message("term.rows", n=len(numbers), rows=list(numbers))


def places_named(claims: Claims) -> Message:
    places = [claim.place for claim in spell(claims)]
    return message("term.places", n=len(places), places=places)


def plural(colour: Colour) -> Message:
    return message(f"plural.{colour.name.lower()}")


def several(colour: Colour, n: int) -> Message:
    """Such as "1 red" or "2 reds"."""
    return message("term.several", n=n, one=colour, many=plural(colour))


def either(options: Sequence[object]) -> object:
    *others, last = options
    return message("term.or", head=_strung(others), last=last) if others else last


def pegs(claims: Claims) -> list[object]:
    """Claims as the pegs that they speak of: "red in place 2", "2 blues", "a second green"."""
    named: list[object] = [
        message("term.peg-at", colour=colour, place=place)
        for colour, place, _ in spell(claims & PLACES)
    ]
    for colour, group in groupby(spell(claims & COUNTS), key=lambda claim: claim.colour):
        counts = [claim.times for claim in group]
        if counts[0] == 1:
            named.append(several(colour, len(counts)) if counts[1:] else colour)
        else:
            named += [
                message(f"term.nth.{n if n <= 4 else 'more'}", n=n, colour=colour) for n in counts
            ]
    return named


def joined(parts: Sequence[object]) -> object:
    *others, last = parts
    return message("term.and", head=_strung(others), last=last) if others else last


def stated(level: Level, facts: Facts) -> object:
    """All the facts in one subordinate clause."""
    return joined(_subordinate(level, facts))


def stated_in_parts(level: Level, facts: Facts) -> list[object]:
    """The same, in parts that are each short enough for a sentence."""
    parts: list[list[Message]] = [[]]
    for clause in _subordinate(level, facts):
        if parts[-1] and bulk([*parts[-1], clause]) > SENTENCE_BULK:
            parts.append([])
        parts[-1].append(clause)
    return [joined(part) for part in parts]


def bulk(said: object) -> int:
    """How much the lists in a text add to its length in any language, counted in colour names."""
    match said:
        case Message(key, values):
            own = next((n for start, n in _BULKS.items() if key.startswith(start)), 0)
            return own + sum(bulk(values[name]) for name in _LISTS if name in values)
        case list() | tuple():
            return sum(map(bulk, said))
    return isinstance(said, Colour)


def _subordinate(level: Level, facts: Facts) -> list[Message]:
    """In a subordinate clause, Swedish moves "inte" and "bara"."""
    return [
        text._replace(key=f"{text.key}.that") if text.key in REORDERED else text
        for text, _ in clauses(level, facts)
    ]


def clauses(level: Level, facts: Facts) -> list[tuple[Message, Facts]]:
    """The facts in as few clauses as will do, each with the facts that it states."""
    facts = _without_the_obvious(facts.narrowed())
    said = []
    for colour in level.palette:
        if only := only_there(facts, colour):
            said.append((message("fact.only", colour=colour, where=places_named(only.true)), only))
            facts -= only
    for claim in Facts(facts.true & PLACES).singly():
        ((colour, place, _),) = spell(claim.true)
        said.append((message("fact.at", colour=colour, place=place), claim))
    said.sort(key=lambda clause: spell(clause[1].true)[0].place)
    return said + _counts(level, facts.about(COUNTS)) + _crosses(facts.false & PLACES)


def only_there(facts: Facts, colour: Colour) -> Facts:
    """The colour's places and its limit, if the places use up the limit."""
    spots = facts.true & PLACES_OF[colour]
    limit = facts.false & at_least(colour, spots.bit_count() + 1)
    return Facts(spots, limit) if spots and limit else Facts()


def _without_the_obvious(facts: Facts) -> Facts:
    for colour, place, _ in spell(facts.true & PLACES):
        facts -= Facts(at_least(colour, 1), COLOURS_AT[place])
    for colour in Colour:
        if facts.false & at_least(colour, 1):
            facts -= Facts(false=PLACES_OF[colour])
    return facts


def _counts(level: Level, facts: Facts) -> list[tuple[Message, Facts]]:
    """Colours of which the same is known share a clause."""
    alike: dict[tuple[int, int], list[Colour]] = {}
    for colour in level.palette:
        if own := facts.about(COUNTS_OF[colour]):
            least = max((claim.times for claim in spell(own.true)), default=0)
            most = min((claim.times - 1 for claim in spell(own.false)), default=most_times(level))
            alike.setdefault((least, most), []).append(colour)
    said = []
    for (least, most), colours in sorted(alike.items()):
        if most == 0:
            kind = "out"
        elif least == 1 and most == most_times(level):
            kind = "in"
        elif least == most:
            kind = "exactly"
        else:
            kind = (
                "at-most" if not least else "at-least" if most == most_times(level) else "between"
            )
        times = {"least": how_often(least), "most": how_often(most)}
        text = message(f"fact.{kind}", n=len(colours), colours=colours, **times)
        said.append((text, together(facts.about(COUNTS_OF[colour]) for colour in colours)))
    return said


def _crosses(claims: Claims) -> list[tuple[Message, Facts]]:
    """By place or by colour, whichever takes fewer clauses."""
    by_place = [claims & some for some in COLOURS_AT.values() if claims & some]
    by_colour = [claims & some for some in PLACES_OF.values() if claims & some]
    said = []
    for group in min(by_colour, by_place, key=len):
        colours = sorted({claim.colour for claim in spell(group)})
        places = sorted({claim.place for claim in spell(group)})
        if len(colours) == 1:
            text = message("fact.not-at", colour=colours[0], places=either(places))
        else:
            text = message("fact.place-not", place=places[0], colours=either(colours))
        said.append((text, Facts(false=group)))
    return said


def _strung(parts: Sequence[object]) -> object:
    *others, last = parts
    return message("term.comma", head=_strung(others), last=last) if others else last
