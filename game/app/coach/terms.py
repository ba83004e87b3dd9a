"""Pegs, hints and facts as parts of sentences."""

from collections.abc import Sequence
from functools import cache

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
MOST_WORDS = 27  # of a caption; a title has up to three more
# The most words that a text has of its own in any language, by the longest start of its key.
_WORDS = {
    start: most
    for most, starts in {
        0: "term.comma term.often",
        1: "term.and term.or term.rows term.places term.pegs-at format.list",
        2: "term. fact.at given.row try.start try.crossed",
        3: "term.its black. times. fact.at.would fact.at.same count.needed left.filled "
        "try.know try.take try.open try.all try.move try.covered",
        4: "so. count.spent count.needed.would note.says fact.place-not fact.in suppose. try.order "
        "try.count try.keep try.fill try.strike try.start.gives",
        5: "fact. fact.in.would given. so.colours try.rest try.all-have try.none-has try.colours "
        "try.no-more try.move.all",
        6: "fact.out.would found.misplaced left.only left.alone left.over compare.sure "
        "compare.out compare.none outside.only try.count.would try.pivot try.move.open "
        "try.swap try.sets try.unlike",
        7: "count.over tidy.few-places tidy.no-place note.clash.text try.arrange "
        "try.agree try.keep.among compare.spent",
        8: "count. left.besides tidy.last-places no-white.elsewhere try.",
        10: "compare. fail. found. no-white. outside. tidy. left.besides.would try.swap.move "
        "try.legend try.arrange.none try.last try.gaps try.drop",
        12: "add. left.over.any no-white.here",
        14: "fail.has found.one-or-other",
    }.items()
    for start in starts.split()
}


def worded(key: str, is_supposed: bool, **values: object) -> Message:
    """A text that has a second form, with "would", for use inside a supposition."""
    return Message(f"{key}.would" if is_supposed else key, values)


@cache
def own_words(key: str) -> int:
    return _WORDS[max((start for start in _WORDS if key.startswith(start)), key=len)]


def words(said: object) -> int:
    """How many words this takes at most, whatever the language."""
    match said:
        case Message(key, values):
            return own_words(key) + sum(
                words(value) for name, value in values.items() if name != "n"
            )
        case list():
            return sum(map(words, said)) + (len(said) > 1)
        case tuple():
            return sum(map(words, said))
    return 1


def paged(sentences: Sequence[Message]) -> list[tuple[Message, ...]]:
    """As few captions as will hold the sentences."""
    captions: list[tuple[Message, ...]] = []
    for sentence in sentences:
        if captions and words((*captions[-1], sentence)) <= MOST_WORDS:
            captions[-1] += (sentence,)
        else:
            captions.append((sentence,))
    return captions


def places_named(claims: Claims) -> Message:
    places = [claim.place for claim in spell(claims)]
    return message("term.places", n=len(places), places=places)


def colours_of(claims: Claims) -> list[Symbol]:
    return sorted({claim.colour for claim in spell(claims)})


def either(options: Sequence[object]) -> object:
    *others, last = options
    return message("term.or", head=_strung(others), last=last) if others else last


def joined(parts: Sequence[object]) -> object:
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
    return [*named, *map(_nth, extras)]


def _nth(claim: Claim) -> Message:
    if claim.times == 2:
        return message("term.nth.2", colour=claim.colour)
    if claim.times == 3:
        return message("term.nth.3", colour=claim.colour)
    return message("term.nth.more", colour=claim.colour, n=claim.times)


def as_marks(level: Level, facts: Facts) -> Marks:
    sure = frozenset((place, colour) for colour, place, _ in spell(facts.true & PLACES))
    return Marks(*ruled_out(level, facts), sure)


def concluded(level: Level, facts: Facts, is_supposed: bool = False) -> list[Message]:
    """One sentence if that is short, or else one for each clause."""
    first, *others = said = clauses(level, facts, is_supposed)
    whole = worded("so.first", is_supposed, facts=joined(said))
    if is_supposed or words(whole) <= MOST_WORDS:
        return [whole]
    return [message("so.first", facts=first), *(message("so.also", facts=each) for each in others)]


def stated(level: Level, facts: Facts) -> object:
    return joined(clauses(level, facts))


def clauses(level: Level, facts: Facts, is_supposed: bool = False) -> list[Message]:
    """The facts in as few subordinate clauses as will do."""
    facts = facts.narrowed()
    spots, said = spell(facts.true & PLACES), []
    for colour, place, _ in spots:
        facts -= Facts(at_least(colour, 1), COLOURS_AT[place])
    for colour in level.palette:
        facts -= Facts(false=PLACES_OF[colour] if facts.false & at_least(colour, 1) else 0)
    if spots[1:] and len({spot.colour for spot in spots}) == 1:
        where = places_named(facts.true & PLACES)
        said.append(worded("fact.at.same", is_supposed, colour=spots[0].colour, where=where))
    elif len(spots) == 1:
        said.append(worded("fact.at", is_supposed, colour=spots[0].colour, place=spots[0].place))
    elif spots:
        where, colours = places_named(facts.true & PLACES), [spot.colour for spot in spots]
        said.append(worded("fact.at.several", is_supposed, colours=colours, where=where))
    return said + _counts(level, facts, is_supposed) + _crosses(facts.false & PLACES, is_supposed)


def bounds(level: Level, facts: Facts, colour: Symbol) -> tuple[int, int]:
    """The fewest and the most times that the facts let the colour be in the code."""
    true, false = facts.about(COUNTS_OF[colour])
    least = max((claim.times for claim in spell(true)), default=0)
    return least, min((claim.times - 1 for claim in spell(false)), default=most_times(level))


def _counts(level: Level, facts: Facts, is_supposed: bool) -> list[Message]:
    """Colours of which the same is known share a clause."""
    alike: dict[tuple[int, int], list[Symbol]] = {}
    for colour in level.palette:
        if facts.about(COUNTS_OF[colour]):
            alike.setdefault(bounds(level, facts, colour), []).append(colour)
    said = []
    for (least, most), colours in sorted(alike.items(), reverse=True):
        named = {"n": len(colours), "colours": colours}
        if most == 0:
            said.append(worded("fact.out", is_supposed, **named))
        elif least == 1 and most == most_times(level):
            said.append(worded("fact.in", is_supposed, **named))
        elif least == most:
            said.append(worded("fact.exactly", is_supposed, times=how_often(most), **named))
        else:
            if least:
                said.append(worded("fact.least", is_supposed, times=how_often(least), **named))
            if most < most_times(level) or not least:
                said.append(worded("fact.most", is_supposed, times=how_often(most), **named))
    return said


def _crosses(claims: Claims, is_supposed: bool) -> list[Message]:
    """By place or by colour, whichever takes fewer clauses."""
    by_place = [claims & some for some in COLOURS_AT.values() if claims & some]
    by_colour = [claims & some for some in PLACES_OF.values() if claims & some]
    said = []
    for group in min(by_colour, by_place, key=len):
        colours, places = colours_of(group), sorted({claim.place for claim in spell(group)})
        if len(colours) == 1:
            text = worded("fact.not-at", is_supposed, colour=colours[0], places=either(places))
        else:
            text = worded("fact.place-not", is_supposed, place=places[0], colours=either(colours))
        said.append(text)
    return said


def _strung(parts: Sequence[object]) -> object:
    *others, last = parts
    return message("term.comma", head=_strung(others), last=last) if others else last
