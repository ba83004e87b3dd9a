import pytest

from game.app.coach.tips import LONG_WAY, techniques_up_to, way
from game.app.practice.course import chapter
from game.app.practice.course_pages import PAGES
from game.solver import candidates
from game.solver.codes.position import positions
from game.steps import finish
from tools.make_course import CHAPTERS, belongs


def test_there_is_a_chapter_for_each_technique():
    assert tuple(PAGES) == CHAPTERS


@pytest.mark.parametrize("name", PAGES)
def test_each_puzzle_has_one_answer_and_needs_its_technique_and_nothing_harder(name):
    stage, games = CHAPTERS.index(name), [exercise.play.game for exercise in chapter(name)]
    sizes = [game.level.pegs for game in games]
    assert (sizes[:2], sizes, len(games) >= 6) == ([3, 3], sorted(sizes), True)
    for game in games:
        level, history = game.level, game.history
        assert list(candidates(level, history)) == [game.secret]
        assert not game.won
        assert game.play(game.secret).won
        for spare in range(len(history)):
            assert len(candidates(level, history[:spare] + history[spare + 1 :])) > 1
        assert belongs(finish(positions(level, history))[-1], stage)
        solution = finish(way(level, history, techniques=techniques_up_to(name)))
        assert (solution.is_proof, len(solution.pages) <= LONG_WAY) == (True, True)
        _, *tips, _ = solution.steps
        used = {tip.title.key.removeprefix("technique.") for tip in tips}
        assert name in used | {"reading"}
        assert used <= {"tidy", "count-colours", "count-places", *CHAPTERS[: stage + 1]}
