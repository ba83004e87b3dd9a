"""Another try at one row of a finished game. It is judged at once, and nothing is saved."""

from dataclasses import dataclass, replace

from game.app.coach.pages import RowCard
from game.app.coach.review import review
from game.app.games.editor import Editor
from game.app.modes import Activity, Reviewing
from game.app.screen.board import Board, Rows
from game.app.screen.cards import Card
from game.app.state import Job, State, Update, World
from game.app.text.language import Button, Line, message
from game.rules import Game, IllegalRow, Level
from game.steps import Steps


@dataclass(frozen=True)
class Retry(Activity):
    """`game` ends with the new row once that has been confirmed, and then there is no editor."""

    name = "retry"
    level: Level
    row: int
    game: Game
    editor: Editor | None
    verdict: RowCard | None = None

    @staticmethod
    def before(row: int, game: Game) -> "Retry":
        earlier = Game(game.level, game.secret, game.rows[: row - 1])
        return Retry(game.level, row, earlier, Editor.empty(game.level.pegs))

    def board(self) -> Board:
        rows = Rows(self.game.history, can_copy=self.editor is not None, is_new=not self.editor)
        if self.verdict:
            grades = (*[""] * (self.row - 1), self.verdict.mark)
            rows = rows._replace(light=self.verdict.light, chosen=self.row, grades=grades)
        return Board(self.level, (None,) * self.level.pegs, rows, self.editor)

    def line(self) -> Line:
        if self.editor:
            return Line(message("retry.lead", row=self.row), message("retry.task"))
        return Line(message("status.thinking"))

    def card(self) -> Card | None:
        if not (verdict := self.verdict):
            return None
        kicker = message("retry.title", row=self.row)
        better = verdict.better if verdict.before > 1 else None  # Or it would give the code away.
        return Card(
            kicker,
            verdict.sentences,
            verdict.heading,
            row=better or (),
            row_label=message("panel.coachs-row"),
        )

    def buttons(self, state: State) -> tuple[Button, ...]:
        again = Button(message("retry.again"), "retry", str(self.row))
        onward = Button(message("page.confirm"), "confirm") if self.editor else again
        return Button(message("retry.leave"), "back"), onward

    def job(self) -> Job | None:
        return None if self.editor or self.verdict else Job(self, self._judge)

    def act(self, state: State, world: World, action: str, value: str) -> State | None:
        if action in ("back", "close-card"):
            is_there = state.play.over and self.row <= len(state.play.game.rows)
            return state._replace(mode=Reviewing(self.row) if is_there else None)
        if action != "confirm" or not self.editor:
            return None
        try:
            return state._replace(
                mode=replace(self, game=self.game.play(self.editor.pegs), editor=None), undo=()
            )
        except IllegalRow as refusal:
            return state.tell(message(f"refused.{refusal.reason}"))

    def _judge(self, state: State, world: World) -> Steps[Update]:
        cards = yield from review(self.level, self.game.history)
        return lambda later: later._replace(mode=replace(self, verdict=cards[-1]))
