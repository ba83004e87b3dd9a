"""The course's material: its puzzles, its exercises and its worked examples."""

from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from game.app.coach.tips import way
from game.app.practice.course import CHAPTERS, chapter
from game.app.practice.course_pages import PAGES
from game.app.practice.endless import grade, new_puzzle
from game.rules import LEVELS
from game.solver import candidates
from game.solver.codes.position import positions
from game.solver.deduction.constraints import Constraints, moves
from game.solver.deduction.facts import Facts, at, at_least, by_the_rules, together
from game.solver.deduction.stars import MOST_WORK, usual_stars
from game.steps import finish
from tests.app.driver import Tab, language
from tools import make_course


def position_of(game):
    return finish(positions(game.level, game.history))[-1]


def pages_of(name):
    tab = Tab().do("practice").do("exercise", chapter(name)[0].play.id)
    return [tab.frame] + [tab.do("turn", "1").frame for _ in range(tab.card.pages - 1)]


def test_the_course_begins_with_fitting_and_has_a_chapter_for_each_technique():
    assert (CHAPTERS[0], set(CHAPTERS)) == ("fit", {"fit", "choose", *make_course.CHAPTERS})
    assert tuple(PAGES) == make_course.CHAPTERS


@pytest.mark.parametrize("name", PAGES)
def test_each_puzzle_has_one_answer_and_needs_its_technique_and_nothing_harder(name):
    stage = make_course.CHAPTERS.index(name)
    for game in (exercise.play.game for exercise in chapter(name)[1:]):
        level, history = game.level, game.history
        assert (list(candidates(level, history)), game.won) == ([game.secret], False)
        for spare in range(len(history)):
            assert len(candidates(level, history[:spare] + history[spare + 1 :])) > 1
        assert make_course.belongs(position_of(game), stage)
        solution = make_course.solution(position_of(game), stage)
        assert (solution.is_proof, solution.work <= MOST_WORK[4]) == (True, True)
        used = make_course.techniques_in(solution)
        assert name in used | {"reading"}
        taught = [name] if name == "try" else make_course.CHAPTERS[: stage + 1]
        assert used <= {"tidy", "count-colours", "count-places", *taught}


@pytest.mark.parametrize("name", PAGES)
def test_puzzles_rise_gently(name):
    stage = make_course.CHAPTERS.index(name)
    weights = [make_course.weight(each.play.game, stage) for each in chapter(name)[1:]]
    assert weights == sorted(weights)
    assert all(harder[0] - easier[0] <= 1 for easier, harder in pairwise(weights))


def test_no_released_exercise_is_lost():
    lines = sorted(line for lines in PAGES.values() for line in lines)
    assert (len(lines), sha256("\n".join(lines).encode()).hexdigest()[:12]) == (62, "16016d7dc004")


@pytest.mark.parametrize("name", [name for name in PAGES if name != "reading"])
def test_a_chapter_and_the_coach_give_a_technique_one_name(name):
    for say in map(language, ("en", "sv")):
        assert say(f"chapter.{name}") == say(f"technique.{name}")


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_an_endless_puzzle_of_each_offered_grade_has_a_proof(level):
    for stars in usual_stars(level):
        puzzle = finish(new_puzzle(level, stars, Random(stars)))
        assert finish(grade(puzzle)) == stars
        assert finish(way(level, puzzle.game.history)).is_proof


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_worked_example_is_short_and_each_page_has_a_picture_of_its_own_words(name):
    pages = pages_of(name)
    assert 3 <= len(pages) <= 6
    assert [page.card.buttons[-1].action for page in pages] == ["turn"] * (len(pages) - 1) + [""]
    for code in ("en", "sv"):
        said = [language(code).say(*page.card.sentences) for page in pages]
        assert len(set(said)) == len(pages)
        assert max(len(each.split()) for each in said) <= 22
    assert all(page.board != pages[0].board for page in pages[1:])


def noted(board):
    found = Facts()
    for kind, colour, place in board.rows.notes.marks:
        claim = at_least(colour, 1) if kind == "absent" else at(place, colour)
        found |= Facts(claim) if kind == "sure" else Facts(0, claim)
    return found


@pytest.mark.parametrize(
    "name", ["reading", "count-colours", "count-places", "no-white", "compare", "add"]
)
def test_what_an_example_marks_follows_from_its_technique_alone(name):
    shown = pages_of(name)[-1].board
    board, known = Constraints(shown.level, shown.rows.history), by_the_rules(shown.level)

    def is_allowed(move):
        return move.is_reading if name == "reading" else move.sum.rule.technique == name

    while finds := together(m.finds for m in moves(board.rows, known) if is_allowed(m)):
        known, _ = board.tidy(known, finds)
    assert (bool(noted(shown)), bool(noted(shown) - known)) == (True, False)


def test_the_other_examples_show_what_they_say():
    def fits(name):
        return [[fit.fits for fit in page.board.rows.fits] for page in pages_of(name)[1:]]

    def cases(name, page):
        return pages_of(name)[page].board.table.cases

    assert fits("fit") == [[True, None], [None, False], [True, True]]
    assert [row[1] for row in fits("suppose")[:2]] == [None, False]
    assert [sum(not case.is_struck for case in cases("try", n)) for n in (1, 2, 3)] == [3, 2, 1]
    assert [len({case.would for case in cases("choose", n)}) for n in (3, 4)] == [2, 3]
    assert {tuple(peg.label for peg in case.pegs[1:]) for case in cases("outside", 2)} == {
        ("orange", "violet")
    }
