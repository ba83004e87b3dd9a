"""The practice page: the course, the player's own mistakes, and puzzles without end."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from game.app.actions.games import new_game
from game.app.actions.switching import show
from game.app.coach.pages import Page, Tip
from game.app.coaching import Way
from game.app.games.editor import Editor
from game.app.games.play import Play
from game.app.games.sizes import official_level
from game.app.kinds.puzzle import puzzle_play
from game.app.modes import Activity
from game.app.practice.course import chapter
from game.app.practice.course_pages import PAGES
from game.app.practice.mistakes import unsolved_mistakes
from game.app.state import Job, State, Update, World
from game.app.text.language import Button, Line, Message, message
from game.rules import LEVELS, Game, Level
from game.solver import NoSuchPuzzle, candidates
from game.steps import Steps

SHEET_PUZZLES = 6


class Exercise(NamedTuple):
    """A puzzle on a printed sheet, with the way to its answer."""

    game: Game
    way: tuple[Tip, ...]


@cache
def course() -> dict[str, tuple[Play, ...]]:
    """For each chapter, its worked example and then its puzzles."""
    chapters = map(chapter, PAGES)
    return {each.name: tuple(map(puzzle_play, (each.example, *each.puzzles))) for each in chapters}


@dataclass(frozen=True)
class Practice(Activity):
    name = "practice"
    level: Level  # Of the endless puzzles, like the difficulty.
    difficulty: int = 1
    solved: frozenset[str] = frozenset()  # The ids of the course's puzzles.
    mistakes: tuple[Play, ...] | None = None  # None while they are being looked for.
    opened: str = ""  # A chapter's name, "mistakes" or "endless".
    wish: Literal["puzzle", "sheet", "mistake"] | None = None
    sheet: tuple[Exercise, ...] = ()
    editor: Editor | None = None

    def board(self) -> None:
        return None

    def title(self) -> Message:
        return message("practice.title")

    def line(self) -> Line | None:
        return Line(message("status.thinking")) if self.wish else None

    def buttons(self, state: State) -> tuple[Button, ...]:
        waits = state.is_own_game or not (state.play.over or state.play.kind.is_practice)
        leave = Button(message("practice.leave"), "leave" if waits else "new-game")
        if self.opened == "endless":
            return leave, Button(message("practice.new"), "activity", "puzzle")
        return leave, Button(
            message("practice.go-on" if self.solved else "practice.begin"), "activity", "go-on"
        )

    def caught_up(self, world: World) -> "Practice":
        ids = (play.id for plays in course().values() for play in plays)
        return replace(self, solved=frozenset(filter(world.store.summary, ids)))

    def job(self) -> Job | None:
        if self.wish in ("puzzle", "sheet"):
            return Job((self.wish, self.level, self.difficulty), self._make)
        return Job("mistakes", _look_for_mistakes) if self.mistakes is None else None

    def act(self, state: State, world: World, action: str, value: str) -> State | None:
        if action == "back" and state.play.kind.is_practice:
            return new_game(state, world)  # Not to the puzzle, whose Back leads here.
        match value.split() if action == "activity" else None:
            case ["open", part]:
                return state._replace(
                    mode=replace(self, opened="" if part == self.opened else part)
                )
            case ["course", name, number]:
                return _open_in_course(state, world, replace(self, opened=name), int(number))
            case ["level", name]:
                return state._replace(mode=replace(self, level=LEVELS[name], wish=None))
            case ["difficulty", number]:
                return state._replace(mode=replace(self, difficulty=int(number), wish=None))
            case ["puzzle" | "sheet" | "mistake" as wish]:
                return _grant(state, world, replace(self, wish=wish))
            case ["go-on"]:
                return _next_in_course(state, world, self, after="")
        return None

    def _make(self, state: State, world: World) -> Steps[Update]:
        from game.solver.deduction.puzzles import compose

        yield
        from game.app.coach.tips import solution

        exercises = []
        try:
            for _ in range(SHEET_PUZZLES if self.wish == "sheet" else 1):
                history = yield from compose(self.level, self.difficulty, world.rng)
                (secret,) = candidates(self.level, history)
                way = (yield from solution(self.level, history)) if self.wish == "sheet" else ()
                exercises.append(
                    Exercise(Game(self.level, secret, tuple(row for row, _ in history)), way)
                )
        except NoSuchPuzzle:
            return lambda later: later._replace(mode=replace(self, wish=None)).tell(
                message("practice.none")
            )
        done = replace(self, wish=None, opened="endless")
        if self.wish == "sheet":
            return lambda later: later._replace(
                mode=replace(done, sheet=tuple(exercises)), effect="print"
            )
        return lambda later: _open(later, world, done, puzzle_play(exercises[0].game))


def open_page(state: State, world: World) -> State:
    said = message("panel.title", title=message("practice.heading"))
    return state._replace(mode=_page(state, world), dialog=None).say(said)


def _page(state: State, world: World) -> Practice:
    level = official_level(state.play.level)
    page = state.practice if isinstance(state.practice, Practice) else Practice(level)
    return replace(page.caught_up(world), mistakes=None, wish=None, sheet=())


def go_on(state: State, world: World) -> State:
    """To the next puzzle of the sort that has just been solved."""
    page = _page(state, world)
    if any(play.id == state.play.id for plays in course().values() for play in plays):
        return _next_in_course(state, world, page, after=state.play.id)
    if page.opened == "mistakes":
        return state._replace(mode=replace(page, wish="mistake"))
    return state._replace(mode=replace(page, wish="puzzle", opened="endless"))


def _grant(state: State, world: World, page: Practice) -> State:
    if page.wish != "mistake" or page.mistakes is None:
        return state._replace(mode=page)
    page = replace(page, wish=None, opened="mistakes")
    if not page.mistakes:
        return state._replace(mode=page).tell(message("practice.no-mistakes"))
    return _open(state, world, page, page.mistakes[0])


def _look_for_mistakes(state: State, world: World) -> Steps[Update]:
    mistakes = yield from unsolved_mistakes(world.store)

    def update(later: State) -> State:
        page = later.mode
        return (
            _grant(later, world, replace(page, mistakes=mistakes))
            if isinstance(page, Practice)
            else later
        )

    return update


def _next_in_course(state: State, world: World, page: Practice, after: str) -> State:
    """The next that is unsolved. An example is passed over once its chapter has been begun."""
    places = [
        (name, number, play.id)
        for name, plays in course().items()
        for number, play in enumerate(plays)
    ]
    start = next((at + 1 for at, place in enumerate(places) if place[2] == after), 0)
    for name, number, game_id in (*places[start:], *places[:start]):
        is_begun = any(play.id in page.solved for play in course()[name])
        if game_id not in page.solved and (number or not is_begun):
            return _open_in_course(state, world, replace(page, opened=name), number)
    return state._replace(mode=replace(page, opened="endless")).tell(message("practice.done"))


def _open_in_course(state: State, world: World, page: Practice, number: int) -> State:
    play = course()[page.opened][number]
    state = _open(state, world, page, play)
    name, count = message(f"chapter.{page.opened}"), len(course()[page.opened]) - 1
    if number:
        place = message("practice.place", chapter=name, number=number, of=count)
        return (
            state
            if state.play.over
            else state._replace(spoken=()).tell(place, message("greeting.puzzle"))
        )
    idea = message(f"chapter.{page.opened}.idea", black=message("black.one"))
    preface = Tip(name, (Page((idea,), question=message("practice.example.text")),))
    return state.with_coach(wish=Way(play.given, (preface,)))


def _open(state: State, world: World, page: Practice, play: Play) -> State:
    return show(state, world.store.find(play.id) or play)._replace(practice=page)
