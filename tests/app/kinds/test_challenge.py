from game.app.dialogs import CodeSet, Question
from game.app.kinds.challenge import challenge_link
from tests.app.driver import Tab
from tests.games import make_play


def with_a_code_set():
    tab = Tab().do("compose").play("RYBO")
    challenge = tab.state.dialog.challenge
    return tab, challenge, challenge.kind.link(challenge)


def test_a_code_that_was_set_can_be_sent_after_closing_and_reloading():
    tab, challenge, _ = with_a_code_set()
    assert tab.do("close").line == "Your code is kept in the level menu."
    tab = tab.reload().do("dialog", "levels")
    assert tab.state.dialog.unfinished == (challenge,)
    assert tab.do("send-again", challenge.id).state.dialog == CodeSet(challenge)
    assert tab.do("challenge").state.effect.play == challenge
    assert tab.do("put-away").store.unfinished() == []


def test_handing_over_keeps_rows_from_another_tab():
    tab, _, link = with_a_code_set()
    tab.reload().do("link", link).play("G", "V")
    assert len(tab.do("hand-over").reload().game.rows) == 2


def test_my_own_code_is_known_as_mine():
    tab, _, link = with_a_code_set()
    assert tab.reload().do("link", link).line.startswith("You set this code yourself")
    assert Tab().do("link", link).line.startswith("You have been challenged")


def test_a_challenge_can_be_put_away_with_no_loss():
    tab = Tab().play("R")
    own = tab.state.play
    tab.do("link", challenge_link(make_play())).play("G")
    assert tab.do("put-away").state.dialog == Question("put-away")
    tab = tab.do("agree").reload()
    assert (tab.state.play, tab.store.unfinished(), tab.store.result_ids()) == (own, [own], [])


def test_back_to_my_game_leads_to_the_game_that_was_left():
    link = challenge_link(make_play("easy"))
    tab = Tab().do("level", "hard").play("R")
    hard = tab.state.play
    tab.do("link", link).win()
    assert Tab(tab.storage).do("new-game").state.play == hard
    assert Tab().do("link", link).win().do("new-game").game.level.name == "easy"
