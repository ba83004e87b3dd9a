from random import Random

import pytest

from game.app.games.stats import Result
from game.app.practice.progress import (
    CHARTED_GAMES,
    CHECKED_GAMES,
    FEW_CODES,
    Slips,
    report,
    slips_in,
)
from game.rules import LEVELS, score
from game.steps import finish
from tests.app.driver import Tab, language
from tests.app.players import games_of
from tests.games import make_play, storage_with
from tests.pegs import legal_codes

MEDIUM, HARD = LEVELS["medium"], LEVELS["hard"]
say = language("en").say


def results(rows, group="own"):
    """0 rows stands for a loss."""
    return [Result(at, str(at), group, bool(n), n or 3, False) for at, n in enumerate(rows)]


def report_of(games, play_of=lambda _: None):
    return finish(report(HARD, games, play_of))


@pytest.mark.parametrize(
    ("rows", "news"),
    [
        (
            [11, 10, 11, 8, 6, 5, 5],
            "your first wins took 10.7 rows on average, and your latest take 5.3.",
        ),
        (
            [0, 0, 0, 9, 0, 0, 0, 0] + [9] * 8,
            "6 of your latest 6 games, against 1 of your first 6.",
        ),
    ],
)
def test_an_improvement_is_told(rows, news):
    assert say(report_of(results(rows)).news).endswith(news)


@pytest.mark.parametrize(
    "rows",
    [
        [11, 5],
        [11, 11, 5, 5, 5],  # Too few.
        [6, 6, 6, 5, 5, 5],  # Luck would do.
        [5, 5, 6, 8, 11, 10, 11],
        [5, 12, 12, 12] * 5 + [5, 0, 0, 0] * 5,  # The long games are given up.
        [0] * 9,
    ],
)
def test_none_is_told_unless_the_games_show_it(rows):
    assert report_of(results(rows)).news is None


def test_a_player_who_does_not_change_is_seldom_told_otherwise():
    rng = Random(1)
    pool = {play.id: play for play in games_of(MEDIUM, [0.6] * 150, rng)}
    games = [Result.of(play) for play in pool.values()]
    told = [report_of(rng.sample(games, rng.randint(6, 40)), pool.get).news for _ in range(200)]
    assert sum(map(bool, told)) <= 6


def test_helped_games_are_charted_but_never_lower_the_average():
    found = report_of(results([9, 11, 0]) + results([2] * 20, "assisted"))
    assert [point.average for point in found.points] == [9, 10] + [None] * 21
    assert (found.group, found.news, round(found.coach_rows)) == ("own", None, 5)
    assert report_of(results([4, 6], "challenge")).points[-1].average == 5


def test_the_work_does_not_grow_with_the_games():
    read = []
    found = report_of(results([12] * 5000 + [6] * 5), read.append)
    assert (len(read), len(found.points)) == (CHECKED_GAMES, CHARTED_GAMES)
    assert (found.points[0].average, found.points[-1].average) == (12, 9)


def test_slips_agree_with_trying_every_code():
    for play in games_of(MEDIUM, [0.5] * 20, Random(2)):
        codes, missed = legal_codes(MEDIUM), []
        for row, hint in play.game.history:
            missed += [row not in codes] * (len(codes) <= FEW_CODES)
            codes = [code for code in codes if score(code, row) == hint]
        assert finish(slips_in(play)) == Slips(sum(missed), len(missed))


def test_careless_endings_lead_to_practice_and_careful_ones_are_noticed():
    def page_after(*games):
        plays = (make_play(rows=rows, tag=f"{at:02}", ms=at) for at, rows in enumerate(games))
        return Tab(storage_with(*plays)).do("dialog", "stats").wait().dialog.counted.report

    careless, careful = "RYOB GGGG VVVV RYBO", "GGGG VVVV RYOB RYBO"
    before = page_after(*[careless] * 10)
    assert ([batch.percent for batch in before.batches], before.news) == ([67, 67], None)
    assert "only one code fits" in say(before.advice)
    after = page_after(*[careless] * 10, *[careful] * 10)
    assert ("67% of your rows" in say(after.news), after.advice) == (True, None)
