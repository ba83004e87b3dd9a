"""The end of a game: its result, its hints explained, and its review."""

from game.app.screen.result import result_of
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with
from tests.pegs import pegs

say = language("en").say


def figures(tab):
    return {say(name): round(value, 1) for value, name in result_of(tab.wait().state).figures}


def test_a_win_is_set_beside_the_coach_and_the_players_own_games():
    tab = Tab().play("R", "R", "R").win()
    assert (figures(tab), result_of(tab.state).record) == ({"The coach’s average": 4.0}, None)
    assert result_of(tab.state).remark is None
    tab.do("new-game").play("R").win()
    assert figures(tab) == {"The coach’s average": 4.0, "Your average": 3.0, "Wins in a row": 2}
    result = result_of(tab.state)
    assert say(result.heading, result.record) == "Cracked in 2 rows Your best on Medium"
    assert (result.recent, say(result.remark)) == ((4, 2), "That beats the coach’s average.")
    assert result_of(tab.do("new-game").play("R").win().wait().state).record is None


def test_todays_puzzle_is_offered_until_it_is_played():
    tab = Tab().win().wait()
    assert tab.state.coach.daily == (0, True)
    assert tab.do("daily", "medium").win().wait().state.coach.daily == (1, False)


def test_a_loss_is_kind_and_shows_how_the_hints_arose():
    tab = tab_with("RBVO GGGG")
    assert (tab.do("explain", "1").line, tab.card) == ("Row 1: 2 exact, 1 misplaced", None)
    result = result_of(tab.do("give-up").do("agree").wait().state)
    assert (
        say(result.heading, result.next_steps[0].label) == "Not this time See how the hints arose"
    )
    assert tab.do(*result.next_steps[0][1:]).board.rows.credits == (
        ("exact", "misplaced", "none", "exact"),
        ("exact", "none", "misplaced", "exact"),
    )
    assert tab.said.endswith("Blue in place 2 is in the code, but in another place.")
    assert tab.do("next-row", "1").do("next-row", "1").said == "None of its colours is in the code."


def test_the_review_is_worked_out_when_wanted_and_opens_on_the_lesson():
    tab = Tab(storage_with(make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG"))).wait()
    (lesson,) = tab.state.coach.lessons
    assert (tab.state.coach.review, result_of(tab.state).next_steps[0].label) == (
        None,
        lesson.sentence,
    )
    rows = tab.do("review").wait().board.rows
    assert (rows.chosen, lesson.row, rows.grades[3:]) == (4, 4, ("mistake", "win"))


def test_the_review_shows_the_steps_to_a_code_that_could_have_been_known():
    tab = Tab(storage_with(make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")))
    card = tab.do("review").wait().card
    assert not any(tab.do(*card.buttons[0][1:]).wait().board.secret)
    while tab.state.reading:
        last = tab.card
        assert set(last.light.rows) <= {1, 2, 3}
        tab.do("turn", "1")
    assert (last.light.assumed, tab.card) == (pegs("YBOG"), card)
