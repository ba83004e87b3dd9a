import json
from unittest.mock import Mock

import pytest

from game.app.storage.safe_storage import PREFIX, RESERVE
from tests.app.driver import FussyStorage, Tab
from tests.games import make_play, storage_with
from tests.pegs import pegs

GAME = f"{PREFIX}game:medium"
RESULT = f"{PREFIX}result:medium.free.old"


def lived_in():
    return storage_with(make_play(rows="RYBO", tag="old"), make_play(rows="GGGG"), theme="dark")


def test_two_tabs_take_turns_and_the_win_counts_once():
    first = Tab()
    second = first.reload()
    first.play("R")
    second.play("Y")  # Without having been told of the first tab's row.
    assert first.win().game.rows[:2] == (pegs("R___"), pegs("Y___"))
    assert second.win().on_board == first.on_board
    assert second.reload().totals()[:2] == (1, 1)


def test_a_tab_follows_settings_but_keeps_its_level():
    first = Tab()
    first.reload().do("level", "hard").do("setting", "theme dark")
    assert (first.do("setting", "letters off").game.level.name) == "medium"
    assert first.reload().frame.settings[1:4] == ("dark", "black", False)


def test_a_question_is_withdrawn_when_another_tab_moves_on():
    first = Tab().play("R").do("give-up")
    fresh = Tab(first.storage).win().do("new-game").on_board
    assert first.do("agree").on_board == fresh


def test_play_goes_on_with_one_notice_when_storage_is_denied():
    denied = Mock(side_effect=OSError("denied"))
    storage = Mock(get=denied, pop=denied, __setitem__=denied, __iter__=denied)
    tab = Tab(storage)
    assert tab.banner.startswith("The browser’s storage is full or blocked.")
    tab.do("dismiss").play("R").do("level", "easy").do("level", "medium").win()
    assert (tab.banner, len(tab.game.rows), tab.totals().won) == ("", 2, 1)
    assert len(json.loads(tab.export())["games"]) == 1


def test_what_a_full_storage_refused_is_saved_once_there_is_room():
    storage = FussyStorage(lived_in())
    storage.leave_room(0)
    tab = Tab(storage).win()
    assert "full" in tab.banner
    storage.leave_room(10_000)
    assert tab.do("new-game").reload().totals().won == 2


@pytest.mark.parametrize("key", [GAME, RESULT, f"{PREFIX}settings", f"{PREFIX}current"])
@pytest.mark.parametrize("text", ["", '{"version":1,"id":"med', "null", "[" * 99])
def test_damaged_data_is_set_aside_and_the_rest_loads(key, text):
    tab = Tab(lived_in() | {key: text})
    assert tab.do("dialog", "stats").wait().totals().played == (key != RESULT)
    assert len(tab.game.rows) == (key != GAME)
    assert (tab.frame.settings.theme == "dark") == ("settings" not in key)
    assert "set aside" in tab.banner
    assert list(json.loads(tab.export())["set_aside"].values()) == [text]
    assert tab.reload().banner == ""


def test_the_sound_rows_of_a_damaged_game_load():
    storage = lived_in()
    storage[GAME] = storage[GAME].replace("GGGG", "GGGG RY?O")
    assert Tab(storage).reload().game.rows == (pegs("GGGG"),)


def test_a_game_under_another_games_key_is_set_aside():
    storage = lived_in()
    storage[f"{PREFIX}game:hard"] = storage[GAME]
    assert Tab(storage).do("level", "hard").game.level.name == "hard"


def test_damaged_data_stays_put_when_there_is_no_room_to_set_it_aside():
    storage = FussyStorage(lived_in() | {GAME: "?" * 500})
    storage.leave_room(100)
    assert Tab(storage).play("R").game.rows == (pegs("R___"),)
    assert storage[GAME] == "?" * 500


def test_data_from_a_newer_version_is_never_overwritten():
    newer = dict.fromkeys(lived_in().keys() - {PREFIX + RESERVE}, '{"version":99,"new":true}')
    tab = Tab(dict(newer))
    tab.do("setting", "theme light").play("R").do("level", "easy").do("level", "medium")
    assert (tab.game.rows, tab.frame.settings.theme) == ((pegs("R___"),), "light")
    assert "newer version" in tab.banner
    assert "cannot read" in tab.restore(Tab(lived_in()).export())
    tab.win().clear_statistics()
    assert newer.items() <= tab.storage.items()


def test_other_sites_keys_are_left_alone():
    tab = Tab({"result:medium.free.x": "theirs"}).win()
    tab.clear_statistics()
    ours = [key for key in tab.storage if key.startswith(PREFIX)]
    assert tab.storage.keys() - ours == {"result:medium.free.x"}


