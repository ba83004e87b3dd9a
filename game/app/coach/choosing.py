"""The last step of a tip when several codes fit: making one of them from the best played row."""

from collections import Counter
from collections.abc import Sequence

from game.app.coach.pages import Light, Page, Pencil, Tip
from game.app.coach.terms import as_marks, pegs, places_named
from game.app.text.language import Message, message
from game.app.text.phrases import blacks, rows_named, whites
from game.rules import Code, Hint, History, Level, Row, Symbol
from game.solver.deduction.facts import PLACES, Facts, at, placed

MOST_NAMED = 4  # pegs in their places, in one sentence


def best_row(history: History) -> int:
    """The number of the played row that is most like the code. A black counts as two whites."""
    return max((sum(hint) + hint.exact, n) for n, (_, hint) in enumerate(history, 1))[1]


def chosen(level: Level, known: Facts, row: Row) -> Pencil:
    """The row as a picture: its known pegs are firm, and the rest are pencilled as a choice."""
    sure = placed(level, known)
    guessed = tuple(None if own else peg for own, peg in zip(sure, row, strict=True))
    return Pencil(sure, guessed, "chosen")


def _is_short(so_far: Sequence[Symbol | None], row: Row, hint: Hint) -> bool:
    """Whether these pegs give the row fewer hints than it got."""
    return (Counter(filter(None, so_far)) & Counter(filter(None, row))).total() < sum(hint)


def choosing(level: Level, history: History, known: Facts, code: Code) -> Tip:
    """Build the code from the best row, with a page each for what stays, moves and is added."""
    number, sure = best_row(history), placed(level, known)
    row, hint = history[number - 1]
    stay = [place for place, peg in enumerate(code) if peg == row[place]]
    spare = Counter(row) - Counter(code[place] for place in stay)
    move: list[int] = []
    rest: list[int] = []
    for place in sorted(set(range(level.pegs)) - set(stay), key=lambda place: not sure[place]):
        (move if spare[code[place]] > 0 else rest).append(place)
        spare[code[place]] -= 1

    def page(said: list[Message], light: Light, *in_words: Message) -> Page:
        so_far = tuple(peg if place in filled else None for place, peg in enumerate(code))
        pencil, marks = chosen(level, known, so_far), as_marks(level, known)
        return Page(tuple(said), light, pencil, known=marks, in_words=in_words)

    filled: set[int] = set()
    opening = [message("choose.free"), message("choose.how", row=number)]
    if spots := known.true & PLACES:
        where = places_named(spots)
        opening[0] = message("choose.known", where=where, n=spots.bit_count())
    pages = [page(opening[:1] if spots.bit_count() > MOST_NAMED else opening, Light((number,)))]
    for places in (stay, move, rest):
        if not (free := [place for place in places if not sure[place]]):
            continue
        so_far = [peg if place in filled or sure[place] else None for place, peg in enumerate(code)]
        filled.update(free)
        named = pegs(sum(at(place + 1, code[place]) for place in free))
        n, rows = len(free), (number,)
        amount = blacks if places is stay else whites
        covered = [message("try.covered", got=amount(len(places) - n))] if len(places) > n else []
        unsaid = []
        if n + len(covered) > MOST_NAMED:
            named, unsaid = [message("choose.drawn")], [message("choose.named", pegs=named)]
        if places is stay:
            got = message("given.row", row=number, got=blacks(hint.exact))
            light = Light(rows, frozenset((number, place + 1) for place in stay), blacks=rows)
            pages.append(
                page([got, *covered, message("choose.stay", pegs=named, n=n)], light, *unsaid)
            )
        elif places is move:
            got = message("given.row", row=number, got=whites(hint.misplaced))
            if not unsaid:
                moved = sorted(free)
                where = message("term.places", n=n, places=[place + 1 for place in moved])
                named = [
                    message("choose.to", colours=[code[place] for place in moved], where=where)
                ]
            said = [got, *covered, message("choose.move", pegs=named, n=n)]
            pages.append(page(said, Light(rows, whites=rows), *unsaid))
        else:
            short = tuple(n for n, turn in enumerate(history, 1) if _is_short(so_far, *turn))
            needs = message("choose.short", rows=rows_named(short), n=len(short))
            why = needs if len(short) <= MOST_NAMED else message("choose.every")
            said = [why if short else message("choose.enough"), message("choose.rest", pegs=named)]
            spare_in = [Counter(history[n - 1][0]) - Counter(so_far) for n in short]
            added = {code[place] for place in free}
            useful = sorted(colour for colour in added if any(colour in s for s in spare_in))
            if 0 < len(useful) < len(added) and len(short) + len(useful) + n <= MOST_NAMED + 1:
                said.insert(1, message("choose.helps", colours=useful))
            pages.append(page(said, Light(short, blacks=short, whites=short), *unsaid))
    return Tip(message("choose.title"), tuple(pages))
