"""Long lists are read in steps and drawn a page at a time, and every item can be reached."""

from random import Random

import pytest

from game.app.kinds.challenge import new_challenge
from game.app.kinds.puzzle import puzzle_play
from game.app.playing.boards import OwnBoard, board_level
from game.app.playing.clock import Now
from game.app.playing.play import Answer, Score
from game.app.storage.boards import BOARD
from game.app.storage.saves import SAVE
from game.app.storage.store import Store
from game.rules import LEVELS, Game, Hint, random_secret
from tests.app.driver import Tab, language
from tests.games import TODAY

MANY = 64
MEDIUM, LOCK = LEVELS["medium"], board_level("4-10-1")


def board(number, level=LOCK):
    history = ((random_secret(level, Random(number)), Hint(0, 1)),)
    own = OwnBoard.of(f"board:{number}", level, history)
    return own._replace(used_ms=number + 1, name=f"Lock {number}")


def challenge(number):
    rng = Random(number)
    return new_challenge(MEDIUM, random_secret(MEDIUM, rng), rng, Now(number + 1, TODAY, 0))


def answered(number):
    return challenge(number)._replace(is_mine=True).with_answers(Answer(Score(5)))


def tab_with(things):
    store = Store(storage := {})
    for each in things:
        store.save_board(each) if isinstance(each, OwnBoard) else store.save(each)
    return Tab(storage)


def list_in(tab):
    parts = tab.frame.dialog.parts
    return parts.get("earlier") or parts.get("answered") or parts


def values(tiles):
    return [tile.attributes["data_value"] for tile in tiles]


@pytest.fixture
def loads(monkeypatch):
    """The records that have been decoded."""
    decoded, decode = [], type(SAVE).decode

    def counted(form, record):
        decoded.extend([record] * (form in (SAVE, BOARD)))
        return decode(form, record)

    monkeypatch.setattr(type(SAVE), "decode", counted)
    return decoded


@pytest.mark.parametrize(
    ("make", "dialog"), [(board, "boards"), (challenge, "unfinished"), (answered, "friends")]
)
def test_a_long_list_is_read_by_a_job_and_its_pages_hold_every_item(make, dialog, loads):
    things = [make(number) for number in range(MANY)]
    tab = tab_with(things)
    if make is board:
        tab.do("link", "#board=4-6-1/1234.12")
    loads.clear()
    tab.do("dialog", dialog)
    assert len(loads) < MANY
    seen = []
    for page in range(MANY):
        shown = list_in(tab.wait())
        [pager] = shown["pager"]
        assert 0 < len(shown["items"]) <= 20
        seen += values(shown["items"])
        if pager["next"].attributes["aria_disabled"]:
            break
        tab.do("page", pager["next"].attributes["data_value"])
        assert tab.spoken.startswith(f"{(page + 1) * len(shown['items']) + 1}–")
    assert seen == [each.id for each in reversed(things)]
    assert list_in(tab.do("page", "999")) == shown


def test_a_short_list_is_there_at_once_with_no_pager():
    shown = list_in(tab_with(map(challenge, range(3))).do("dialog", "unfinished"))
    assert (len(shown["items"]), shown["pager"], shown["reading"]) == (3, False, False)


def test_the_menu_leads_to_a_long_list_before_it_has_counted_it():
    def line():
        tile = tab.frame.dialog.parts["unfinished"]
        return language("en").say(tile.content["name"]), tile.attributes["data_value"]

    tab = tab_with(map(challenge, range(MANY))).do("dialog", "levels")
    assert line() == ("Games to finish", "unfinished")
    tab.wait()
    assert line() == (f"{MANY} games to finish", "unfinished")


def test_a_board_is_found_by_a_part_of_its_name():
    tab = tab_with(map(board, range(MANY))).do("begin", "board").do("dialog", "boards").wait()
    tab.do("page", "7").do("find-board", " CK 1")
    assert values(list_in(tab)["items"])[0] == "board:19"
    assert values(list_in(tab.do("page", "99"))["items"])[-1] == "board:1"
    assert tab.do("find-board", "safe").spoken == "No board has such a name."
    assert list_in(tab)["finding"]
    assert values(list_in(tab.do("find-board", ""))["items"])[0] == f"board:{MANY - 2}"


def test_one_board_is_picked_without_loading_the_others(loads):
    guesses = [board(number, MEDIUM) for number in range(MANY, 2 * MANY)]
    store = tab_with([*map(board, range(MANY)), *guesses]).store
    loads.clear()
    assert store.latest_board(lambda level: level.open_ended) == board(MANY - 1)
    assert store.latest_board(lambda level: level == LOCK, board(3).history) == board(3)
    assert store.latest_board(lambda level: level == LEVELS["hard"]) is None
    assert len(loads) == 2


def test_practice_turns_through_the_puzzles_that_wait():
    def puzzle(number):
        secret, row = (random_secret(MEDIUM, Random(f"{number} {n}")) for n in range(2))
        return puzzle_play(Game(MEDIUM, secret, (row,)))

    puzzles = [puzzle(number) for number in range(45)]
    tab, seen = tab_with(puzzles).do("practice"), []
    while tab.top.waiting.reader:
        tab.session.work()
    for _ in range(3):
        turn, *tiles = tab.frame.page.parts["waiting"]
        seen += values(tiles)
        tab.do("page", turn.attributes["data_value"])
    assert (sorted(seen), tab.top.waiting.page) == (sorted(each.id for each in puzzles), 0)
