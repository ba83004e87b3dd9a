"""A finished game: its hints explained, its review, and another try at a row."""

from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

say = language("en").say


def finished():
    game = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")
    return Tab(storage_with(make_play(rows="RYBO", tag="first", ms=1), game)).wait()


def test_a_loss_is_kind_and_shows_how_the_hints_arose():
    tab = tab_with("RBVO GGGG")
    assert (tab.do("explain", "1").line, tab.card) == ("Row 1: 2 exact, 1 misplaced", None)
    ending = tab.do("give-up").do("agree").wait().board.ending
    assert say(ending.heading) == "Not this time"
    assert tab.do("explain", "1").board.rows.credits == (
        ("exact", "misplaced", "none", "exact"),
        ("exact", "none", "misplaced", "exact"),
    )
    assert tab.said.endswith("Blue in place 2 is in the code, but in another place.")
    assert tab.do("next-row", "1").do("next-row", "1").said == "None of its colours is in the code."


def test_the_review_opens_on_the_endings_lesson_and_checks_that_row():
    tab = finished()
    assert say(tab.board.ending.next_steps[0].label).endswith("before row 4")
    rows = tab.do("review").wait().board.rows
    assert (rows.chosen, rows.grades[3:]) == (4, ("mistake", "win"))
    assert (rows.fits[2].fits, rows.fits[2].would) == (False, (4, 0))


def test_the_review_shows_the_steps_to_a_code_that_could_have_been_known():
    tab = finished().do("review").wait()
    card = tab.card
    assert not any(tab.do("way").wait().board.secret)
    tab.do("turn", "1")
    while tab.card.page < tab.card.pages:
        assert set(tab.do("turn", "1").board.rows.light.rows) <= {1, 2, 3}
    assert tab.board.pencil.known == pegs("YBOG")
    assert tab.do(tab.card.buttons[-1].action).card == card


def test_a_row_gets_the_same_verdict_before_it_is_played_in_the_review_and_in_a_retry():
    tab, before = tab_with(), []
    for row in ("GGGG", "RYVO", "RVYO", "RY__", "RYBO"):
        if "_" in row:
            tab.place("RY")
        else:
            card = tab.place(row).do("tip").wait().card
            before.append((len(tab.game.rows) + 1, row, card.kicker, card.mark))
        tab.do("confirm")
    tab.do("review").wait()
    for number, row, heading, mark in before:
        assert tab.do("explain", str(number)).card.heading == heading
        assert tab.board.rows.grades[number - 1].replace("win", "good") == mark
        assert tab.do("retry", str(number)).play(row).wait().card.heading == heading
        tab.back()
    assert {mark for *_, mark in before} > {"good"}
