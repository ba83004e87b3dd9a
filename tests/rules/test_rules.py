from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import (
    LEVELS,
    Colour,
    Game,
    Hint,
    IllegalLevel,
    IllegalRow,
    IllegalSecret,
    Level,
    random_secret,
    score,
)
from tests.pegs import EXAMPLES, legal_codes, pegs, plain_score

MEDIUM = LEVELS["medium"]
NEW = Game(MEDIUM, pegs("RYBO"))
ON_FINAL_ROW = Game(MEDIUM, pegs("RYBO"), (pegs("G___"),) * 7)


def test_palette_and_levels():
    names = ["RED", "YELLOW", "BLUE", "ORANGE", "VIOLET", "GREEN", "BROWN"]
    assert [colour.name for colour in Colour] == names
    assert {
        "easy": Level("easy", 3, 5, 10, 1),
        "medium": Level("medium", 4, 6, 8, 1),
        "hard": Level("hard", 5, 7, 15, 2),
        "extreme": Level("extreme", 6, 7, 20, 3),
    } == LEVELS


@pytest.mark.parametrize(("secret", "row", "exact", "misplaced"), EXAMPLES)
def test_examples(secret, row, exact, misplaced):
    assert score(pegs(secret), pegs(row)) == Hint(exact=exact, misplaced=misplaced)


@given(st.lists(st.tuples(st.sampled_from(Colour), st.none() | st.sampled_from(Colour))))
def test_score_agrees_with_a_plain_scorer(pairs):
    secret, row = tuple(a for a, _ in pairs), tuple(b for _, b in pairs)
    assert score(secret, row) == plain_score(secret, row)


def test_score_agrees_with_a_plain_scorer_on_every_pair_of_three_colours():
    for secret in product(pegs("RYB"), repeat=4):
        for row in product(pegs("RYB_"), repeat=4):
            assert score(secret, row) == plain_score(secret, row)


def test_score_refuses_a_row_of_another_length():
    with pytest.raises(IllegalRow, match="4 pegs, but the row 3") as refusal:
        score(pegs("RYBO"), pegs("RYB"))
    assert refusal.value.reason == "length"


@pytest.mark.parametrize(
    ("name", "count"), [("easy", 60), ("medium", 360), ("hard", 14_070), ("extreme", 113_610)]
)
def test_count_of_legal_codes(name, count):
    def accepted(code):
        try:
            return Game(LEVELS[name], code).secret == code
        except IllegalSecret:
            return False

    assert sum(map(accepted, product(Colour, repeat=LEVELS[name].pegs))) == count


def assert_chi_squared_is_ordinary(seen, expected):
    assert seen.keys() == expected.keys()
    chi_squared = sum((seen[key] - mean) ** 2 / mean for key, mean in expected.items())
    freedom = len(expected) - 1
    assert chi_squared < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("level", [LEVELS["easy"], MEDIUM, Level("tight", 4, 3, 9, 2)])
def test_every_code_is_drawn_equally_often(level):
    codes, rng = legal_codes(level), Random(1)
    seen = Counter(random_secret(level, rng) for _ in range(60 * len(codes)))
    assert_chi_squared_is_ordinary(seen, dict.fromkeys(codes, 60))


@pytest.mark.parametrize("level", [LEVELS["hard"], LEVELS["extreme"]])
def test_every_pattern_of_repeats_is_drawn_in_proportion(level):
    def pattern(code):
        return tuple(map(code.index, code))

    codes, rng, draws = legal_codes(level), Random(2), 40_000
    expected = {key: n * draws / len(codes) for key, n in Counter(map(pattern, codes)).items()}
    seen = Counter(pattern(random_secret(level, rng)) for _ in range(draws))
    assert_chi_squared_is_ordinary(seen, expected)


def test_play_returns_a_new_game():
    game = NEW.play(pegs("RRRR")).play(pegs("RRRR")).play(list(pegs("_R__")))
    assert game.history == ((pegs("RRRR"), (1, 0)), (pegs("RRRR"), (1, 0)), (pegs("_R__"), (0, 1)))
    assert (game.won, game.lost, game.rows_left) == (False, False, 5)
    assert NEW.history == ()


def test_the_final_row_wins_or_loses():
    won, lost = ON_FINAL_ROW.play(pegs("RYBO")), ON_FINAL_ROW.play(pegs("RYBG"))
    assert (won.won, won.lost) == (True, False)
    assert (lost.won, lost.lost) == (False, True)


@pytest.mark.parametrize(
    ("game", "row", "reason", "message"),
    [
        (NEW, pegs("____"), "empty", "an empty row cannot be played"),
        (NEW, pegs("RYB"), "length", "medium takes 4 pegs, not 3"),
        (NEW, pegs("_YBN"), "colour", "brown is not in the palette of medium"),
        (NEW, (1, 2, 3, 4), "colour", "1 is not a Colour"),
        (ON_FINAL_ROW, pegs("RYB_"), "final", "the final row must be full"),
        (ON_FINAL_ROW.play(pegs("GGGG")), pegs("RYBO"), "over", "the game is over"),
        (NEW.play(pegs("RYBO")), pegs("RYBO"), "over", "the game is over"),
    ],
)
def test_an_illegal_row_says_what_is_wrong(game, row, reason, message):
    with pytest.raises(IllegalRow) as refusal:
        game.play(row)
    assert (refusal.value.reason, str(refusal.value)) == (reason, message)


@pytest.mark.parametrize(
    ("secret", "reason", "message"),
    [
        ("RY", "length", "medium takes 4 pegs, not 2"),
        ("RYB_", "blank", "a secret has no blanks"),
        ("YRRB", "repeats", "red stands 2 times, but medium allows at most 1"),
    ],
)
def test_an_illegal_secret_says_what_is_wrong(secret, reason, message):
    with pytest.raises(IllegalSecret) as refusal:
        Game(MEDIUM, pegs(secret))
    assert (refusal.value.reason, str(refusal.value)) == (reason, message)


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ((0, 6, 8, 1), "pegs must be"),
        ((4, 6.0, 8, 1), "colours must be"),
        ((4, 6, True, 1), "rows must be"),
        ((4, 6, 8, -1), "max_repeats must be"),
        ((4, 9, 8, 1), "up to 8 colours or 10 digits, not 9"),
        ((7, 3, 8, 2), "cannot fill 7 pegs"),
    ],
)
def test_an_illegal_level_says_what_is_wrong(sizes, message):
    with pytest.raises(IllegalLevel, match=message):
        Level("odd", *sizes)


def test_a_level_may_use_the_whole_palette_and_all_its_repeats():
    level = Level("full", pegs=14, colours=7, rows=1, max_repeats=2)
    assert Game(level, tuple(Colour) * 2).play(tuple(Colour) * 2).won


def test_lists_are_taken_as_tuples():
    game = Game(MEDIUM, list(pegs("RYBO")), [list(pegs("RYBO"))])
    assert (game.secret, game.rows, game.won) == (pegs("RYBO"), (pegs("RYBO"),), True)


def test_the_smallest_level_can_be_won():
    level = Level("tiny", pegs=1, colours=1, rows=1, max_repeats=1)
    assert Game(level, random_secret(level, Random(0))).play(pegs("R")).won


def test_printing_a_game_keeps_the_secret():
    assert "RED" not in repr(NEW)
