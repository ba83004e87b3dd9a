from dataclasses import replace
from random import Random

import pytest

from game.rules import Game, random_secret
from game.solver import MalformedHistory, candidates, suggest
from game.solver.codes.table import rows_with_blanks
from game.solver.review.grades import Grade
from game.solver.review.luck import Luck
from game.solver.review.whole_game import review
from game.solver.suggestions import playout
from game.solver.suggestions.par import par_for
from game.steps import finish
from tests.pegs import pegs
from tests.solver.brute import (
    ALL_LEVELS,
    EASY,
    EXTREME,
    HARD,
    MEDIUM,
    TINY,
    fitting,
    games,
    name,
    parts,
    perfect_total,
    played,
    total_with,
)


def last_row(level, secret, *rows):
    return finish(review(level, played(level, secret, *rows)))[-1]


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_every_figure_agrees_with_brute_force(level):
    for history in games(level):
        result = finish(review(level, history))
        left = [fitting(level, history[:end]) for end in range(len(history) + 1)]
        for turn, ((row, _), seen) in enumerate(zip(history, result, strict=True)):
            codes = left[turn]
            assert seen.could_win == (row in codes)
            if row not in codes and len(parts(codes, row)) == 1:
                assert seen.grade is Grade.MISTAKE
            assert (seen.grade is Grade.STRONG) == (seen.better is None) == (seen.rows_lost == 0)
            assert seen.better is None or row != seen.better == suggest(level, history[:turn])


@pytest.mark.parametrize("level", [replace(TINY, rows=20), EASY], ids=name)
def test_what_is_called_proved_is_so(level):
    checked = 0
    for history in games(level):
        for turn, seen in enumerate(finish(review(level, history))):
            codes, row = fitting(level, history[:turn]), history[turn][0]
            if seen.proved and len(codes) <= 12:
                own = total_with(level, codes, row)
                coach = total_with(level, codes, suggest(level, history[:turn]))
                assert seen.rows_lost == pytest.approx(max(0, own - coach) / len(codes))
                assert seen.grade is Grade.STRONG or own > perfect_total(level, codes)
                checked += 1
    assert checked > 30


@pytest.mark.parametrize("level", [*ALL_LEVELS, replace(HARD, name="short", rows=4)], ids=name)
def test_following_the_coach_is_never_marked_down(level):
    for start in games(level)[:4]:
        secret = fitting(level, start)[0]
        game = Game(level, secret, [row for row, _ in start[: len(start) % 2]])
        own_rows = len(game.rows)
        while not (game.won or game.lost):
            game = game.play(suggest(level, game.history))
        rows = finish(review(level, game.history))[own_rows:]
        assert all(row.grade is Grade.STRONG for row in rows)


@pytest.mark.parametrize("level", [MEDIUM, HARD, EXTREME], ids=name)
def test_the_coachs_row_in_disguise_is_never_marked_down(level):
    first = pegs("RRYYBB")[: level.pegs]
    for seed in range(4):
        game = Game(level, random_secret(level, Random(seed))).play(first)
        one, two, *rest = suggest(level, game.history)
        history = game.play((two, one, *rest)).history
        assert finish(review(level, history))[1].grade is Grade.STRONG


def test_the_best_medium_opening_is_a_probe_in_any_colours():
    seen = last_row(MEDIUM, "RYBO", "GVOG")
    assert (seen.grade, seen.proved, seen.good_probe) == (Grade.STRONG, True, True)


def test_a_poor_opening_is_a_mistake_by_estimate():
    seen = last_row(EXTREME, "RYBOVG", "R_____")
    assert (seen.grade, seen.proved, seen.better) == (Grade.MISTAKE, False, pegs("RRYYBO"))


def test_a_repeated_row_loses_a_whole_row():
    seen = last_row(HARD, "RYBON", "RRYYB", "RRYYB")
    assert (seen.grade, seen.rows_lost, seen.luck) == (Grade.MISTAKE, 1, Luck.EVEN)


@pytest.mark.parametrize("level", [MEDIUM, EXTREME], ids=name)
def test_a_final_row_is_strong_if_it_can_win_and_otherwise_a_mistake(level):
    def final(row):
        return last_row(replace(level, rows=1), "RYBOVG"[: level.pegs], row[: level.pegs])

    assert final("GVOBYR").grade is Grade.STRONG
    assert final("RRRRYB").grade is Grade.MISTAKE
    assert final("RRRRYB").better in fitting(level, ())
    assert not final("RRRRYB").good_probe


def test_luck_is_apart_from_skill():
    rows = [last_row(HARD, secret, "RRYYB") for secret in ("RRYYB", "RRYBY", "ROOVV")]
    assert [row.luck for row in rows] == [Luck.LUCKY, Luck.LUCKY, Luck.EVEN]
    assert {row.grade for row in rows} == {Grade.STRONG}


def test_the_average_is_known_for_the_games_own_levels():
    assert par_for(MEDIUM) == 1435 / 360
    assert par_for(HARD) == 71_376 / 14_070
    assert par_for(replace(MEDIUM, rows=3)) is None


def test_more_rows_than_the_level_has_are_refused():
    with pytest.raises(MalformedHistory):
        finish(review(replace(EASY, rows=1), played(EASY, "RYB", "RRR", "YYY")))


@pytest.mark.parametrize("level", [EASY, MEDIUM], ids=name)
def test_luck_means_fewer_or_more_codes_than_usual(level):
    met = set()
    for history in games(level):
        for turn, seen in enumerate(finish(review(level, history))):
            row, _ = history[turn]
            split = parts(fitting(level, history[:turn]), row)
            usual = sum(len(part) ** 2 for part in split.values()) / sum(map(len, split.values()))
            after = len(fitting(level, history[: turn + 1]))
            assert seen.luck is not Luck.LUCKY or after < usual
            assert seen.luck is not Luck.UNLUCKY or after > usual
            met.add(seen.luck)
    assert met == set(Luck)


def test_a_search_finds_the_same_total_however_little_it_may_keep(monkeypatch):
    codes = list(candidates(MEDIUM, [(pegs("RYBO"), (2, 0))]))
    pool, totals = rows_with_blanks(MEDIUM), set()
    for most in (len(codes), 3, 0):
        monkeypatch.setattr(playout, "KEPT_PAIRS", most * pool.size)
        exact = playout.Search(MEDIUM, codes, pool, width=None)
        totals.add(finish(exact.total(rows_left=7)))
        assert len(exact._pool_by_hint) == most
    assert len(totals) == 1
