"""Milestones follow from the results, and each is marked at one ending."""

from random import Random

import pytest

from game.app.kinds.daily import daily_play
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.puzzle import puzzle_play
from game.app.playing.editor import Editor
from game.app.playing.sizes import CLASSIC
from game.app.practice.course import chapter, game_from
from game.app.progress.judged import coachs_game
from game.rules import LEVELS
from game.steps import finish
from tests.app.driver import Tab, language
from tests.games import NOON_MS, TODAY, make_play, storage_with

say = language("en").say
CLEAN, SLOPPY = "RYVG RBYO RYBO", "RRYY " * 6 + "RYBO"
THREE_STARS, FIVE_STARS = "medium VYGB VORY OYRG VOYG", "medium VGRY GBRO VOGY VYOR"


def with_rows(play, *rows):
    for row in rows:
        play = play._replace(editor=Editor.holding(row)).confirm(NOON_MS)
    return play


def slowly_won(play):
    return with_rows(play, *[play.level.palette[:1] * play.level.pegs] * 7, play.game.secret)


def solved(play):
    return with_rows(play, play.game.secret)


def puzzle(line):
    return solved(puzzle_play(game_from(line)))


def as_the_coach(level):
    play = make_play(level)
    return with_rows(play, *finish(coachs_game(play.game)).rows)


def earned(tab):
    page = tab.do("dialog", "stats").wait().frame.dialog.parts["page"]
    marks = (each.attributes for each in page.content["milestones"]) if page else ()
    return {each["data_milestone"] for each in marks if each["data_state"] == "earned"}


@pytest.mark.parametrize(
    ("game", "milestones"),
    [
        (lambda: make_play(rows=SLOPPY), "first-win"),
        (lambda: make_play(rows="GVYB", secret="GVYB"), "first-win coach"),
        (lambda: as_the_coach("extreme"), "first-win clean extreme clean-extreme"),
        (lambda: as_the_coach("extreme")._replace(assisted=True), "first-win"),
        (lambda: as_the_coach("hard"), "first-win clean hard"),
        (lambda: as_the_coach("hard")._replace(is_mine=True), ""),
        (lambda: make_play(rows="RYVG").give_up(1), ""),
        (lambda: slowly_won(daily_play(LEVELS["medium"], TODAY)), "first-win daily"),
        (lambda: solved(ORDINARY.begin(CLASSIC, "", TODAY, Random(1))), "first-win size"),
        (lambda: puzzle(THREE_STARS), "puzzle three-stars"),
        (lambda: puzzle(THREE_STARS)._replace(assisted=True), "puzzle"),
        (lambda: puzzle(FIVE_STARS), "puzzle three-stars five-stars"),
        (lambda: solved(chapter("add")[0].play), ""),  # A worked example.
    ],
)
def test_what_a_result_earns(game, milestones):
    assert earned(Tab(storage_with(game(), make_play("easy")))) == set(milestones.split())


def test_each_is_marked_at_one_ending_and_a_backup_carries_them():
    played = enumerate([SLOPPY] * 2 + [CLEAN] * 4)
    games = [make_play(rows=rows, tag=str(n), ms=NOON_MS - 9 + n) for n, rows in played]
    tabs = (Tab(storage_with(*games[:count])).wait() for count in range(1, 7))
    news = [say(tab.board.ending.record) for tab in tabs]
    assert [each.removeprefix("Milestone: ") for each in news if "Milestone" in each] == [
        "First win",
        "A flawless game",
        "Three flawless games",
    ]
    here, elsewhere = Tab(storage_with(*games)), Tab()
    elsewhere.restore(here.export())
    assert earned(elsewhere) == earned(here) == {"first-win", "clean", "three-clean"}


def test_a_puzzles_ending_marks_its_milestone():
    tab, news = Tab(), []
    for exercise in chapter("reading")[1:3]:
        tab.do("practice").do("exercise", exercise.play.id).win().wait()
        news.append(say(tab.board.ending.record))
    assert news == ["Milestone: Solve a puzzle", ""]


def test_an_ending_names_two_milestones_and_counts_more():
    ending = Tab(storage_with(as_the_coach("hard"))).do("level", "hard").wait().board.ending
    assert say(ending.record) == "3 milestones, among them Hard without help"
    ending = Tab(storage_with(make_play(rows="RYVG RBYO RYBO"))).wait().board.ending
    assert say(ending.record) == "Milestones: First win and A flawless game"
