"""The rules and the solver ask a level for its symbols and its scoring, and assume neither."""

from dataclasses import replace
from random import Random

import pytest

from game.rules import LEVELS, Colour, Game, Hint, IllegalLevel, Level, random_secret
from game.rules.pegs import DIGITS, PALETTE, ExtraColour
from game.rules.scoring import Scoring
from game.solver import MalformedHistory, candidates, suggest
from game.solver.codes.conflicts import conflict
from game.solver.codes.position import positions
from game.solver.judging.standard import compare
from game.solver.suggestions.fitting import Forecast
from game.steps import finish
from tests.pegs import legal_codes, pegs
from tests.solver.brute import name
from tools.benchmarks.strength import fitting_row, game_lengths

EASY = LEVELS["easy"]
EXACT_ONLY = Scoring(tells_misplaced=False)
SHUFFLED = (ExtraColour.TURQUOISE, Colour.GREEN, Colour.RED, Colour.BROWN, Colour.BLUE)
UNUSUAL = [
    replace(EASY, name="shuffled", custom_palette=SHUFFLED),
    replace(EASY, name="exact only", scoring=EXACT_ONLY),
    Level("nine digits", 2, 9, 12, 2, custom_palette=DIGITS[1:]),
    Level("odd digits", 3, 5, 12, 2, custom_palette=DIGITS[::-2], scoring=EXACT_ONLY),
]


@pytest.mark.parametrize("level", UNUSUAL, ids=name)
def test_the_codes_that_fit_are_those_that_brute_force_finds(level):
    rng = Random(level.name)
    for _ in range(10):
        game, codes = Game(level, random_secret(level, rng)), list(legal_codes(level))
        while not game.won and len(game.rows) < 3:
            game = game.play([rng.choice(level.palette), *_pegs_or_blanks(level, rng)[1:]])
            row, hint = game.history[-1]
            codes = [code for code in codes if level.score(code, row) == hint]
            assert list(candidates(level, game.history)) == codes


def _pegs_or_blanks(level, rng):
    return rng.choices([*level.palette, None], k=level.pegs)


@pytest.mark.parametrize("player", [suggest, fitting_row])
@pytest.mark.parametrize("level", UNUSUAL[:3], ids=name)
def test_the_coach_cracks_every_code(level, player):
    lengths = list(game_lengths(level, player))
    assert len(lengths) == len(legal_codes(level))
    assert max(lengths) <= level.rows


@pytest.mark.parametrize("player", [suggest, fitting_row])
def test_other_symbols_change_nothing_of_the_coachs_strength(player):
    assert sum(game_lengths(UNUSUAL[0], player)) == sum(game_lengths(EASY, player))


def test_a_hint_tells_only_what_the_scoring_allows():
    level = UNUSUAL[1]
    assert Game(level, pegs("RYB")).play(pegs("RBY")).history[0][1] == Hint(1, 0)
    with pytest.raises(MalformedHistory):
        candidates(level, [(pegs("RBY"), (1, 2))])
    clash = finish(conflict(level, ((pegs("RYB"), Hint(3, 0)), (pegs("RBY"), Hint(0, 0)))))
    assert {(fix.row, fix.hint) for fix in clash.fixes if fix.row == 2} == {(2, Hint(1, 0))}


def test_an_open_ended_board_has_no_final_row():
    level, history = replace(EASY, rows=2), [(pegs("RYB"), (0, 1))]

    def is_wasted(level):
        position = finish(positions(level, history))[-1]
        return finish(compare(Forecast(position), pegs("RRO"))).is_wasted

    assert is_wasted(level)
    assert not is_wasted(replace(level, open_ended=True))


def test_digits_are_known_by_their_symbols_and_not_by_their_number():
    assert [level.has_digits for level in UNUSUAL] == [False, False, True, True]
    assert replace(EASY, custom_palette=PALETTE[:5]) == EASY


@pytest.mark.parametrize(
    ("palette", "message"),
    [
        (DIGITS[:4], "5 different symbols"),
        ((*DIGITS[:4], DIGITS[0]), "5 different symbols"),
        ((*DIGITS[:4], Colour.RED), "cannot mix"),
    ],
)
def test_a_bad_palette_says_what_is_wrong(palette, message):
    with pytest.raises(IllegalLevel, match=message):
        replace(EASY, custom_palette=palette)
