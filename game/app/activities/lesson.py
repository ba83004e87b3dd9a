"""The first minute: with the code open, the player sees which peg earns which hint."""

from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from game.app.actions.switching import show
from game.app.coach.pages import Light
from game.app.games.credits import Credits, credits_for
from game.app.games.editor import Editor
from game.app.games.notation import pegs_from
from game.app.kinds.ordinary import ORDINARY
from game.app.modes import Activity
from game.app.screen.board import Board, Rows
from game.app.screen.cards import Card
from game.app.state import State, World
from game.app.text.language import Button, colour_name, message
from game.rules import LEVELS, Code, Colour, Level, score


class _Step(NamedTuple):
    """`awaits` is a colour's letter, "confirm", "next", "answer" or "play"."""

    name: str
    awaits: str
    played: str = ""
    draft: str = ""
    code: str = "RYB"
    is_open: bool = True


_STEPS = (
    _Step("open", "Y", draft="___"),
    _Step("white", "V", draft="Y__"),
    _Step("nothing", "B", draft="YV_"),
    _Step("black", "confirm", draft="YVB"),
    _Step("hints", "next", "YVB"),
    _Step("order", "next", "YVB", is_open=False),
    _Step("red", "R", "YVB", "___"),
    _Step("again", "R", "YVB", "R__"),
    _Step("once", "confirm", "YVB", "RR_"),
    _Step("one-hint", "next", "YVB RR_"),
    _Step("question", "answer", "VOR", code="YBR", is_open=False),
    _Step("answer", "play", "VOR", code="YBR"),
)
_CHAPTERS = ("open", "hints", "red", "question")  # Each is a dot on the card.


@dataclass(frozen=True)
class FirstMinute(Activity):
    name = "lesson"
    number: int = 0
    was_right: bool = True
    level: Level = LEVELS["easy"]
    editor: Editor | None = None  # Only the peg that is asked for is taken.

    @property
    def _step(self) -> _Step:
        return _STEPS[self.number]

    @property
    def _colour(self) -> Colour | None:
        return pegs_from(self._step.awaits)[0] if len(self._step.awaits) == 1 else None

    def board(self) -> Board:
        step = self._step
        code, draft = cast(Code, pegs_from(step.code)), pegs_from(step.draft)
        history = tuple((row, score(code, row)) for row in map(pegs_from, step.played.split()))
        credits = credits_for(code, draft or history[-1][0]) if step.is_open else Credits()
        # Until it has a peg against it, a peg of the code has neither earned nor missed.
        credits = credits._replace(
            secret=tuple(each.replace("none", "") for each in credits.secret)
        )
        last = () if draft else (len(history),)
        rows = Rows(
            history,
            is_new=step.name in ("hints", "one-hint"),
            light=Light(blacks=last),
            chosen=None if draft else len(history),
            credits=credits,
        )
        return Board(
            self.level,
            code if step.is_open else (None,) * len(code),
            rows,
            Editor.holding(draft) if draft else None,
            has_limit=False,
            credits=tuple(
                kind if peg else "" for peg, kind in zip(draft, credits.row, strict=False)
            ),
            pointed_at=self._colour,
        )

    def card(self) -> Card:
        step, black = self._step, message("black.one")
        key = f"first.{step.name}" if self.was_right else "first.wrong-answer"
        task = message("first.tap", colour=self._colour) if self._colour else None
        if step.awaits in ("confirm", "answer"):
            task = message(f"first.{step.awaits}.task")
        answers = (Button(message(f"first.{word}"), "activity", word) for word in ("yes", "unsure"))
        done = [each.name for each in _STEPS[: self.number + 1]]
        return Card(
            message("first.title"),
            (message(key, black=black, blacks=message("black.count", n=1)),),
            task=task,
            page=sum(name in done for name in _CHAPTERS),
            pages=len(_CHAPTERS),
            buttons=tuple(answers) if step.awaits == "answer" else (),
            is_a_choice=step.awaits == "answer",
        )

    def buttons(self, state: State) -> tuple[Button, ...]:
        awaits = self._step.awaits
        play = "practice.leave" if _has_a_game_waiting(state) else "first.play"
        label = {"next": "panel.next", "play": play}.get(awaits, "page.confirm")
        is_ready = awaits in ("confirm", "next", "play")
        onward = Button(message(label), "confirm" if is_ready else "")
        return Button(message("first.leave"), "leave"), onward

    def act(self, state: State, world: World, action: str, value: str) -> State | None:
        awaits, following = self._step.awaits, replace(self, number=self.number + 1)
        match action:
            case "colour" if self._colour and value == colour_name(self._colour):
                return state._replace(mode=following)
            case "confirm" if awaits in ("confirm", "next"):
                return state._replace(mode=following)
            case "activity" if awaits == "answer":
                return state._replace(mode=replace(following, was_right=value == "unsure"))
            case "confirm" if awaits == "play":
                return _start_playing(state, world, self.level)
            case "colour" | "confirm" | "slot":
                task = self.card().task
                return state.tell(message("first.not-that")).say(task) if task else state
        return None


def _has_a_game_waiting(state: State) -> bool:
    """One that the player chose or has begun, unlike the board that a first visit opens on."""
    return not state.play.over and (state.play.rows_played > 0 or not state.is_own_game)


def _start_playing(state: State, world: World, level: Level) -> State:
    state = state._replace(mode=None, welcome=state.welcome and "legend")
    if _has_a_game_waiting(state):
        return state
    own = world.store.find(level.name)
    play = own if own and not own.over else ORDINARY.begin(level, "", state.now.today, world.rng)
    return show(state, play)
