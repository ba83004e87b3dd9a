from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from game.app.coach.tips import way
from game.app.coach.verdicts import suggestion
from game.rules import LEVELS, Game, random_secret, score
from game.solver import NoRowsLeft, candidates, suggest
from game.solver.codes import table
from game.solver.codes.position import positions
from game.solver.suggestions import playout
from game.solver.suggestions.book_pages import OPENINGS
from game.solver.suggestions.choice import choose
from game.solver.suggestions.par import ROWS_FOR_EVERY_SECRET, par_for
from game.steps import finish
from tests.pegs import legal_codes, pegs
from tests.solver.brute import (
    ALL_LEVELS,
    EASY,
    EXTREME,
    HARD,
    MEDIUM,
    every_row,
    fitting,
    moments,
    name,
    parts,
    played,
)
from tools import make_book
from tools.benchmarks.strength import fitting_row, game_lengths


@pytest.mark.parametrize(("level", "optimum", "longest"), [(EASY, 196, 4), (MEDIUM, 1435, 5)])
def test_suggest_plays_perfectly(level, optimum, longest):
    lengths = list(game_lengths(level))
    assert len(lengths) == len(legal_codes(level))
    assert (sum(lengths), max(lengths)) == (optimum, longest)


def row_of_a_tip(level, history):
    return finish(way(level, history)).row


def row_of_the_guesser(level, history):
    return finish(suggestion(finish(positions(level, history))[-1])).row


@pytest.mark.parametrize(
    ("level", "shown", "optimum"),
    [
        (EASY, row_of_a_tip, 196),
        (EASY, row_of_the_guesser, 196),
        (MEDIUM, row_of_the_guesser, 1435),
    ],
)
def test_the_coachs_average_is_that_of_the_rows_it_shows(level, shown, optimum):
    total, secrets = sum(game_lengths(level, shown)), len(legal_codes(level))
    assert par_for(level) == total / secrets
    assert total - optimum <= 0.1 * secrets


@pytest.mark.parametrize("level", LEVELS.values(), ids=name)
def test_the_docs_give_the_coachs_average(level):
    root, total = Path(__file__).parents[2], ROWS_FOR_EVERY_SECRET[level.name]
    title, average = level.name.title(), par_for(level)
    assert f"{average:.2f} on {title}" in " ".join((root / "README.md").read_text("utf-8").split())
    assert f"| {title} | {total:,} ({average:.3f}," in (root / "docs/review.md").read_text("utf-8")


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_the_row_that_is_shown_fits_every_hint(level):
    for history in moments(level):
        assert fitting_row(level, history) in fitting(level, history)


def test_with_two_rows_left_no_row_that_fits_wins_more_often_than_the_one_shown():
    for history in moments(MEDIUM):
        codes = fitting(MEDIUM, history)
        if len(codes) <= 100:
            row = fitting_row(replace(MEDIUM, rows=len(history) + 2), history)
            assert len(parts(codes, row)) == max(len(parts(codes, rival)) for rival in codes)


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_the_coachs_row_can_win_or_tells_something(level):
    for history in moments(level):
        row, codes = suggest(level, history), fitting(level, history)
        assert set(row) <= set(level.palette)
        assert row in codes or len(parts(codes, row)) > 1


@pytest.mark.parametrize("level", LEVELS.values(), ids=name)
def test_the_final_row_can_win(level):
    for history in moments(level):
        cramped = replace(level, rows=len(history) + 1)
        assert suggest(cramped, history) in fitting(level, history)


def test_with_two_rows_left_the_coach_wins_as_often_as_can_be():
    for history in moments(EASY):
        codes = fitting(EASY, history)
        row = suggest(replace(EASY, rows=len(history) + 2), history)
        rivals = (rival for rival in every_row(EASY) if None not in rival)
        assert len(parts(codes, row)) == max(len(parts(codes, rival)) for rival in rivals)


def test_there_is_no_suggestion_after_the_final_row():
    with pytest.raises(NoRowsLeft):
        suggest(EASY, played(EASY, "RYB", *["RRR"] * 10))


@pytest.mark.parametrize("stop", [1, 3, 40, 200])
def test_dropped_thinking_changes_no_later_answer(stop):
    history = played(HARD, "RYBON", "GGVV_", "RBBOY")
    expected = suggest(HARD, history)
    table.full_rows.cache_clear()
    table.legal_codes.cache_clear()
    thinking = choose(finish(positions(HARD, history))[-1])
    assert len(list(islice(thinking, stop))) == stop
    thinking.close()
    assert suggest(HARD, history) == expected


@pytest.mark.parametrize("level", [EASY, MEDIUM], ids=name)
def test_the_perfect_pages_are_what_the_generator_writes(level):
    assert OPENINGS[level.pegs, level.colours, level.max_repeats] == make_book.page(level)


@pytest.mark.parametrize("level", [HARD, EXTREME], ids=name)
def test_the_other_pages_are_complete_and_a_sample_regenerates(level):
    opening = suggest(level, ())
    replies = OPENINGS[level.pegs, level.colours, level.max_repeats][1]
    following = dict(make_book.after(finish(positions(level, ()))[0], opening))
    assert following.keys() == replies.keys()
    for hint in [(0, 0), (2, 2), (4, 0)]:
        assert suggest(level, [(opening, hint)]) == make_book.strong_reply(following[hint])


@pytest.mark.parametrize(("level", "disguised"), [(MEDIUM, "GOBO"), (HARD, "NVRNR")])
def test_the_book_answers_an_opening_in_disguise(level, disguised):
    def outcome(opening, hint):
        history = ((opening, hint),)
        split = parts(tuple(candidates(level, history)), suggest(level, history))
        return {hint: len(part) for hint, part in split.items()}

    for seed in range(8):
        hint = score(random_secret(level, Random(seed)), pegs(disguised))
        assert outcome(pegs(disguised), hint) == outcome(suggest(level, ()), hint)


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_the_coach_wins(level):
    game = Game(level, random_secret(level, Random(7)))
    while not (game.won or game.lost):
        game = game.play(suggest(level, game.history))
    assert game.won


def test_the_average_is_known_for_the_games_own_levels():
    assert par_for(MEDIUM) == 1454 / 360
    assert par_for(HARD) == 72_300 / 14_070
    assert par_for(replace(MEDIUM, rows=3)) is None


def test_a_search_finds_the_same_total_however_little_it_may_keep(monkeypatch):
    codes = list(candidates(MEDIUM, [(pegs("RYBO"), (2, 0))]))
    pool, totals = table.rows_with_blanks(MEDIUM), set()
    for most in (len(codes), 3, 0):
        monkeypatch.setattr(playout, "KEPT_PAIRS", most * pool.size)
        exact = playout.Search(MEDIUM, codes, pool, width=None)
        totals.add(finish(exact.total(rows_left=7)))
        assert len(exact._pool_by_hint) == most
    assert len(totals) == 1
