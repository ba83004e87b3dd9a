"""An improvement is claimed where there is one, and hardly ever where there is none."""

from functools import cache
from random import Random

import pytest

from game.app.coach.review import review
from game.app.progress.good_rows import Tally, chart, improvement, latest_share
from game.app.progress.judged import causes, weak_rows
from game.rules import LEVELS
from game.steps import finish
from tests.app.players import slipping_game
from tests.solver.human_games import human_game

HISTORIES = 100
PERFECT, POOR = Tally(5, 5), Tally(2, 5)


def as_it_is(tally):
    yield
    return tally


@cache
def games_of_a_player(level, slips, count=100):
    """Histories are drawn from these, since judging new games for each would take minutes."""
    rng = Random(f"{level} {slips}")
    games = (slipping_game(LEVELS[level], slips, rng) for _ in range(count))
    return [Tally(len(g.rows) - len(finish(weak_rows(g))), len(g.rows)) for g in games]


def is_ever_told(games, first_look):
    looks = range(first_look, len(games) + 1)
    return any(finish(improvement(games[:count], as_it_is)) for count in looks)


@pytest.mark.parametrize(("level", "slips"), [("easy", 0.8), ("medium", 0), ("medium", 0.5)])
def test_a_player_who_never_changes_is_told_in_at_most_1_of_20_histories(level, slips):
    rng, games = Random(1), games_of_a_player(level, slips)
    told = sum(is_ever_told(rng.choices(games, k=60), 1) for _ in range(HISTORIES))
    assert told <= HISTORIES / 20


def test_a_player_who_stops_slipping_is_told_within_15_games_in_9_histories_of_10():
    rng, before, after = Random(1), games_of_a_player("medium", 0.5), games_of_a_player("medium", 0)
    histories = (rng.choices(before, k=20) + rng.choices(after, k=15) for _ in range(HISTORIES))
    assert sum(is_ever_told(games, 21) for games in histories) >= HISTORIES * 0.9


@pytest.mark.parametrize(
    ("games", "found"),
    [
        ([POOR] * 20 + [PERFECT] * 10, (40, 20, True)),
        ([PERFECT] * 100 + [POOR] * 20 + [PERFECT] * 10, (40, 20, False)),
        ([POOR] * 3 + [PERFECT] * 10, None),  # Too few to tell.
        ([PERFECT] * 20 + [POOR] * 20, None),
        ([Tally(1, 20)] + [PERFECT] * 29, None),  # One bad game.
    ],
)
def test_the_latest_games_are_compared_with_the_first_and_with_those_before_them(games, found):
    assert finish(improvement(games, as_it_is)) == found


def test_the_chart_waits_for_eight_games_and_ends_at_the_headline():
    games = [POOR] * 20 + [PERFECT] * 9
    assert finish(chart(games[:7], as_it_is, 70)) == ()
    points = finish(chart(games, as_it_is, 70))
    assert (len(points), points[0], points[-1]) == (7, 40, 94)
    assert len(finish(chart(games * 9, as_it_is, 30))) == 3
    assert finish(latest_share(games, as_it_is)).percent == 94


def test_a_weak_row_is_never_rounded_away():
    assert (Tally(299, 300).percent, Tally(300, 300).percent) == (99, 100)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_weak_rows_and_their_causes_are_those_of_the_review(level):
    for game in (human_game(LEVELS[level], seed) for seed in range(5)):
        verdicts = [card.verdict for card in finish(review(game.level, game.history)).cards]
        weak = finish(weak_rows(game))
        assert dict(zip(weak, finish(causes(game, weak)), strict=True)) == {
            at: verdict.cause for at, verdict in enumerate(verdicts) if verdict.mark != "good"
        }
