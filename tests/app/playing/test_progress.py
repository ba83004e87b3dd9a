from random import Random

import pytest

from game.app.playing.progress import improvement
from game.app.playing.stats import Result
from game.rules import LEVELS
from tests.app.driver import Tab, language
from tests.app.players import games_of
from tests.games import make_play, storage_with

MEDIUM = LEVELS["medium"]
say = language("en").say


def results(rows):
    """0 rows stands for a loss."""
    return [Result(at, str(at), "own", bool(n), n or 3, False) for at, n in enumerate(rows)]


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
    assert say(improvement(results(rows))).endswith(news)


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
    assert improvement(results(rows)) is None


def test_a_player_who_does_not_change_is_seldom_told_otherwise():
    rng = Random(1)
    games = [Result.of(play) for play in games_of(MEDIUM, [0.6] * 150, rng)]
    told = [improvement(rng.sample(games, rng.randint(6, 40))) for _ in range(200)]
    assert sum(map(bool, told)) <= 6


def page_after(*rows, helped=0):
    """The statistics after wins in so many rows. The last ones had help."""
    plays = (
        make_play(rows="G___ " * (n - 1) + "RYBO", tag=str(at), ms=at + 1)._replace(
            assisted=at >= len(rows) - helped
        )
        for at, n in enumerate(rows)
    )
    return (
        Tab(storage_with(*plays)).do("dialog", "stats").wait().frame.dialog.parts["totals"].content
    )


@pytest.mark.parametrize(
    ("wins", "has_average", "has_bars"),
    [(4, False, False), (5, True, False), (9, True, False), (10, True, True)],
)
def test_an_average_and_the_bars_wait_until_they_say_something(wins, has_average, has_bars):
    page = page_after(*[4] * wins)
    figures = [each.attributes["data_figure"] for each in page["groups"][0]["figures"].content]
    assert ("average" in figures, bool(page["groups"][0]["coach"])) == (has_average, has_average)
    assert bool(page["wins"]) == has_bars


def test_games_with_help_are_no_improvement():
    rows = [8] * 6 + [2] * 6
    assert (bool(page_after(*rows)["news"]), page_after(*rows, helped=6)["news"]) == (True, None)
