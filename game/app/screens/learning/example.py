"""A chapter's worked example: its idea alone, in a few pages."""

from dataclasses import dataclass, replace

from game.app import actions as act
from game.app.coach.pages import Case, Light, Pencil, Table
from game.app.desk.coaching import tell_hint
from game.app.desk.drawing import checked_against
from game.app.frame.board import BoardView, Current, Rows
from game.app.frame.card import Card
from game.app.frame.controls import Button, Controls
from game.app.frame.frame import Chip, Frame
from game.app.playing.editor import Editor
from game.app.playing.notation import pegs_from
from game.app.playing.notes import Note, Notes
from game.app.practice.course import chapter, game_from
from game.app.practice.examples import EXAMPLES
from game.app.routes import Route
from game.app.screens.learning.parts import TO_THE_LIST, recorded
from game.app.shell.effects import Close, Do
from game.app.shell.screen import App, Screen, Update, takes
from game.app.text.language import message
from game.rules import Code, Game, Row
from game.solver.codes.position import candidates

_KEYS = {"ArrowLeft": act.TURN(-1), "ArrowRight": act.TURN(1)}


@dataclass(frozen=True)
class WorkedExample(Screen):
    route = Route.EXAMPLE
    chapter: str
    page: int = 0

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(place[0]).on_turn(app, int(place[1]))

    def place(self) -> tuple[str, ...]:
        return self.chapter, str(self.page)

    @property
    def _pages(self) -> list[list[str]]:
        return [[], *(page.split() for page in EXAMPLES[self.chapter].pages.split("|"))]

    def frame(self, app: App) -> Frame:
        name, is_last = self.chapter, self.page == len(self._pages) - 1
        board, row = self._board()
        blacks = {"black": message("black.one"), "two": message("black.count", n=2)}
        back = Button(message("panel.back"), act.TURN(-1) if self.page else None, "icon", "left")
        onward = Button(message("panel.next"), None if is_last else act.TURN(1), "next")
        card = Card(
            message(f"chapter.{name}"),
            (message(f"example.{name}.{self.page}", **blacks),),
            page=self.page + 1,
            pages=len(self._pages),
            buttons=(back, onward),
            codes=(row,) if board.table and row else (),  # A table takes the current row's place.
            takes_focus=True,
        )
        try_it = Button(message("example.try-it"), act.TRY_IT(), look="primary" if is_last else "")
        controls = Controls(buttons=(TO_THE_LIST, try_it))
        return Frame(Chip(message("chip.example")), board, controls, card, keys=_KEYS)

    def _board(self) -> tuple[BoardView, Row]:
        drawn, words = EXAMPLES[self.chapter].board, self._pages[self.page]
        game = game_from(f"easy {drawn.upper()}")
        level, history = game.level, () if "start" in words else game.history
        lit = tuple(int(word) for word in words if word.isdigit())
        row = next((pegs_from(w) for w in words if w.isupper() and w[0] not in "+-"), ())
        named = frozenset(
            (number, place)
            for number, word in enumerate(drawn.split())
            for place, letter in enumerate(word, 1)
            if letter.isupper() and not word.isupper() and (number in lit or not self.page)
        )
        so_far = (word for page in self._pages[: self.page + 1] for word in page)
        notes = Notes(level, frozenset(_note(word) for word in so_far if word[0] in "+-"))
        fits = checked_against(level, history, row, lit if row else ())
        rows = Rows(history, notes=notes, light=Light(lit, named, lit, lit), fits=fits)
        table = _table(game, words, lit, row)
        is_full = bool(row) and None not in row and not table
        board = BoardView(
            level,
            (None,) * level.pegs,
            rows._replace(fades=not row),
            Current(Editor.holding(row), message("board.answer"), takes_taps=False)
            if is_full
            else None,
            check_label=message("check.yours" if is_full else "check.pencilled") if fits else None,
            pencil=Pencil((None,) * level.pegs, row, "supposed") if None in row else None,
            table=table,
        )
        return board, row

    @takes(act.TURN)
    def on_turn(self, app: App, step: int) -> Update:
        return replace(self, page=max(0, min(self.page + step, len(self._pages) - 1)))

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, row: int) -> Update:
        """Put a row's hints into words, as on any other board."""
        board, _ = self._board()
        return self, tell_hint(board.rows.history, row)

    @takes(act.TRY_IT)
    def on_try_it(self, app: App) -> Update:
        example, *puzzles = chapter(self.chapter)
        first = min(puzzles, key=lambda each: app.store.has_result(each.play.id))
        return self, recorded(app, example.play), Close(), Do(act.EXERCISE(first.play.id))


def _note(word: str) -> Note:
    (colour,), place = pegs_from(word[1]), int(word[2:] or 0)
    assert colour
    return Note("sure" if word[0] == "+" else "out" if place else "absent", colour, place)


def _table(game: Game, words: list[str], lit: tuple[int, ...], row: Row) -> Table | None:
    """Make the page's list of the codes that row 1 leaves, if it has one.

    Beside each code stand the hints that it would give the page's row, or else the lit row.
    """
    ways, number = list(candidates(game.level, game.history[:1])), max(lit, default=1)
    if "sets" in words:
        sets = sorted({tuple(sorted(way)) for way in ways})
        return Table(
            tuple(Case(each, frozenset({2, 3}), False, None) for each in sets), False, None
        )
    asked = row or (game.rows[number - 1] if number > 1 else ())
    level = game.level

    def case(way: Code) -> Case:
        misses = [level.score(way, played) != hint for played, hint in game.history[:number]]
        kept = frozenset(at + 1 for at, peg in enumerate(way) if peg == game.rows[0][at])
        would = level.score(way, asked) if asked and not any(misses[:-1]) else None
        return Case(way, kept, any(misses), would)

    return Table(tuple(map(case, ways)), True, None) if "ways" in words else None
