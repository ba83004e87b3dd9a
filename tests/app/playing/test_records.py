"""Whose game it is, whether it had help, and what it is compared with."""

from datetime import timedelta

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.kinds.links import link_to_share
from game.app.kinds.short_codes import short_code
from game.steps import finish
from tests.app.driver import Tab, language, tab_with
from tests.app.frames import messages_in
from tests.games import NOON_MS, TODAY, game_in, make_play, storage_with

LINK = challenge_link(make_play(tag="theirs"))


def won_in(*scores):
    """Such as "2" or "5h", in the order that they were played."""
    plays = (
        make_play(
            rows="G___ " * (int(score[0]) - 1) + "RYBO", tag=str(at), ms=NOON_MS - 9 + at
        )._replace(assisted="h" in score)
        for at, score in enumerate(scores)
    )
    return Tab(storage_with(*plays)).wait()


def helped(tab):
    return tab.do("setting", "remaining on").play("G").do("setting", "remaining off")


def type_in(tab, link):
    return tab.do("dialog", "friends").do("enter-code", short_code(link))


def deleted(tab):
    return tab.do("put-away").do("agree")


def moved(tab):
    elsewhere = Tab()
    elsewhere.restore(tab.export())
    return elsewhere


def with_a_code_set():
    tab = Tab().do("begin", "compose").play("RYBO")
    return tab, tab.do("challenge").shared_text.split()[-1]


def test_a_win_with_help_is_no_record_and_has_an_average_of_its_own():
    tab = won_in("3", "5h", "2h")
    assert (tab.board.ending.record, tab.board.ending.run) == (None, None)
    assert [tab.totals(group).average_rows for group in ("own", "assisted")] == [3, 3.5]


@pytest.mark.parametrize(
    ("scores", "shown", "is_record"),
    [("5 2h 4", 2, True), ("4 4", 1, False), ("2h 4", 1, False), ("5 4 3", 1, False)],
)
def test_a_record_is_the_one_that_the_statistics_show_now(scores, shown, is_record):
    tab = won_in(*scores.split()).do("open-game", f"medium.free.{shown}").wait()
    assert ("result.record" in [each.key for each in messages_in(tab.frame)]) == is_record
    assert not is_record or tab.on_board.rows_played == tab.totals().best_rows


def test_challenges_are_compared_with_challenges_that_had_no_help():
    tab = won_in("5", "6").do("link", LINK).play("G", "G").win()
    helped(tab.do("link", challenge_link(make_play(tag="next")))).win()
    tab.do("link", challenge_link(make_play(tag="last"))).win().wait()
    assert (tab.board.ending.record, tab.totals("challenge").average_rows) == (None, 2)
    assert [tab.totals(group).played for group in ("own", "assisted", "challenge")] == [2, 1, 2]


def test_a_guests_game_is_not_mine():
    tab, link = with_a_code_set()
    assert (tab.do("hand-over").reload().chip, tab.line[:25]) == (
        "Guest",
        "A challenge for the guest",
    )
    tab.win().wait()
    assert tab.remark.endswith("A guest’s game is not counted in the statistics.")
    assert "Guest’s game" in tab.do("share").shared_text
    assert tab.shared_text.endswith(link)
    assert tab.do("dialog", "figures").wait().top.counted.recent == ()


@pytest.mark.parametrize(
    "since",
    [
        deleted,
        lambda tab: moved(deleted(tab)),
        lambda tab: tab.do("hand-over").play("G"),
        lambda tab: deleted(tab.do("hand-over").play("G")),
        lambda tab: tab.do("hand-over").win(),
        lambda tab: tab.do("hand-over").win().clear_statistics(),
    ],
)
def test_a_code_that_i_set_stays_mine(since):
    tab, link = with_a_code_set()
    tab = since(tab).reload().do("dialog", "friends").do("enter-code", f"{link}&score=4")
    assert (tab.dialog, tab.banner[:34]) == (None, "An answer to the code that you set")
    assert type_in(tab, link).top.play.is_mine
    assert tab.do("hand-over").win().totals("challenge").played == 0


