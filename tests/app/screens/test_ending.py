from tests.app.driver import Tab, language

say = language("en").say


def figures(tab):
    return {say(name): round(value, 1) for value, name in tab.wait().board.ending.figures}


def test_a_win_is_set_beside_the_coach_and_the_players_own_games():
    tab = Tab().play("R", "R", "R").win()
    assert (figures(tab), tab.board.ending.record) == ({"The coach’s average": 4.0}, None)
    assert tab.board.ending.remark is None
    tab.do("new-game").play("R").win()
    assert figures(tab) == {"The coach’s average": 4.0, "Your average": 3.0, "Wins in a row": 2}
    result = tab.board.ending
    assert say(result.heading, result.record) == "Cracked in 2 rows Your best on Medium"
    assert (result.recent, say(result.remark)) == ((4, 2), "That beats the coach’s average.")
    assert tab.do("new-game").play("R").win().wait().board.ending.record is None


def test_todays_puzzle_is_offered_until_it_is_played():
    tab = Tab().win().wait()
    assert tab.frame.controls.buttons[-1].action == "daily"
    assert tab.do("daily", "medium").win().wait().frame.controls.buttons[-1].action == "new-game"
