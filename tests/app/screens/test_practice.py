"""Puzzles, the course, the player's own mistakes, and another try at a row."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.kinds.challenge import challenge_link
from game.app.kinds.links import read_link
from game.app.kinds.puzzle import PUZZLE, puzzle_play
from game.app.kinds.short_codes import read_short_code, short_code
from game.app.playing.titles import standing
from game.app.practice.course import chapter
from game.app.practice.mistakes import unsolved
from game.app.shell.effects import Print
from game.rules import LEVELS, Game
from game.solver import candidates, make_puzzle
from game.solver.deduction.stars import usual_stars
from game.steps import finish
from tests.app.driver import Tab, language, tab_with
from tests.games import TODAY, game_in, make_play, storage_with
from tests.pegs import pegs

SAMPLES = Path(__file__).parents[2] / "samples"
COURSE = [exercise.play for exercise in chapter("reading")]
MISSED = make_play(rows="RRYB YBVO YGBO YGBO YBOG", secret="YBOG")


def page(tab):
    return tab.do("link", "#practice").wait().top


def exercise(tab, name, number):
    return tab.do("practice").do("exercise", chapter(name)[number].play.id)


def test_a_wrong_answer_shows_a_row_that_objects_and_costs_nothing():
    tab = Tab().do(
        "link", PUZZLE.link(puzzle_play(Game(MISSED.level, pegs("YBOG"), MISSED.game.rows[:3])))
    )
    assert tab.line.startswith("Only one code fits. Which?")
    assert tab.play("YB").line == "Fill every slot to give your answer."
    assert [fit.fits for fit in tab.play("GO").board.rows.fits] == [True, False, False]
    assert len(tab.game.rows) == 3
    assert tab.do("swap", "2 3").do("confirm").on_board.outcome == "won"
    assert tab.do(*tab.wait().board.ending.lines[0].command).card


def test_practice_disturbs_no_game_and_no_statistics_and_outlasts_clearing_them():
    tab = tab_with("GGGG").place("R")
    own = tab.on_board
    exercise(tab, "add", 1).win().do("dialog", "figures").wait()
    assert tab.dialog.counted.totals["own"].played == 0
    tab.clear_statistics()
    assert len(page(tab).solved) == 1
    assert tab.press(tab.frame.controls.buttons[0]).on_board == own


def test_progress_from_two_tabs_and_a_backup_adds_up():
    first, elsewhere = Tab(), Tab()
    for tab, number in ((first, 1), (first.reload(), 2), (elsewhere, 3)):
        exercise(tab, "compare", number).win()
    first.restore(elsewhere.export())
    assert len(page(first).solved) == 3


def test_endless_puzzles_keep_their_level_and_a_sheet_is_printed_from_a_tap():
    tab = Tab()
    page(tab)
    first = tab.do("endless-level", "hard").do("difficulty", "2").do("new-puzzle").wait().on_board
    second = tab.win().do("next-puzzle").wait().on_board
    assert (first.level.name, second.level.name, second.over) == ("hard", "hard", False)
    page(tab)
    assert len(tab.do("endless-level", "easy").do("sheet").wait().frame.page.parts["puzzles"]) == 6
    assert (Print() in tab.effects, Print() in tab.do("print").effects) == (False, True)


def test_a_sheet_survives_a_reload_and_is_reasoned_only_when_that_is_asked_for():
    tab = Tab()
    page(tab)
    plain = tab.do("endless-level", "easy").do("sheet").wait().frame.page
    assert (tab.top.reasoning, tab.reload().wait().frame.page) == ((), plain)
    assert all(each["reasons"] for each in tab.do("reasoning").wait().frame.page.parts["answers"])
    assert tab.reload().wait().frame.page == tab.frame.page
    assert tab.do("reasoning").frame.page == plain


def test_a_code_that_could_have_been_known_comes_back_disguised_until_it_is_solved():
    tab = Tab(storage_with(make_play(rows="GGGG RYBO", tag="fine"), MISSED))
    (puzzle,) = unsolved(page(tab).mistakes)
    assert list(candidates(puzzle.level, puzzle.game.history)) == [puzzle.game.secret]
    assert [hint for _, hint in puzzle.game.history] == [
        hint for _, hint in MISSED.game.history[:3]
    ]
    assert (puzzle.game.secret != MISSED.game.secret, unsolved(page(tab.reload()).mistakes)) == (
        True,
        [puzzle],
    )
    assert unsolved(tab.do("mistake").win().do("next-puzzle").wait().top.mistakes) == []


def test_another_try_at_a_row_is_judged_at_once_and_changes_nothing():
    tab = Tab(storage_with(MISSED)).do("review").wait()
    stored = dict(tab.storage)
    board = tab.do("retry", "4").board
    assert (board.rows.history, any(board.secret)) == (MISSED.game.history[:3], False)
    assert tab.do("copy-row", "2").do("confirm").wait().board.rows.grades[-1] == "mistake"
    assert tab.do("retry", "4").play("YBOG").wait().board.rows.grades[-1] == "win"
    assert (tab.do("back").top.name, tab.top.row, tab.storage) == ("review", 4, stored)


@settings(max_examples=12)
@given(st.sampled_from(list(LEVELS.values())), st.integers(0, 99))
def test_a_link_and_a_short_code_carry_the_whole_puzzle(level, seed):
    history = make_puzzle(level, usual_stars(level)[0], Random(seed))
    (secret,) = candidates(level, history)
    play = puzzle_play(Game(level, secret, tuple(row for row, _ in history)))
    kind, level, token = read_short_code(short_code(PUZZLE.link(play)))
    assert game_in(PUZZLE.link(play) + ").") == kind.begin(level, token, TODAY, None) == play


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (PUZZLE.link(COURSE[0])[:-1], "damaged or cut short"),
        (PUZZLE.link(COURSE[0]).replace("easy", "hard"), "damaged or cut short"),
        (PUZZLE.link(COURSE[0]).replace("-1", "-2"), "newer version"),
        (challenge_link(MISSED).replace("code", "puzzle"), "damaged or cut short"),
        ("#puzzle=easy-1" + "z" * 500, "damaged or cut short"),
        (PUZZLE.link(make_play(rows="GGGG")._replace(given=1)), "a puzzle with one answer"),
    ],
)
def test_a_bad_puzzle_link_names_its_cause(link, cause):
    assert cause in Tab().do("link", link).banner


def test_the_samples_of_practice_and_of_the_guesser_open_whole():
    stored, imported = Tab(json.loads((SAMPLES / "storage-practice-1.json").read_bytes())), Tab()
    imported.restore((SAMPLES / "backup-practice-2.json").read_bytes())
    assert stored.state.shared.welcome == "legend"
    for tab in (stored, imported):
        (begun,) = finish(tab.store.unfinished())
        assert (begun.kind, begun.editor.pegs, begun.notes.is_empty) == (PUZZLE, pegs("R__"), False)
        assert [tab.store.result(each).game.won for each in tab.store.result_ids()] == [True]
        assert (tab.do("begin", "guesser").desk.history, tab.banner) == (
            ((pegs("RRYB"), (0, 2)),),
            "",
        )
    for line in (SAMPLES / "links-puzzle-1.txt").read_text().splitlines():
        link, code, *rows = line.split()
        game = game_in(link).game
        assert ([game.secret, *game.rows], read_short_code(code)) == (
            list(map(pegs, rows)),
            read_link(link),
        )


def test_no_aid_gives_away_the_answer_to_a_puzzle():
    tab = exercise(tab_with(remaining=True), "reading", 1)
    assert "left" not in tab.line
    assert tab.do("codes").wait().card is None
    assert tab.win().do("review").top.name == "puzzle"


def test_the_page_follows_another_tab_and_leads_back_to_a_daily():
    tab = tab_with().do("daily", "medium").play("R").do("practice").wait()
    other = exercise(Tab(tab.storage), "reading", 1).win()
    tab.refresh(stored_elsewhere=True)
    assert tab.top.solved == {other.on_board.id}
    assert tab.press(tab.frame.controls.buttons[0]).on_board.kind.name == "daily"


def test_back_leads_from_a_puzzle_to_the_list_and_from_there_to_the_game():
    tab = exercise(tab_with("RYYY"), "reading", 1)
    assert tab.do("back").top.opened == "reading"
    assert (tab.do("back").screens, tab.on_board.rows_played, tab.entry) == (["game"], 1, 0)


def test_the_main_button_makes_the_endless_puzzle_that_is_chosen():
    tab = tab_with().do("practice").do("unfold", "endless").do("endless-level", "hard")
    main = tab.frame.controls.buttons[-1]
    assert tab.press(main).wait().on_board.id.startswith("hard.puzzle.")


def test_a_puzzle_is_kept_only_if_it_is_begun_and_stays_out_of_the_menu():
    tab = exercise(tab_with(), "reading", 2).do("tip").wait().do("turn", "1")
    assert tab.on_board.assisted
    begun = exercise(tab, "reading", 1).place("R").on_board
    assert tab.do("level", "medium").do("dialog", "levels").dialog.unfinished.items == ()
    assert [play for play in finish(tab.store.unfinished()) if play.kind.is_puzzle] == [begun]
    assert language("en").say(standing(begun)) == "Begun"


def test_a_reload_returns_to_the_same_page_of_a_worked_example():
    tab = exercise(tab_with(), "suppose", 0).wait().do("turn", "1").do("turn", "1")
    assert (tab.card.page, tab.reload().wait().card) == (3, tab.card)
