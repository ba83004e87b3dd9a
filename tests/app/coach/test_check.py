from random import Random

import pytest

from game.app.coach.check import check
from tests.app.coach.ways import ENGLISH, LANGUAGES
from tests.pegs import legal_codes, pegs, plain_score
from tests.solver.brute import EASY, MEDIUM, TINY, fitting, moments, name, played


@pytest.mark.parametrize("level", [EASY, MEDIUM, TINY], ids=name)
def test_a_check_marks_all_that_is_certain_and_nothing_else(level):
    rng, kinds = Random(0), set()
    for history in moments(level) * 4:
        blanks = [None] * rng.choice([0, 2])
        draft = tuple(rng.choice([*blanks, *level.palette]) for _ in range(level.pegs))
        fillings = [
            code
            for code in legal_codes(level)
            if all(peg in (None, own) for peg, own in zip(draft, code, strict=True))
        ]
        checked = check(level, history, draft)
        assert checked.can_be_the_code == bool(set(fillings) & set(fitting(level, history)))
        assert all(say.say(checked.sentence, *checked.in_words) for say in LANGUAGES)
        kinds.add(checked.sentence.key)
        codes = [draft] if all(draft) else fillings
        for (row, hint), fit in zip(history, checked.fits, strict=True) if codes else ():
            would = {plain_score(code, row) for code in codes}
            assert fit.fits == (True if would == {hint} else None if hint in would else False)
            if all(draft) and not fit.fits:
                earned = fit.credits.count("exact"), fit.credits.count("misplaced")
                assert {fit.would} == would == {earned}
    assert {"check.unfit", "check.so-far", "check.overuse"} <= kinds


def test_one_sentence_says_what_the_picture_shows():
    checked = check(MEDIUM, played(MEDIUM, "RYBO", "GGGG", "RBVV"), pegs("RBYO"))
    assert ENGLISH.say(checked.sentence) == "Your row does not fit row 2."
    assert ENGLISH.say(*checked.in_words) == (
        "Row 2 would have earned 2 black, not 1 black and 1 white."
    )
