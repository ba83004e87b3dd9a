from itertools import count

import pytest

from game.app.kinds.challenge import against_friend, challenge_link
from game.app.kinds.links import link_to_share
from game.app.playing.play import MOST_ANSWERS, Answer, Score
from game.app.storage.saves import SAVE
from game.steps import finish
from tests.app.driver import Tab, language
from tests.app.frames import messages_in
from tests.games import make_play

_MILLISECONDS = count(1000, 1000)


def with_a_code_set():
    tab = Tab().do("begin", "compose").play("RYBO")
    challenge = tab.dialog.play
    return tab, challenge, challenge.kind.link(challenge)


def test_a_code_that_was_set_can_be_sent_after_closing_and_reloading():
    tab, challenge, link = with_a_code_set()
    assert tab.do("close").line == "Your code is kept in the menu."
    tab = tab.reload().do("dialog", "levels")
    assert tab.dialog.unfinished.items == (challenge,)
    assert (tab.do("send-again", challenge.id).top.name, tab.top.play) == ("composed", challenge)
    assert tab.do("challenge").shared_text.endswith(link)
    assert finish(tab.do("put-away").do("agree").store.unfinished()) == []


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
    assert (tab.on_board, finish(tab.store.unfinished()), tab.store.result_ids()) == (
        own,
        [own],
        [],
    )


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
    assert (tab.on_board.kind.name, tab.on_board.answers, tab.banner) == ("challenge", (), "")


def test_a_reply_to_a_finished_challenge_is_compared_and_kept():
    link = challenge_link(make_play())
    tab = Tab().do("link", link).win()
    assert tab.do("link", f"{link}&score=3").line == "You win: your friend cracked it in 3 rows."
    assert tab.reload().remark.endswith("You win: your friend cracked it in 3 rows.")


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
    assert (me.on_board._replace(answers=()), me.store.result_ids()) == (mine, [mine.id])
    assert "3 rows" in me.line


def test_an_answer_to_a_code_that_i_set_is_told_and_leaves_my_game_on_the_board():
    tab, challenge, link = with_a_code_set()
    own = tab.do("close").on_board
    for rows in (3, 5):
        tab.do("link", f"{link}&score={rows}")
        said = f"An answer to the code that you set: your friend cracked it in {rows} rows."
        assert (tab.banner, tab.on_board) == (f"{said} It is kept under With friends.", own)
    assert tab.store.find(challenge.id).game == challenge.game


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


def answer_to(link, *rows):
    """The link that a friend sends back. No two friends end in the same millisecond."""
    friend = Tab()
    friend.ticks = next(_MILLISECONDS)
    return link_to_share(friend.do("link", link).play(*rows).win().on_board)


@pytest.mark.parametrize("guest_plays", [False, True])
def test_answers_to_a_code_that_i_set_are_kept_and_it_is_no_longer_to_finish(guest_plays):
    tab, challenge, link = with_a_code_set()
    answers = [answer_to(link, "G"), answer_to(link, "G"), f"{link}&score=xh", answer_to(link)]
    if guest_plays:
        tab.do("hand-over").win().do("new-game")
    for answer in answers * 2:
        tab.do("link", answer)
    elsewhere = Tab()
    elsewhere.restore(tab.export())
    said = "Results from 4 friends: 1\xa0row, 2\xa0rows (2\xa0friends) and not cracked."
    for each in (tab.reload(), elsewhere):
        assert each.do("dialog", "levels").dialog.unfinished.items == ()
        assert said in language("en").say(*messages_in(each.do("dialog", "friends").frame.dialog))
        parts = each.do("send-again", challenge.id).frame.dialog.parts
        assert language("en").say(parts["detail"]) == said


def test_two_answers_to_my_finished_game_are_both_kept_and_my_next_game_is_not_touched():
    me = Tab().play("R").win()
    mine, link = me.on_board, link_to_share(me.on_board)
    going = me.do("new-game").play("G").on_board
    me.do("link", answer_to(link, "G", "G")).do("link", answer_to(link))
    assert me.reload().remark.endswith("Results from 2 friends: 1\xa0row and 3\xa0rows.")
    assert (me.on_board.score, me.store.find("medium")) == (mine.score, going)


def test_two_answers_to_a_game_that_i_have_yet_to_finish_are_both_kept():
    link = challenge_link(make_play())
    tab = Tab().do("link", answer_to(link, "G")).play("R").do("link", answer_to(link, "G", "G"))
    assert tab.reload().win().remark.endswith("Results from 2 friends: 2\xa0rows and 3\xa0rows.")


def test_a_game_keeps_its_latest_answers_and_can_still_be_saved():
    answers = [Answer(Score(20, True), f"{n:08}") for n in range(MOST_ANSWERS + 5)]
    play = make_play("extreme").with_answers(*answers)
    assert SAVE.decode(SAVE.encode(play)).answers == tuple(answers[5:])


@pytest.mark.parametrize("link", ["#level=medium", challenge_link(make_play())])
def test_my_own_shared_result_is_no_tie_but_a_friends_equal_one_is(link):
    me = Tab().do("link", link).play("R").win()
    shared = me.do("share").shared_text.split()[-1]
    assert me.do("new-game").do("link", shared).line == "That link has your own result."
    assert (me.on_board.score, me.on_board.answers) == ((2, False), ())
    assert me.do("link", answer_to(shared, "G")).line.startswith("A tie")
    assert "friend" not in me.do("new-game").clear_statistics().do("link", shared).banner


def test_a_guests_game_offers_no_daily_and_leaves_the_owner_their_first_win():
    tab, *_ = with_a_code_set()
    ending = tab.do("hand-over").play("GG", "GG").win().wait().board.ending
    assert "board.daily" not in [each.key for each in messages_in(ending)]
    assert not [each for each in messages_in(ending) if each.key.startswith("milestone.")]
    tab = tab.do("new-game").reload()
    assert tab.state.shared.welcome == "offer"
    news = tab.play(*["GG"] * 6).win().wait().board.ending.record
    assert news.values["title"].key == "milestone.first-win"


@pytest.mark.parametrize("on_the_board", [False, True])
def test_deleting_a_challenge_with_no_rows_asks_first(on_the_board):
    tab, challenge, _ = with_a_code_set()
    if on_the_board:
        tab.do("hand-over").do("dialog", "levels")
    assert tab.do("put-away").asks == "delete-code"
    assert finish(tab.do("close").store.unfinished()) == [challenge]
    assert finish(tab.do("put-away").do("agree").store.unfinished()) == []
