import pytest

from game.app.kinds.challenge import against_friend, challenge_link
from game.app.kinds.links import link_to_share
from tests.app.driver import Tab, language
from tests.games import make_play


def with_a_code_set():
    tab = Tab().do("begin", "compose").play("RYBO")
    challenge = tab.dialog.play
    return tab, challenge, challenge.kind.link(challenge)


def test_a_code_that_was_set_can_be_sent_after_closing_and_reloading():
    tab, challenge, link = with_a_code_set()
    assert tab.do("close").line == "Your code is kept in the level menu."
    tab = tab.reload().do("dialog", "levels")
    assert tab.dialog.unfinished == (challenge,)
    assert (tab.do("send-again", challenge.id).top.name, tab.top.play) == ("composed", challenge)
    assert tab.do("challenge").shared_text.endswith(link)
    assert tab.do("put-away").store.unfinished() == []


def test_handing_over_keeps_rows_from_another_tab():
    tab, *_ = with_a_code_set()
    tab.reload().do("hand-over").play("G", "V")
    assert len(tab.do("hand-over").reload().game.rows) == 2


def test_my_own_code_is_known_as_mine():
    tab, _, link = with_a_code_set()
    tab = tab.do("close").reload().do("link", link)
    assert (tab.dialog.name, tab.spoken.endswith("You set this code yourself.")) == (
        "composed",
        True,
    )
    assert Tab().do("link", link).line.startswith("You have been challenged")


def test_a_challenge_can_be_put_away_with_no_loss():
    tab = Tab().play("R")
    own = tab.on_board
    tab.do("link", challenge_link(make_play())).play("G")
    assert tab.do("put-away").asks == "put-away"
    tab = tab.do("agree").reload()
    assert (tab.on_board, tab.store.unfinished(), tab.store.result_ids()) == (own, [own], [])


def test_back_to_my_game_leads_to_the_game_that_was_left():
    link = challenge_link(make_play("easy"))
    tab = Tab().do("level", "hard").play("R")
    hard = tab.on_board
    tab.do("link", link).win()
    assert Tab(tab.storage).do("new-game").on_board == hard
    assert Tab().do("link", link).win().do("new-game").game.level.name == "easy"


def offers_the_way_back(tab):
    return "page.play-on" in [button.label.key for button in tab.frame.controls.buttons]


def test_only_someone_who_has_begun_a_game_is_offered_the_way_back_to_it():
    link = challenge_link(make_play("easy"))
    tab = Tab().place("R").do("link", link).win()
    assert (offers_the_way_back(tab), offers_the_way_back(tab.reload())) == (True, True)
    assert not offers_the_way_back(tab.do("new-game").win())
    assert not offers_the_way_back(Tab().do("link", link).win())


def ended(rows):
    play = make_play(rows=rows)
    return play if play.over else play.give_up(1)


@pytest.mark.parametrize(
    ("theirs", "mine", "verdict"),
    [
        ("G___ RYBO", "RYBO", "You win: your friend cracked it in 2 rows."),
        ("G___", "G RYBO", "You win: your friend did not crack it."),
        ("G___ RYBO", "G RYBO", "A tie: your friend cracked it in 2 rows."),
        ("RYBO", "G RYBO", "Well fought, but your friend cracked it in 1 row."),
        ("RYBO", "G", "Well fought, but your friend cracked it in 1 row."),
        ("G___", "G", "A tough one: neither of you cracked it."),
    ],
)
def test_the_ending_compares_the_two_results(theirs, mine, verdict):
    tab = Tab().do("link", link_to_share(ended(theirs)).upper() + ").")
    assert tab.line.startswith("Your friend ")
    tab = tab.reload().play(*mine.split()).do("give-up").do("agree")
    elsewhere = Tab()
    elsewhere.restore(tab.export())
    play = elsewhere.store.result(tab.on_board.id)
    assert language("en").say(against_friend(play)) == verdict
    assert link_to_share(play).endswith(f"&score={play.score.text}")


def test_help_is_owned_up_to():
    link = link_to_share(ended("G___ RYBO")._replace(assisted=True))
    assert Tab().do("link", link).line == (
        "Your friend cracked it in 2 rows (with help). Can you do better?"
    )


@pytest.mark.parametrize("score", ["", "0", "9", "h", "2hh", "-1", "9" * 99, "<b>"])
def test_a_challenge_opens_without_a_score_that_cannot_be(score):
    tab = Tab().do("link", f"{challenge_link(make_play())}&score={score}")
    assert (tab.on_board.kind.name, tab.on_board.rival, tab.banner) == ("challenge", None, "")


def test_a_reply_to_a_finished_challenge_is_compared_and_changes_nothing():
    link = challenge_link(make_play())
    tab = Tab().do("link", link).win()
    stored = dict(tab.storage)
    assert tab.do("link", f"{link}&score=3").line == "You win: your friend cracked it in 3 rows."
    assert tab.storage == stored


def test_a_random_code_is_a_challenge_for_its_sender_too():
    tab = Tab().do("level", "hard").do("dialog", "friends").do("draw-code")
    drawn = tab.dialog.play
    assert (drawn.level.name, drawn.is_mine) == ("hard", False)
    assert (tab.do("show-qr").screens, tab.top.play) == (["game", "composed", "qr"], drawn)
    assert tab.do("challenge").shared_text.endswith(drawn.tag)
    assert Tab().do("link", link_to_share(drawn)).game == drawn.game
    assert tab.do("close").do("hand-over").win().totals("challenge").won == 1


def test_a_friends_answer_to_my_own_game_compares_the_two():
    me = Tab().play("R").win()
    mine = me.on_board
    friend = Tab().do("link", link_to_share(mine)).play("R", "Y").win()
    me.do("new-game").do("link", link_to_share(friend.on_board))
    assert (me.on_board, me.store.result_ids()) == (mine, [mine.id])
    assert "3 rows" in me.line


def test_an_answer_to_a_code_that_i_set_is_told_and_leaves_my_game_on_the_board():
    tab, challenge, link = with_a_code_set()
    own = tab.do("close").on_board
    for rows in (3, 5):
        tab.do("link", f"{link}&score={rows}")
        said = f"An answer to the code that you set: your friend cracked it in {rows} rows."
        assert (tab.banner, tab.on_board) == (said, own)
    assert tab.store.find(challenge.id) == challenge


def test_putting_away_asks_first_about_rows_from_another_tab():
    tab, challenge, link = with_a_code_set()
    Tab(tab.storage).do("link", link).do("hand-over").play("R")
    assert tab.do("put-away").asks == "put-away"
    assert tab.store.find(challenge.id).rows_played == 1
    assert tab.do("agree").store.find(challenge.id) is None


def test_a_challenge_that_is_put_away_is_not_brought_back_by_another_tab():
    tab, challenge, link = with_a_code_set()
    other = Tab(tab.storage).do("link", link).do("hand-over").play("R")
    tab.do("link", link).do("put-away").do("agree")
    other.refresh(stored_elsewhere=True)
    assert tab.store.find(challenge.id) is None


def test_a_challenge_whose_token_is_damaged_is_not_imported():
    tab, challenge, _ = with_a_code_set()
    file = tab.export().replace(challenge.tag.encode(), b"1oooo")
    assert Tab().restore(file).endswith("The field “id” is missing or wrong.")
