"""The tip and the feedback for an exercise that asks for a test row, not for a row that fits."""

from game.app.coach.pages import Case, Page, Pencil, Table, Tip, Way
from game.app.coach.verdicts import suggested_test
from game.app.text.language import Message, message
from game.rules import History, Level, Row
from game.solver.codes.position import Position, positions
from game.steps import Steps


def way_to_a_test_row(level: Level, history: History) -> Steps[Way]:
    """The codes that are left, and then a row that tells them apart.

    Raises ValueError if no test row is better here than a row that fits.
    """
    position = (yield from positions(level, history))[-1]
    if not (test := (yield from suggested_test(position))):
        raise ValueError("this position has no test row that is worth playing")
    codes, row = position.some_codes(position.size), tuple(filter(None, test.row))
    listed = tuple(message("try.way", n=n, pegs=list(code)) for n, code in enumerate(codes, 1))
    cases = tuple(Case(code, frozenset(), False, None) for code in codes)
    judged = tuple(case._replace(would=level.score(case.pegs, row)) for case in cases)
    pencil, named = Pencil((None,) * level.pegs, row, "chosen"), message("row.pegs", pegs=list(row))
    pages = (
        Page((message("test.goal", n=len(codes)),)),
        Page((message("test.codes"),), table=Table(cases, True, None), in_words=listed),
        Page(
            (message("test.try"),),
            pencil=pencil,
            table=Table(judged, True, None),
            in_words=(named,),
        ),
        Page((how_it_tests(position, row),), pencil=pencil, in_words=(named,)),
    )
    return Way((Tip(message("test.title"), pages),), row, is_proof=False)


def how_it_tests(position: Position, row: Row) -> Message:
    """Whether the row tells all the codes apart, or how many of them it leaves together."""
    alike = max(position.sizes(row))
    return message("test.alike", n=alike) if alike > 1 else message("test.apart")
