"""The coach's row, the verdict, the review and the ending, which must never disagree."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from game.app.coach.review import review
from game.app.coach.verdicts import _why_not_the_code, suggested_test, suggestion, verdict
from game.app.text.language import Language
from game.rules import Level
from game.solver.codes.position import positions
from game.solver.judging.faults import Cause
from game.steps import finish
from tests.pegs import pegs, plain_score
from tests.solver.brute import (
    EASY,
    HARD,
    MEDIUM,
    ODD_LEVELS,
    fitting,
    games,
    name,
    parts,
    played,
)
from tests.solver.human_games import human_game

TEXTS = Path(__file__).parents[3] / "static/text"
LANGUAGES = ENGLISH, _ = Language.read(TEXTS, "en"), Language.read(TEXTS, "sv")
say = ENGLISH.say
CLASSIC = Level("classic", pegs=4, colours=6, rows=10, max_repeats=4)
SHORT = Level("short", pegs=4, colours=5, rows=4, max_repeats=3)
WIDE = Level("wide", pegs=2, colours=7, rows=5, max_repeats=2)
SIZES = [EASY, MEDIUM, HARD, CLASSIC, SHORT, WIDE, *ODD_LEVELS]


@cache
def reviewed(level, history):
    return finish(review(level, history))


def looked_back(level, game):
    """The game is its secret and its rows."""
    return reviewed(level, played(level, *game.split()))


def position_of(level, history):
    return finish(positions(level, history))[-1]


def seeded_games(level):
    count = 3 if level is HARD else 8
    return [*games(level)[:count], *(human_game(level, seed).history for seed in range(count))]


def judged_rows(level):
    for history in seeded_games(level):
        for turn, card in enumerate(reviewed(level, history).cards):
            yield history[:turn], history[turn][0], card


def assert_is_short(*sentences):
    assert all(len(each.say(said).split()) <= 20 for each in LANGUAGES for said in sentences)


@pytest.mark.parametrize("level", SIZES, ids=name)
def test_a_row_gets_the_same_verdict_before_and_after_it_is_played(level):
    for before, row, card in judged_rows(level):
        assert card.verdict == finish(verdict(position_of(level, before), row))
        assert card.mark == card.verdict.mark or (card.mark, card.won) == ("win", True)
        assert card.before == len(fitting(level, before))
        assert 1 <= len(card.verdict.sentences) <= 2
        assert_is_short(card.verdict.heading, *card.sentences)


@pytest.mark.parametrize("level", SIZES, ids=name)
def test_the_coachs_own_rows_are_good_and_draw_no_complaint(level):
    for before, _, card in judged_rows(level):
        position = position_of(level, before)
        shown, test = finish(suggestion(position)), finish(suggested_test(position))
        assert shown.row in fitting(level, before)
        assert card.verdict.better in (None, shown.row, test and test.row)
        for row, sentences in filter(None, (shown, test)):
            judged = finish(verdict(position, row))
            assert (judged.mark, judged.unfit, judged.places) == ("good", (), ())
            assert position.size == 1 or judged.sentences[0] == sentences[0]
            assert_is_short(*sentences)


@pytest.mark.parametrize("level", SIZES, ids=name)
def test_what_is_held_against_a_row_is_true_and_the_better_row_is_free_of_it(level):
    for before, row, card in judged_rows(level):
        mark, cause, sentences, better, unfit, places, _ = card.verdict
        codes, said = fitting(level, before), dict(sentences)
        for number in unfit:
            assert plain_score(row, before[number - 1][0]) != before[number - 1][1]
        if mark == "good":
            continue
        assert better is None if len(codes) == 1 else better in set(codes) - {row}
        assert row not in codes or mark == "fair" or "stake.risk" in said
        at_fault, split = {row[place - 1] for place in places}, parts(codes, row)
        is_true = {
            "missed": len(codes) == 1,
            "no-chance": len(before) == level.rows - 1,
            "repeat": row in dict(before),
            "foreseen": len(split) == 1,
            "cannot-win": row not in codes and len(codes) <= (40 if "stake.risk" in said else 20),
            "blanks": at_fault == {None},
            "ruled-out": at_fault and not any(at_fault & set(code) for code in codes),
            "few-colours": len(set(row) - {None}) < len(set(better or ())),
            "unfit": row not in codes,
            "risky": row in codes and "stake.risk" in said,
            "blunt": len(codes) > 2,
        }
        assert is_true[cause]
        if worst := said.get("fault.blunt"):
            own, coach = (max(map(len, parts(codes, each).values())) for each in (row, better))
            assert worst["own"] == own > coach == worst["coach"]


@pytest.mark.parametrize("level", SIZES, ids=name)
def test_the_ending_comes_from_the_marks(level):
    for history in seeded_games(level):
        seen = reviewed(level, history)
        weak = [mark for mark in seen.marks if mark in ("fair", "mistake")]
        assert bool(seen.lesson) == bool(weak)
        if seen.lesson:
            card = seen.cards[seen.lesson.row - 1]
            assert card.mark == ("mistake" if "mistake" in weak else "fair")
            assert seen.lesson.sentence.key == f"takeaway.{card.verdict.cause}"
            assert_is_short(seen.lesson.sentence)


def test_a_verdict_gives_away_neither_the_last_code_nor_that_a_row_will_win():
    position = position_of(MEDIUM, played(MEDIUM, "GVBR", "BOGR", "VOBY", "GRBV"))
    right, wrong = (finish(verdict(position, pegs(row))) for row in ("GVBR", "VGBR"))
    assert say(*right.sentences) == "It fits every hint, so it could be the code."
    assert (wrong.mark, wrong.cause, wrong.better) == ("mistake", "missed", None)


def test_the_row_that_is_shown_has_the_colour_that_it_is_said_to_find_out():
    position = position_of(HARD, played(HARD, "OBNGR", "RRYYB", "OOVVG", "YBNVR"))
    row, (reason,) = finish(suggestion(position))
    assert set(row) >= set(reason.values["asks"].values["colours"]) != set()


def test_among_thousands_of_codes_a_row_is_faulted_for_what_it_asks_not_for_not_winning():
    card = looked_back(HARD, "OBNGR RRYYB OOVVG YBNVR YBNOG YONGR OBNGR").cards[1]
    assert (card.before, card.mark, len(set(card.verdict.better))) == (2424, "fair", 4)
    assert say(card.sentences[0]) == "It has only 3 different pegs, and the coach’s row has 4."


@pytest.mark.parametrize(
    ("game", "marks", "lesson"),
    [
        ("ORYV VROY YRBO ORYV", "good good win", None),
        ("BGYR VROG OGYR BGYR", "good fair win", 2),
        # Its third row cannot win, but tells the three codes apart, which none of them does.
        ("VROB VROG VBOG VBGY VROB", "good good good win", None),
        ("GVBR BOGR VOBY GRBV", "good good fair", 3),
        ("GVBR RRRR YYYY", "mistake mistake", 2),
        ("GVBR GVBR", "win", None),
        ("GVBR RYBO", "good", None),
    ],
)
def test_the_review_and_the_ending_are_one_judgement(game, marks, lesson):
    seen = looked_back(MEDIUM, game)
    assert " ".join(seen.marks) == marks
    assert (seen.lesson and seen.lesson.row) == lesson


def test_the_row_limit_counts_in_the_review_and_the_ending_alike():
    game = "YRRO BOOY OVVO RYYO YRRO"
    tight, roomy = looked_back(SHORT, game), looked_back(replace(SHORT, rows=20), game)
    assert (tight.marks[1], tight.lesson.row) == ("mistake", 2)
    assert say(tight.cards[1].sentences[1]) == (
        "Your chance of winning is 58%, against 79% with the coach’s row."
    )
    assert "mistake" not in roomy.marks


def test_a_test_row_is_offered_when_rows_that_fit_may_run_out():
    level = replace(CLASSIC, rows=4)
    position = position_of(level, played(level, "RRRG", "RRRY", "RRRB"))
    test, shown = finish(suggested_test(position)), finish(suggestion(position))
    assert say(*test.sentences) == (
        "It cannot be the code, but it finds out whether orange is in. "
        "Your chance of winning is 75%, against 50% with a row that fits."
    )
    assert finish(verdict(position, shown.row)).better == test.row


def test_a_slightly_slower_row_that_loses_fewer_games_is_good():
    level = Level("few rows", pegs=3, colours=7, rows=5, max_repeats=3)
    position = position_of(level, ((pegs("RRO"), (0, 1)),))
    assert finish(verdict(position, pegs("NGG"))).mark == "good"


def test_rows_of_one_colour_are_faulted_for_that():
    cards = looked_back(CLASSIC, "RBYY OOOO VVVV GGGG RRRR YYYY BBBB RBYY").cards
    assert [card.verdict.cause for card in cards] == [*["few-colours"] * 5, "foreseen", "fits"]
    assert say(cards[-1].outcome) == "It won, and the chance was only 1 in 12."


def test_the_lesson_is_the_first_row_where_the_code_could_be_known():
    seen = looked_back(replace(MEDIUM, rows=5), "GVBR BOGR VOBY GRBV VGBR RYBO")
    assert say(seen.lesson.sentence) == "The code could be worked out before row 4"


def test_luck_is_told_and_changes_no_mark():
    cards = [looked_back(HARD, f"{secret} RRYYB").cards[0] for secret in ("RRYBY", "ROOVV")]
    assert [say(card.outcome) for card in cards] == ["You were lucky with the hints.", ""]
    assert cards[0].verdict == cards[1].verdict


def test_a_game_without_rows_has_nothing_to_say():
    assert reviewed(MEDIUM, ()) == ((), None)


@pytest.mark.parametrize("cause", get_args(Cause))
def test_every_cause_has_a_heading_and_a_lesson(cause):
    for each in LANGUAGES:
        assert each(f"verdict.{cause}") != each(f"takeaway.{cause}", row=2)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("RRRR RYBO RYBO YBVG", "It does not fit rows 1, 2, 3 and 4."),
        ("RRRR RYBO RYBO YBVG RRRR RYBO", "It does not fit rows 1, 2, 3 and 4, nor 2 more."),
    ],
)
def test_every_row_that_is_not_fitted_is_named_or_counted(rows, said):
    before = played(MEDIUM, "GYVB", *rows.split())
    position = finish(positions(MEDIUM, before))[-1]
    sentence, unfit = _why_not_the_code(position, pegs("RYOB"))
    assert (ENGLISH.say(sentence), len(unfit)) == (said, len(before))
