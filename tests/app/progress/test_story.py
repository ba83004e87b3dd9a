"""What an ending says about a game is varied, and true by brute force."""

from functools import cache
from itertools import pairwise, product

import pytest

from game.app.coach.verdicts import suggestion
from game.app.kinds.ordinary import ORDINARY
from game.app.playing.play import Play
from game.app.progress.judged import coachs_game
from game.app.progress.story import story_of
from game.rules import LEVELS, Game, score
from game.solver.codes.position import positions
from game.solver.suggestions.par import par_for
from game.steps import finish
from tests.app.driver import language
from tests.games import make_play
from tests.solver.human_games import human_game

EASY, MEDIUM = LEVELS["easy"], LEVELS["medium"]


def play_of(game, **changes):
    return Play.begin(ORDINARY, "test", game.level, game.secret)._replace(game=game, **changes)


@cache
def all_codes(level):
    rows = product(level.palette, repeat=level.pegs)
    return [row for row in rows if max(map(row.count, row)) <= level.max_repeats]


def codes_left(game):
    """At the start, and after each row."""
    codes = all_codes(game.level)
    counts = [len(codes)]
    for row, hint in game.history:
        codes = [code for code in codes if score(code, row) == hint]
        counts.append(len(codes))
    return counts


def is_true(story, game):
    key, values = story.sentence
    left, marks, last = codes_left(game), story.review.marks, len(game.rows)
    row, n = values.get("row"), values.get("n")
    parts_left = [after / before for before, after in pairwise(left[:-1])]
    match key.removeprefix("story."):
        case "first-row":
            return (last, n) == (1, left[0])
        case "long-shot" | "picked":
            return n == left[-2] > 1
        case "last-row":
            return last == game.level.rows
        case "comeback":
            return marks[-n - 1] == "mistake" and set(marks[-n:]) <= {"good", "win"}
        case "settled":
            return (row, n, 1) == (last - 1, left[row - 1], left[row])
        case "at-once":
            return row == last - 1 == left.index(1)
        case "test":
            earlier, pegs = game.history[: row - 1], game.rows[row - 1]
            fits = pegs in all_codes(game.level) and all(score(pegs, r) == h for r, h in earlier)
            return not fits and marks[row - 1] == "good" and left[row] == 1
        case "told-most" | "lucky-hints":
            is_most = parts_left[row - 1] == min(parts_left)
            return is_most and (values["before"], n) == (left[row - 1], left[row])


@pytest.mark.parametrize("level", [EASY, MEDIUM])
def test_twenty_varied_wins_give_six_kinds_of_sentence_and_each_is_true(level):
    wins = [game for seed in range(30) if (game := human_game(level, seed)).won][:20]
    stories = [finish(story_of(play_of(game))) for game in wins]
    assert (len(wins), len({story.sentence.key for story in stories}) >= 6) == (20, True)
    for story, game in zip(stories, wins, strict=True):
        assert list(story.left) == codes_left(game)
        assert is_true(story, game), story.sentence


def test_the_player_gets_no_credit_for_a_winning_row_that_the_coach_showed():
    neutral = {"story.told-most", "story.lucky-hints", "story.last-row", "story.first-row"}
    for game in (human_game(EASY, seed) for seed in range(30)):
        story = finish(story_of(play_of(game, assisted=True, shown=frozenset([len(game.rows)]))))
        assert (story.sentence.key in neutral, story.beats_the_coach) == (True, False)


def test_the_coach_gets_credit_only_if_it_showed_the_rows():
    game = finish(coachs_game(make_play("easy", secret="BRY").game))
    plays = (play_of(game, assisted=True, shown=frozenset(rows)) for rows in (range(1, 9), ()))
    assert [finish(story_of(p)).sentence.key == "story.coached" for p in plays] == [True, False]


@pytest.mark.parametrize(
    ("rows", "gave_up", "said", "was_close"),
    [
        ("RYOB RBYO YRBO " + "RYVB " * 5, False, "Only one code was left.", True),
        ("R___ " * 7 + "RRRR", False, "You got from 360 codes down to 60.", False),
        ("RYOB", True, "Only 6 codes were left.", False),
    ],
)
def test_a_loss_says_how_close_it_was(rows, gave_up, said, was_close):
    story = finish(story_of(make_play(rows=rows)._replace(gave_up=gave_up)))
    assert (language("en").say(story.sentence), story.was_close) == (said, was_close)


def test_the_coach_plays_the_rows_of_its_tips_whatever_the_player_did():
    game = human_game(LEVELS["hard"], 1)
    coachs = finish(coachs_game(game))
    assert coachs == finish(coachs_game(Game(game.level, game.secret)))
    path = finish(positions(game.level, coachs.history))
    assert coachs.won
    assert list(coachs.rows) == [finish(suggestion(position)).row for position in path[:-1]]


def test_the_coachs_games_on_easy_have_its_known_average():
    games = [finish(coachs_game(Game(EASY, code))) for code in all_codes(EASY)]
    assert sum(len(game.rows) for game in games) / len(games) == pytest.approx(par_for(EASY))
