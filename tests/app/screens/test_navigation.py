"""Where am I? Back, Forward, a reload and the chip, on every screen."""

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.practice.course import chapter
from game.app.practice.endless import grade
from game.app.routes import Route
from game.steps import finish
from tests.app.driver import Tab, language, tab_with
from tests.app.frames import messages_in
from tests.games import make_play, storage_with

SCREENS = [route.word for route in Route]
PUZZLE = chapter("compare")[1].play.id
MENU = "dialog levels"
BOARD = "link #board=4-6-1/1234.12"
# From a finished game: the actions that lead to each screen, and what the chip then says.
WAYS = {
    "game": ([], "Medium"),
    "practice": (["practice", "unfold endless", "difficulty 2"], "Practice"),
    "puzzle": (["practice", f"exercise {PUZZLE}", "colour red"], "Puzzle"),
    "daily-puzzle": (["daily-puzzle", "colour 1"], "Puzzle 434"),
    "exercise": (["practice", f"exercise {chapter('fit')[5].play.id}", "colour red"], "Exercise"),
    "example": (["practice", "go-on", "turn 1"], "Example"),
    "sheet": (["practice", "endless-level easy", "sheet"], "Sheet"),
    "review": (["review", "explain 2"], "Medium"),
    "hints": (["explain 2"], "Medium"),
    "coachs-game": (["coachs-game", "next-row 1"], "Coach"),
    "retry": (["review", "retry 2", "colour red"], "New try"),
    "compose": (["begin compose"], "Your code"),
    "lesson": (["begin lesson", "colour yellow", "colour violet"], "Lesson"),
    "board": ([BOARD, "colour red"], "Own board"),
    "guesser": (["begin guesser", "give exact 1", "confirm"], "Coach guesses"),
    "correct": ([BOARD, "explain 1", "slot 0", "colour blue"], "Own board"),
    "real-code": ([BOARD, "know-code", "colour red"], "Own board"),
    "riddle": (["begin riddle", "paste-riddle 507 1 0, 123 hm", "remove-row"], "Riddle"),
    "handout": ([BOARD, "print"], "Riddle"),
    "boards": ([BOARD, "dialog boards"], "Own board"),
    "board-size": ([BOARD, "dialog boards", "dialog board-size", "pick pegs 5"], "Own board"),
    "board-qr": ([BOARD, "dialog boards", "show-qr"], "Own board"),
    "levels": ([MENU], "Medium"),
    "today": ([MENU, "dialog today"], "Medium"),
    "calendar": ([MENU, "dialog today", "dialog calendar", "month -1"], "Medium"),
    "size": ([MENU, "dialog size", "step-size rows 1"], "Medium"),
    "unfinished": ([MENU, "dialog unfinished"], "Medium"),
    "friends": ([MENU, "dialog friends"], "Medium"),
    "composed": ([MENU, "dialog friends", "draw-code"], "Medium"),
    "qr": ([MENU, "dialog friends", "show-qr"], "Medium"),
    "stats": (["dialog stats", "stats-level hard"], "Medium"),
    "figures": (["dialog stats", "dialog figures", "stats-level hard"], "Medium"),
    "help": (["dialog help"], "Medium"),
    "settings": (["dialog settings"], "Medium"),
    "keep": (["dialog keep"], "Medium"),
    "backup": (["dialog settings", "offer-backup {}"], "Medium"),
    "paste": (["dialog settings", "dialog paste"], "Medium"),
    "ask": (["dialog settings", "clear-stats"], "Medium"),
    "copy": (["offer-text hello"], "Medium"),
}
TOO_LARGE_TO_KEEP = "backup"


def tab_on(name):
    tab = Tab(storage_with(make_play(rows="GGVV BYRO RYBO"))).wait()
    for step in WAYS[name][0]:
        tab.do(*step.split(maxsplit=1)).wait()
    assert tab.top.name == name
    return tab


def view(tab):
    """All but what only lasts for a moment, such as what can be undone."""
    frame = tab.wait().frame
    current = frame.board and frame.board.current
    return tab.screens, frame.chip, frame.card, frame.page, frame.dialog, current and current.editor


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_named_comes_back_after_a_reload_and_is_left_a_layer_at_a_time(name):
    tab = tab_on(name)
    here, screens = view(tab), tab.screens
    assert tab.chip == WAYS[name][1]
    assert all(language(code).say(*messages_in(tab.frame)) for code in ("en", "sv"))
    if name == TOO_LARGE_TO_KEEP:
        assert tab.reload().screens == tab.back().forward().screens == screens[:-1]
        return
    if tab.session.over_the_game and tab.board:  # The first paint shows this after a reload.
        assert tab.session.after_reload().board.level == tab.reload().board.level
    tab = tab.reload()
    assert view(tab) == here
    for depth in range(len(screens) - 1, 0, -1):
        assert tab.back().screens == screens[:depth]
    assert tab.entry == 0
    for depth in range(1, len(screens)):
        assert tab.forward().screens == screens[: depth + 1]
    assert view(tab) == here


@pytest.mark.parametrize("name", [name for name in SCREENS if name != "game"])
def test_a_screen_that_is_closed_by_a_tap_leaves_no_dead_press_of_back(name):
    tab = tab_on(name)
    while tab.screens != ["game"]:
        tab.do("close" if tab.dialog else "leave")
        assert tab.entry == len(tab.screens) - 1


def test_the_chip_names_the_kind_of_game():
    links = ("#level=hard", "#level=classic", "#size=5-3-9-2", "#daily=easy-360")
    chips = [Tab().do("link", link).chip for link in (*links, challenge_link(make_play()))]
    assert chips == ["Hard", "Classic", "5×3", "Daily 360", "Challenge"]


def test_an_endless_puzzle_that_was_only_read_waits():
    tab = tab_with().do("practice").do("new-puzzle").wait()
    puzzle = tab.on_board
    assert tab.back().wait().top.waiting.items == (puzzle,)
    assert tab.back().reload().do("open-game", puzzle.id).on_board == puzzle


def test_next_gives_an_endless_puzzle_of_the_same_sort_after_a_reload():
    tab = tab_with().do("practice").do("endless-level", "hard").do("difficulty", "3")
    first = tab.do("new-puzzle").wait().on_board
    second = Tab(tab.storage).win().do("next-puzzle").wait().on_board
    assert (second.id != first.id, second.level.name) == (True, "hard")
    assert finish(grade(second)) == 3


def test_next_gives_another_from_my_games_after_a_reload():
    games = (make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG", tag=tag) for tag in "ab")
    tab = Tab(storage_with(*games)).do("practice").wait()
    puzzles = [each.puzzle for each in tab.top.mistakes]
    assert tab.do("mistake").on_board == puzzles[0]
    assert Tab(tab.storage).win().do("next-puzzle").wait().on_board == puzzles[1]


@pytest.mark.parametrize("name", ["guesser", "compose"])
def test_the_size_can_be_changed_where_the_player_has_the_code(name):
    tab = tab_on(name)
    tab.do("dialog", "levels").do("level", "hard")
    assert (tab.top.name, tab.board.level.name, tab.game.level.name) == (name, "hard", "medium")
    tab.do("dialog", "levels").do("dialog", "size").do("step-size", "rows 1").do("play-size")
    assert (tab.top.name, tab.reload().board.level.name) == (name, "5-7-16-2")