@pytest.mark.parametrize("follow", [type_in, lambda tab, link: tab.do("link", link)])
def test_the_code_of_my_own_finished_game_opens_that_result(follow):
    tab = tab_with("G___ RYBO")
    mine = tab.on_board
    follow(tab.do("new-game"), challenge_link(mine))
    assert (tab.on_board, finish(tab.store.unfinished())) == (mine, [])


@pytest.mark.parametrize("send", [["share"], ["dialog friends", "show-qr", "close", "close"]])
def test_a_code_that_i_have_seen_is_no_challenge_once_its_result_is_deleted(send):
    tab = tab_with("RYBO")
    links = [challenge_link(tab.on_board), LINK]
    for step in send:
        tab.do(*step.split())
    tab.do("link", LINK).win().do("new-game").clear_statistics()
    for each in (tab, moved(tab)):
        for link in links:
            assert type_in(each, link).banner.startswith("You have already played that code")
            assert each.do("link", f"{link}&score=3").banner.endswith("cracked it in 3 rows.")
        assert (each.on_board.kind.name, finish(each.store.unfinished())) == ("free", [])


def test_a_daily_that_is_played_again_after_clearing_is_no_record():
    storage = Tab().do("daily", "medium").win().storage
    tab = Tab(storage, TODAY + timedelta(days=2)).clear_statistics()
    assert tab.do("link", "#daily=medium-434").win().on_board.assisted


@pytest.mark.parametrize("since", [deleted, lambda tab: moved(deleted(tab))])
@pytest.mark.parametrize("learn", [helped, lambda tab: tab.play("G")])
def test_what_a_deleted_challenge_told_is_help(learn, since):
    tab = since(learn(Tab().do("link", LINK))).do("link", LINK).win().do("share")
    assert ("(with help)" in tab.shared_text, tab.shared_text[-3:]) == (True, "=1h")


def test_a_challenge_that_was_only_looked_at_is_deleted_without_a_trace():
    tab = deleted(Tab().do("link", LINK).place("R"))
    assert (tab.line, [key for key in tab.storage if "challenge" in key]) == (
        "The challenge is deleted.",
        [],
    )


@pytest.mark.parametrize("link", ["#level=medium", "#daily=medium", LINK])
@pytest.mark.parametrize("goes_on", [lambda tab: tab, lambda tab: tab.play("V", "B"), Tab.win])
def test_help_on_another_device_comes_along_at_any_stage(link, goes_on):
    here = Tab().do("link", link).play("R")
    there = Tab(dict(here.storage)).do("setting", "remaining on")
    goes_on(here).restore(there.export())
    assert here.reload().on_board.assisted


@pytest.mark.parametrize(("score", "friend"), [("3", "in 3 rows."), ("2h", "(with help).")])
def test_my_help_is_named_as_a_friends_is(score, friend):
    tab = helped(Tab().do("link", f"{LINK}&score={score}")).win()
    for said in (tab.remark, tab.do("link", f"{LINK}&score={score}").line):
        assert said.startswith("You cracked it in 2 rows (with help), and your friend")
        assert said.endswith(friend)


def test_saved_challenges_are_told_apart_and_the_newest_is_first():
    storage, links = {}, [challenge_link(make_play(tag=tag)) for tag in "abc"]
    for days_ago, link in zip((2, 1, 0), links, strict=True):
        tab = Tab(storage, TODAY - timedelta(days=days_ago)).do("link", link)
    menu = moved(tab).do("dialog", "unfinished").frame.dialog.parts["items"]
    for tile, link, day in zip(menu, links[::-1], (10, 9, 8), strict=True):
        said = language("en").say(*messages_in(tile))
        assert f"{day} Mar · Game code {short_code(link)}" in said


