from functools import cache

import pytest

from game.app.coach.review import lesson, review
from game.rules import Game
from game.solver import suggest
from game.solver.review.causes import Cause
from game.steps import finish
from tests.app.driver import language
from tests.pegs import pegs, plain_score
from tests.solver.brute import EASY, HARD, MEDIUM, fitting, name, parts, played
from tests.solver.human_games import human_game

LANGUAGES = ENGLISH, SWEDISH = language("en"), language("sv")
SLOW_START = ("GVBR", "RRRR", "RRRR", "YYYY", "YYYY", "BBBB", "OOOO", "G___", "GVYO")
coach = cache(suggest)


@cache
def reviewed(level, history):
    return finish(review(level, history))


def cards(level, secret, *rows):
    return reviewed(level, played(level, secret, *rows))


def said(card):
    return {sentence.key: sentence.values for sentence in card.sentences}


def played_out(level, history, row):
    """The chance of winning and the average rows, when the coach plays on after the row."""
    games = []
    for secret in fitting(level, history):
        game = Game(level, secret, [*(earlier for earlier, _ in history), row])
        while not (game.won or game.lost):
            game = game.play(coach(level, game.history))
        games.append(game)
    return sum(g.won for g in games) / len(games), sum(len(g.rows) for g in games) / len(games)


def check_figures(level, history, first=0):
    """Returns the keys of the sentences that were checked."""
    met = set()
    for turn, card in list(enumerate(reviewed(level, history)))[first:]:
        before, (row, _) = history[:turn], history[turn]
        codes = fitting(level, before)
        assert (card.before, card.after) == (len(codes), len(fitting(level, history[: turn + 1])))
        assert card.codes == (codes if len(codes) <= 12 else ())
        assert 1 <= len(card.sentences) <= 3
        assert all(say.say(card.heading, *card.sentences) for say in LANGUAGES)
        assert card.better is None or card.mark in ("fair", "mistake")
        for key, values in said(card).items():
            met.add(key)
            if key.startswith(("card.saves", "card.risk")):
                own, own_rows = played_out(level, before, row)
                better, better_rows = played_out(level, before, card.better)
            if key == "card.risk":
                assert values == {"own": round(100 * own), "better": round(100 * better)}
            elif key.startswith("card.saves"):
                assert own == better == 1
                stated = values.get("n", 0.25) + 0.5 * key.endswith("half")
                assert stated <= 4 / 3 * (own_rows - better_rows) + 1e-9
                assert stated == pytest.approx(own_rows - better_rows, abs=0.2501)
            elif key in ("card.at-worst", "card.worse", "card.probe"):
                assert values.get("own", values["n"]) == max(map(len, parts(codes, row).values()))
            elif key.startswith(("card.against.pegs", "card.against.places")):
                other, got = history[values["other"] - 1]
                count = sum if "pegs" in key else lambda hint: hint[0]
                assert count(got) == values["n"] != values["kept"] == count(plain_score(row, other))
                assert card.light.rows == (values["other"],)
            elif key == "card.against.colour":
                other, got = history[values["other"] - 1]
                assert (got, values["colour"] in set(row) & set(other)) == ((0, 0), True)
            elif key == "card.against.place":
                other, got = history[values["other"] - 1]
                at = values["place"] - 1
                assert (got.exact, other[at], row[at]) == (0, values["colour"], values["colour"])
            elif key == "card.ruled-out":
                assert not set(values["colours"]) & {peg for code in codes for peg in code}
    return met


@pytest.mark.parametrize(("level", "games"), [(EASY, 12), (MEDIUM, 6), (HARD, 1)])
def test_every_figure_agrees_with_playing_all_the_codes_out(level, games):
    met = set()
    for seed in range(games):
        history = human_game(level, seed).history
        met |= check_figures(level, history)
        found = finish(lesson(level, history))
        assert all(say.say(found.sentence) for say in LANGUAGES)
    assert "card.at-worst" in met
    assert level is HARD or {"card.against.pegs", "card.saves.half"} <= met


def test_rows_are_rows_and_risk_is_a_chance_of_winning():
    history = played(MEDIUM, *SLOW_START)
    assert "card.risk" in check_figures(MEDIUM, history, first=4)
    fifth = reviewed(MEDIUM, history)[4]
    assert ENGLISH.say(fifth.sentences[-1]) == (
        "With good play after it your chance of winning was 52%, against 100% "
        "with the coach’s choice."
    )


def test_a_quarter_of_a_row_is_not_called_a_half():
    history = played(MEDIUM, "YGOB", "YOBR", "OVBY", "BYVR", "YBOG", "YGOB")
    assert "card.saves.quarter" in check_figures(MEDIUM, history, first=3)


def test_the_final_row_has_no_luck_in_its_hints_and_no_play_after_it():
    *_, last = cards(MEDIUM, "GVBR", "RYBO", "RYBO", "RRRR", "YYYY", "BBBB", "BBBB", "BBBB", "GVYO")
    assert not said(last).keys() & {"card.lucky", "card.unlucky", "card.risk", "card.worse"}
    assert (last.mark, last.heading.key) == ("mistake", "heading.no-chance")
    *_, last = reviewed(MEDIUM, played(MEDIUM, "GVBR", "BOGR", *["VOBY"] * 5, "GRBV", "VGBR"))
    assert (last.before, said(last).keys() & {"card.risk", "card.worse"}) == (1, set())


def test_a_win_reads_as_a_win_and_a_long_shot_is_called_one():
    _, again, *_, last = cards(HARD, "YNRBR", "VNOOB", "VNOOB", "BVRON", "G___O", "VYRBR", "YNRBR")
    assert (last.mark, last.better) == ("win", None)
    assert ENGLISH.say(again.heading) == "The same as row 1"
    (first,) = cards(MEDIUM, "GVBR", "GVBR")
    assert ENGLISH.say(first.heading) == "A long shot that won"


def test_each_row_that_contradicts_a_hint_names_the_row_that_it_went_against():
    rows = ("RYBO", "RYBV", "YBOG", "OYBR", "VYGO", "BORY")
    history = played(MEDIUM, "GVBR", *rows)
    for turn, card in list(enumerate(finish(review(MEDIUM, history))))[1:]:
        (against,) = [values for key, values in card.sentences if key.startswith("card.against")]
        other, got = history[against["other"] - 1]
        assert plain_score(pegs(rows[turn]), other) != got


def test_the_lesson_is_the_row_where_the_code_could_be_known():
    history = played(MEDIUM, "GVBR", "BOGR", "VOBY", "GRBV", "VGBR", "GVBR")
    row, sentence = finish(lesson(MEDIUM, history))
    assert ENGLISH.say(sentence) == "The code could be worked out before row 4."
    card = finish(review(MEDIUM, history))[row - 1]
    assert (card.mark, card.has_solution, card.better) == ("mistake", True, pegs("GVBR"))


def test_a_game_without_rows_has_no_lesson_and_no_cards():
    assert (finish(lesson(MEDIUM, ())), finish(review(MEDIUM, ()))) == (None, ())


@pytest.mark.parametrize("cause", Cause, ids=name)
def test_every_cause_has_a_heading(cause):
    assert all(say(f"heading.{cause.value}", other=1) for say in LANGUAGES)
