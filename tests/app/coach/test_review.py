from game.app.play.notation import letters_of
from game.rules import LEVELS
from game.solver import suggest
from tests.app.driver import Tab, language, tab_with
from tests.games import make_play, storage_with


def remarks(play, row):
    comment = Tab(storage_with(play)).wait().state.coach.review.rows[row - 1]
    return language("en").say(*comment.remarks)


def test_the_review_claims_no_more_rows_saved_than_were_left():
    lost = make_play(rows="RYBO RRYY RYBO GGVV BBOO VVVV OOOR RYRY", secret="BYGV")
    assert remarks(lost, 7).startswith("The coach’s row had a better chance of cracking the code")


def test_the_review_knows_the_coachs_own_row():
    opening = letters_of(suggest(LEVELS["hard"], []))
    game = make_play("hard", f"{opening} OYYON")
    assert remarks(game, 1).startswith("The coach would not have done better.")
    assert remarks(game, 2).startswith("A lucky hit: it cracked the code!")


def test_a_hint_is_explained_only_when_the_secret_is_out():
    tab = tab_with("RBVO")
    assert tab.do("explain", "1").line == "Row 1: 2 exact, 1 misplaced"
    assert tab.state.coach.credits == ((), ())
    assert tab.win().do("explain", "1").state.coach.credits == (
        ("exact", "misplaced", "none", "exact"),
        ("exact", "none", "misplaced", "exact"),
    )
