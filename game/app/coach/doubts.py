"""Checking the player's notes: some may clash, some the rows disprove, and some are guesses."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple, TypeVar

from game.app.coach.captions import fits
from game.app.coach.pages import Light, Marks, Page, Pencil, Tip
from game.app.coach.telling import Teller
from game.app.coach.terms import stated
from game.app.text.language import Message, message
from game.app.text.phrases import how_often, rows_named
from game.rules import Symbol
from game.rules.levels import most_times
from game.solver.codes.bits import Bits
from game.solver.deduction.facts import Facts, at, at_least, together
from game.solver.deduction.planning import Planner
from game.solver.deduction.work import Step
from game.steps import Steps

MOST_PAGES = 4  # for all the notes; the way to a row needs the rest

T = TypeVar("T")


class _Note(NamedTuple):
    """One thing that the notes say, such as "red is not in place 2"."""

    facts: Facts  # nothing, for a count that is crossed out between two that are not
    said: object
    codes: Bits  # the legal codes of which it holds
    unproved: Marks  # those of its marks that rule out a code that fits


def doubts(planner: Planner, marks: Marks) -> Steps[tuple[list[Tip], Facts]]:
    """A step for each note that is not certain, worst first, and the facts of the sound notes."""
    fitting, notes = planner.position.codes, []
    for note in _notes(planner, marks):
        notes.append(note)
        yield
    sound = together(note.facts for note in notes if not note.unproved)
    known = planner.board.note(planner.start.known, sound)
    clash = _clash({note.unproved or note.facts: note.codes for note in notes if note.codes})
    clashing = [note for note in notes if (note.unproved or note.facts) in clash]
    tips = [_contradiction(planner, clashing)] if clashing else []
    doubted = [note for note in notes if note.unproved and note not in clashing]
    doubted.sort(key=lambda note: bool(note.codes & fitting))
    while doubted:
        yield
        room = MOST_PAGES - sum(len(tip.pages) for tip in tips)
        if room == 1 and doubted[1:]:
            page = Page((message("note.more", n=len(doubted)),))
            return [*tips, Tip(message("note.others"), (page,), erases=_erased(doubted))], known
        note = doubted.pop(0)
        if note.codes & fitting:
            tips.append(_guess(planner, note))
        else:
            tips.append((yield from _wrong(planner, known, note, room - len(doubted))))
    return tips, known


def _notes(planner: Planner, marks: Marks) -> Iterator[_Note]:
    level, _, fitting = planner.position
    options = planner.lister.codes

    def having(facts: Facts) -> Bits:
        return options.having(options.legal, facts)

    def exactly(colour: Symbol, n: int) -> Bits:
        at_least = options.table.at_least[colour]
        return at_least[n] & ~at_least[n + 1]

    def note(facts: Facts, own: Marks) -> _Note:
        codes = having(facts)
        return _Note(facts, stated(level, facts), codes, own if fitting & ~codes else Marks())

    def counts(colour: Symbol, crossed: Sequence[int]) -> Marks:
        return Marks(
            not_times=frozenset((colour, n) for n in crossed if fitting & exactly(colour, n))
        )

    every = range(most_times(level) + 1)
    for colour in level.palette:
        left = [n for n in every if (colour, n) not in marks.not_times]
        least, most = (left[0], left[-1]) if left else (1, 0)
        if least:
            yield note(Facts(at_least(colour, least)), counts(colour, every[:least]))
        if most < every[-1]:
            yield note(Facts(false=at_least(colour, most + 1)), counts(colour, every[most + 1 :]))
        for n in sorted(set(every[least:most]) - set(left)):
            said = message("fact.not-exactly", colour=colour, times=how_often(n))
            yield _Note(Facts(), said, options.legal & ~exactly(colour, n), counts(colour, [n]))
    for cell in sorted(marks.at):
        yield note(Facts(at(*cell)), Marks(at=frozenset({cell})))
    for cell in sorted(marks.not_at):
        yield note(Facts(false=at(*cell)), Marks(frozenset({cell})))


def _clash(sets: dict[T, Bits], within: Bits = -1) -> list[T]:
    """The keys of a minimal group of sets with no code in common. Empty if all share a code."""
    if reduce(and_, sets.values(), within):
        return []
    kept = dict(sets)
    for key in reversed(sets):
        if not reduce(and_, (bits for other, bits in kept.items() if other != key), within):
            del kept[key]
    return list(kept)


def _erased(notes: Sequence[_Note]) -> Marks:
    not_at, not_times, sure = zip(*(note.unproved for note in notes), strict=True)
    return Marks(*(frozenset().union(*each) for each in (not_at, not_times, sure)))


def _contradiction(planner: Planner, notes: list[_Note]) -> Tip:
    """Notes that cannot all hold. The first is quoted apart, or it could vanish in the others."""
    level, said = planner.position.level, message("note.clash.many", n=len(notes))
    first, *others = notes
    if all(note.facts for note in others):
        rest = stated(level, together(note.facts for note in others))
        named = message("note.clash.text", first=first.said, rest=rest)
        said = named if fits(level, message("note.clash"), [named]) else said
    in_words = () if said.key == "note.clash.text" else tuple(map(_quoted, notes))
    return Tip(message("note.clash"), (Page((said,), in_words=in_words),), erases=_erased(notes))


def _quoted(note: _Note) -> Message:
    return message("note.says", facts=note.said)


def _guess(planner: Planner, note: _Note) -> Tip:
    """Show that a note is only a guess, by a code that fits every row and breaks the note."""
    level, history, fitting = planner.position
    (code,) = planner.position._replace(codes=fitting & ~note.codes).some_codes(1)
    page = Page(
        (_quoted(note), message("note.unsure.text")),
        pencil=Pencil((None,) * level.pegs, code, "supposed"),
        check=tuple(range(1, len(history) + 1)),
        in_words=(message("row.pegs", pegs=list(code)),),
    )
    return Tip(message("note.unsure"), (page,), erases=note.unproved)


def _wrong(planner: Planner, known: Facts, note: _Note, room: int) -> Steps[Tip]:
    """Refute a note by supposing it, if that fits in `room` pages. Otherwise name the rows."""
    by_row = {number: bits for number, bits in planner.lister.codes.fits.items() if number}
    alone = [number for number, bits in by_row.items() if not bits & note.codes]
    rows = tuple(alone[:1] or _clash(by_row, note.codes)) if note.codes else ()
    title, against = message("note.wrong"), message("note.wrong.rules")
    if rows:
        against = message("note.wrong.rows", rows=rows_named(rows), n=len(rows))
    pages = [Page((_quoted(note), against), Light(rows, blacks=rows, whites=rows))]
    if note.facts and room > 1:
        known = planner.start.known if known & note.facts.opposite else known
        scope = planner.lister.narrowed(planner.start, known)
        if refuted := (yield from planner.refuter.refute(scope, note.facts, room - 1)):
            teller = Teller(planner.board, planner.position.history, known)
            proof = teller.tip(Step(refuted), title, (_quoted(note), message("note.suppose")))
            pages = list(proof.pages) if len(proof.pages) <= room else pages
    return Tip(title, tuple(pages), erases=note.unproved)
