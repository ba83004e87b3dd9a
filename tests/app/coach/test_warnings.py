from random import Random

import pytest

from game.app.coach.rows import codes_left, warning
from game.steps import finish
from tests.app.coach.ways import ENGLISH, LANGUAGES, captions
from tests.pegs import legal_codes, pegs, plain_score
from tests.solver.brute import EASY, MEDIUM, TINY, fitting, moments, name, played
from tests.solver.human_games import human_positions


@pytest.mark.parametrize("level", [EASY, MEDIUM, TINY], ids=name)
def test_a_warning_comes_as_soon_as_it_is_certain_and_names_every_row(level):
    rng, kinds = Random(0), set()
    for history in moments(level) * 2:
        draft = tuple(rng.choice([None, None, *level.palette]) for _ in range(level.pegs))
        fillings = [
            code
            for code in legal_codes(level)
            if all(peg in (None, own) for peg, own in zip(draft, code, strict=True))
        ]
        tip = warning(level, history, draft)
        assert (tip is None) == bool(set(fillings) & set(fitting(level, history)))
        if tip is None:
            continue
        assert all(say.say(*page.sentences) for page in tip.pages for say in LANGUAGES)
        kinds.add(tip.pages[0].sentences[-1].key)
        would = [{plain_score(code, row) for code in fillings} for row, _ in history]
        alone = tuple(n for n, (_, hint) in enumerate(history, 1) if hint not in would[n - 1])
        if fillings and alone:
            assert {page.light.rows for page in tip.pages} == {alone}
            for number, page in zip(alone, tip.pages, strict=True):
                check_bound(page.sentences[1], would[number - 1])
        elif fillings:
            named = tuple(history[number - 1] for number in tip.pages[0].light.rows)
            assert not set(fillings) & set(fitting(level, named))
    assert {"warn.would", "warn.at-least"} <= kinds


def check_bound(said, hints):
    if said.key in ("warn.at-least", "warn.at-most", "warn.none"):
        key, values = said.values["would"]
        counts = [b if "black" in key else w if "white" in key else b + w for b, w in hints]
        assert values.get("n", 0) == (min if said.key == "warn.at-least" else max)(counts)


def test_a_warning_says_what_the_row_would_have_earned():
    history = played(MEDIUM, "RYBO", "GGGG", "RBVV")
    assert captions(warning(MEDIUM, history, pegs("G___"))) == [
        "Row 1 earned no hints. With these pegs in the code it would have earned at least 1 black."
    ]
    assert ENGLISH.say(warning(MEDIUM, history, pegs("RBGO")).title) == "Rows 1 and 2 object"


def test_the_codes_are_listed_when_they_are_few():
    for history in human_positions(MEDIUM, 3):
        codes = fitting(MEDIUM, history)
        assert finish(codes_left(MEDIUM, history)) == (codes if len(codes) <= 12 else ())