@pytest.mark.parametrize("send", [["share"], ["dialog friends", "show-qr", "challenge"]])
def test_a_tab_that_missed_a_new_game_shares_the_finished_one(send):
    tab = tab_with("RYBO")
    finished = tab.on_board
    running = Tab(tab.storage).do("new-game").play("R").on_board
    for step in send:
        tab.do(*step.split())
    assert tab.shared_text.endswith(link_to_share(finished))
    assert tab.do("close").do("close").do("new-game").on_board == running


def test_the_code_of_a_running_game_never_leaves():
    tab = tab_with("G___")
    assert (tab.do("share").effects, tab.do("dialog", "friends").do("show-qr").top.name) == (
        [],
        "friends",
    )
    assert game_in(challenge_link(tab.on_board)).id not in tab.export().decode()


def given_up(tab):
    return tab.do("give-up").do("agree")


@pytest.mark.parametrize("since", [lambda tab: tab, moved])
def test_a_cleared_game_that_an_older_backup_brings_back_counts_as_helped(since):
    tab = Tab().play("R")
    backup, game = tab.export(), tab.game
    tab = since(given_up(tab).do("new-game").clear_statistics())
    tab.restore(backup)
    assert (tab.game, tab.win().on_board.group, tab.totals().played) == (game, "assisted", 0)


@pytest.mark.parametrize("clears", [True, False])
def test_a_game_that_was_given_up_on_another_device_goes_on_as_helped(clears):
    here = Tab().play("R")
    there = given_up(moved(here)).do("new-game")
    here.play("Y").restore((there.clear_statistics() if clears else there).export())
    assert (here.on_board.over, here.on_board.assisted) == (False, True)


@pytest.mark.parametrize("clears", [True, False])
@pytest.mark.parametrize("way", [1, -1])
def test_a_win_on_a_code_that_was_shown_on_another_device_is_not_unaided(clears, way):
    lost = Tab().play("R")
    won = Tab(dict(lost.storage), TODAY + timedelta(days=1)).win()
    given_up(lost).do("new-game")
    if clears and way == 1:
        lost.clear_statistics()
    here, there = (lost, won)[::way]
    here.restore(there.export())
    assert here.totals().won == 0


@pytest.mark.parametrize("order", [1, -1])
def test_a_backup_restores_cleared_results_as_they_were(order):
    tab = Tab().play("R")
    backups = [tab.export(), tab.win().export()]
    tab.do("new-game").clear_statistics()
    for backup in backups[::order]:
        tab.restore(backup)
    assert tab.totals()[:2] == (1, 1)


def test_clearing_frees_most_of_the_room():
    plays = (make_play(rows="G___ V___ RYBO", tag=f"{n:012x}") for n in range(50))
    tab = Tab(storage_with(*plays))
    tab.do("new-game").storage.pop("code-breaker:reserve")
    before = len(str(tab.storage))
    assert len(str(tab.clear_statistics().storage)) < before / 5


def test_a_stale_tab_cannot_win_a_daily_that_another_has_ended_and_cleared():
    stale = Tab().do("link", "#daily=medium-430").play("R")
    stale.place(stale.game.secret)
    given_up(Tab(stale.storage)).clear_statistics()
    assert stale.do("confirm").on_board.score == (2, True)


@pytest.mark.parametrize("late_helped", [True, False])
def test_a_daily_won_in_time_replaces_one_that_was_played_late(late_helped):
    in_time = Tab().do("daily", "medium").play("R").win()
    late = Tab(today=TODAY + timedelta(days=2)).do("link", "#daily=medium-434")
    (helped(late) if late_helped else late).win()
    late.restore(in_time.export())
    assert late.on_board == in_time.on_board


def test_a_daily_won_in_time_after_a_late_try_showed_its_code_is_helped():
    late = Tab(today=TODAY + timedelta(days=2)).do("link", "#daily=medium-434").win()
    begun = Tab().do("daily", "medium").play("R")
    in_time = Tab(begun.storage, TODAY + timedelta(days=1))
    in_time.ticks = 25 * 3_600_000  # Far to the west, where it is still the day before.
    in_time.play("Y", "B").win()
    late.restore(in_time.export())
    assert (late.on_board.is_late, late.on_board.score) == (False, (4, True))