@pytest.mark.parametrize("thinking", [lambda tab: tab.do("tip"), Tab.win], ids=["tip", "review"])
def test_thoughts_on_a_game_that_another_tab_has_replaced_are_dropped(thinking):
    first = thinking(Tab().play("R"))
    fresh = first.reload().do("new-game").do("agree").on_board
    assert first.wait().on_board == fresh
    assert (first.card, first.top.findings) == (None, None)


def test_a_win_in_another_tab_is_counted_even_in_mid_count():
    first = Tab(lived_in()).do("dialog", "figures")
    first.session.work()
    first.reload().do("daily", "medium").win()
    first.refresh(stored_elsewhere=True)
    assert first.wait().dialog.counted.totals["own"].played == 2


def test_a_game_is_never_stored_as_finished_without_its_result():
    storage = FussyStorage(lived_in())
    storage.leave_room(40)
    Tab(storage).win().do("level", "medium")
    storage.leave_room(10_000)
    assert Tab(storage).do("confirm").totals("assisted").won == 1  # The code had been shown.


def test_an_open_game_outlives_damage_to_its_save():
    tab = Tab(lived_in())
    tab.storage[GAME] = "?"
    tab.refresh()
    assert tab.reload().game.rows == (pegs("GGGG"),)


def test_a_challenge_that_was_handed_over_stays_in_the_menu():
    tab = Tab().do("daily", "medium").do("begin", "compose").play("RYBO").do("hand-over")
    challenge = tab.on_board
    assert tab.do("level", "easy").do("dialog", "levels").dialog.unfinished.items == (challenge,)
    assert not any("daily" in key for key in tab.storage)


def test_a_task_that_is_asked_for_during_another_is_done_next():
    tab = Tab(lived_in()).win()
    backup = tab.export()
    tab.do("dialog", "settings").do("export").session.work()
    assert tab.do("clear-stats").do("agree").wait().totals().played == 0
    tab.do("export").session.work()
    tab.session.import_file(backup)
    assert tab.wait().totals().played == 2


def test_a_refused_win_is_saved_as_soon_as_the_page_looks_again_and_the_notice_goes():
    storage = FussyStorage(lived_in())
    tab = Tab(storage)
    storage.leave_room(0)
    assert "full" in tab.win().banner
    storage.leave_room(10_000)
    tab.refresh()
    assert (tab.banner, tab.reload().totals().won) == ("", 2)


def test_todays_daily_stays_played_when_a_full_storage_is_cleared():
    tab = Tab(FussyStorage()).do("daily", "medium").win()
    tab.storage.leave_room(0)
    tab.clear_statistics()
    assert (tab.reload().do("daily", "medium").on_board.over, tab.totals().played) == (True, 0)


def test_a_game_that_was_finished_on_another_device_stays_over():
    here = Tab().play("R")
    here.restore(Tab(dict(here.storage)).win().export())
    here.clear_statistics()
    assert (here.reload().on_board.over, here.totals().played) == (True, 0)


def test_a_tab_reloads_on_its_own_game_and_a_new_one_opens_on_the_latest():
    hard = Tab().do("level", "hard")
    Tab(hard.storage).do("level", "easy").play("R")
    assert (Tab(hard.storage).game.level.name, hard.reload().game.level.name) == ("easy", "hard")


def full_with(link):
    """Two tabs on one game with one row, and no room for more."""
    first = Tab(FussyStorage()).do("link", link).play("R")
    second = first.reload()
    first.storage.leave_room(0)
    return first, second


@pytest.mark.parametrize("link", ["#daily=medium", "#level=medium"])
@pytest.mark.parametrize(
    "learn",
    [lambda tab: tab.do("tip").wait(), lambda tab: tab.play("Y"), Tab.win],
    ids=["tip", "row", "code"],
)
@pytest.mark.parametrize("room", [0, 10_000])
def test_what_a_tab_learnt_but_could_not_save_is_help_in_every_other(link, learn, room):
    first, second = full_with(link)
    learn(first)
    first.storage.leave_room(room)
    assert second.win().on_board.assisted
    first.storage.leave_room(10_000)
    assert second.refresh().reload().totals().won == 0


def test_a_game_in_one_tab_stays_unaided_while_the_storage_is_full():
    tab, _ = full_with("#daily=medium")
    tab.play("Y", "B").win().storage.leave_room(10_000)
    assert tab.refresh().reload().on_board.score == (4, False)


def test_rows_that_could_not_be_saved_are_told_of_wherever_they_are_missing():
    first, second = full_with("#daily=medium")
    assert "Some rows" not in first.play("Y", "B").banner
    for tab in (second.refresh(), first.reload()):
        assert (len(tab.game.rows), "Some rows of this game" in tab.banner) == (1, True)
    first.storage.leave_room(10_000)
    first.refresh()
    assert (len(second.refresh().game.rows), second.banner) == (3, "")
