"""The daily puzzle. Unlike a puzzle in practice, it keeps the tries and any help as a result."""

from dataclasses import dataclass, replace
from functools import partial

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.pages import Check
from game.app.days import dailies
from game.app.days.streak import Streak, streak_of
from game.app.desk import saved
from game.app.desk.cards import card_of
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line, tip_and_notes
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import Overlay, board_of, grid_of, is_crowded
from game.app.frame.board import Ending
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Frame
from game.app.kinds import is_worth_keeping
from game.app.kinds.daily import day_of, resumed
from game.app.kinds.daily_puzzle import DAILY_PUZZLE, stars_on
from game.app.kinds.links import link_to_share
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.routes import Route
from game.app.shell.effects import Discard, Effects, Save, Say, Share, Tell, ask
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import size_rule, stars_as_text
from game.steps import Steps

_ROOMY_ROWS_OF_DIGITS = 4  # With more, and two lines of palette, a small phone would hide a row.
_BUTTONS_AT_THE_END = (
    Button(message("today.name"), act.DIALOG(Route.TODAY)),
    Button(message("page.share"), act.SHARE(), "primary"),
)


@dataclass(frozen=True)
class DailyPuzzleScreen(DeskScreen):
    route = Route.DAILY_PUZZLE
    play: Play
    edition: int | None = None  # The `Shared.edition` that the streak was counted from.
    streak: Streak | None = None
    milestone: Message | None = None  # The news of one that this puzzle earned.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        (game_id,) = place
        if not (play := app.store.find(game_id)) or play.kind is not DAILY_PUZZLE:
            raise Gone(game_id)
        # The book's stars stand, whatever the planner would give the puzzle today.
        screen = cls(replace(saved.desk_of(play, "answer"), stars=stars_on(day_of(play))), play)
        then = (dailies.how_it_went(play), None) if play.over else screen._task[:2]
        return screen, Say(message("panel.title", title=title(play))), Say(*then)

    def place(self) -> tuple[str, ...]:
        return (self.play.id,)

    def stored_game(self) -> Play:
        return self.play

    def subject(self) -> str:
        return saved.stage_of(self.play)

    @property
    def is_saved(self) -> bool:
        return True

    def saving(self) -> Update:
        return saved.save_work(self)

    def caught_up(self, app: App) -> Update:
        stored = app.store.find(self.play.id)
        if stored is None and saved.should_save_again(self.play, app):
            return self, Save(self.play)
        if (play := resumed(stored or self.play, app.now.today)) == self.play:
            return super().caught_up(app)
        return saved.with_play(self, app, play, *(() if play == stored else (Save(play),)))

    def closed(self, app: App) -> Effects:
        return () if self.play.over or is_worth_keeping(self.play) else (Discard(self.play),)

    def job(self, app: App) -> Job | None:
        """The streak is counted first, since the way to a hard puzzle's answer takes a while."""
        if not self.play.over or self.edition == app.shared.edition:
            return super().job(app)
        return Job(app.shared.edition, partial(self._count, app), partial(self._counted, app))

    def _count(self, app: App) -> Steps[tuple[Streak, Message | None]]:
        from game.app.progress.milestones import news_of_a_puzzle

        streak = yield from streak_of(app)
        return streak, (yield from news_of_a_puzzle(self.play, app.store, app.now.ms))

    def _counted(self, app: App, found: tuple[Streak, Message | None]) -> Update:
        streak, milestone = found
        screen = replace(self, edition=app.shared.edition, streak=streak, milestone=milestone)
        return screen, streak.told(app)

    def frame(self, app: App) -> Frame:
        desk, play, card = self.desk, self.play, card_of(self.desk)
        ending = self._ending(app) if play.over and not card else None
        board = board_of(
            desk,
            self._overlay,
            secret=play.game.secret if ending else None,
            icon=play.kind.icon,
            ending=ending,
            counts_rows=False,
            is_dense=play.level.has_digits and play.given > _ROOMY_ROWS_OF_DIGITS,
        )
        keys = keys_of(desk)
        return Frame(saved.chip_of(play), board, self._controls, card, grid_of(desk), keys=keys)

    @property
    def _refusal(self) -> Check | None:
        """The check of the current row, if it has been given as an answer and was wrong."""
        desk, pegs = self.desk, self.desk.editor.pegs
        is_shown = desk.is_open and pegs in self.play.wrong_answers and not is_crowded(desk)
        return check(desk.level, desk.history, pegs) if is_shown else None

    @property
    def _overlay(self) -> Overlay | None:
        """Show the rows that a wrong answer does not fit.

        The coach's own check would count as help, and would go on to check other rows for free.
        """
        if refusal := self._refusal:
            return Overlay(fits=refusal.fits, check_label=message("check.yours"))
        return None

    @property
    def _controls(self) -> Controls:
        if not (desk := self.desk).is_open:
            return Controls(buttons=_BUTTONS_AT_THE_END)
        refusal = self._refusal
        line = _wrong(refusal) if refusal else status_line(desk, self._task)
        return controls_of(desk, line, (*tip_and_notes(desk), CONFIRM))

    @property
    def _task(self) -> Line:
        play = self.play
        rule = message("panel.title", title=size_rule("puzzle.start", play.level))
        if play.wrong_answers:
            return Line(message("daily.try", n=play.tries + 1), rule)
        return Line(message("greeting.dailypuzzle"), rule)

    def _ending(self, app: App) -> Ending:
        play, streak = self.play, self.streak
        is_flawless = play.game.won and play.tries == 1 and not play.assisted
        remark, record = _remark(play), self.milestone
        return Ending(
            message("puzzle.solved" if play.game.won else "puzzle.shown"),
            None if is_flawless and not record else remark,
            record or (remark if is_flawless else None),
            streak=streak and streak.days,
            run=streak and streak.lead,
            afterword=dailies.afterword(app, streak and streak.detail),
            next_steps=tuple(filter(None, [dailies.next_daily(app, app.level)])),
        )

    def offers(self, app: App) -> Offers:
        give_up = () if self.play.over else (Button(message("menu.give-up"), act.GIVE_UP()),)
        return Offers(give_up, game=self.play)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        desk, pegs = self.desk, self.desk.editor.pegs
        if self.play.over:
            return self
        if not all(pegs):
            return self, Tell(message("puzzle.fill"))
        if pegs == self.play.game.secret:
            play = self.play.confirm(app.now.ms)
            said = Say(message("puzzle.solved"), _remark(play))
            return saved.with_play(self, app, play, Save(play), said)
        play, refusal = self.play.with_wrong_answers(pegs), check(desk.level, desk.history, pegs)
        why = tuple(map(Say, refusal.in_words))
        return replace(self, play=play), Save(play), Say(*_wrong(refusal)[:2]), why

    @takes(act.GIVE_UP)
    def on_give_up(self, app: App) -> Update:
        return self if self.play.over else (self, ask(act.AGREED_SHOW_ANSWER))

    @takes(act.AGREED_SHOW_ANSWER)
    def on_agreed_show_answer(self, app: App) -> Update:
        play = self.play.give_up(app.now.ms)
        said = Say(message("spoken.secret", pegs=list(play.game.secret)))
        return saved.with_play(self, app, play, Save(play), said)

    @takes(act.SHARE)
    def on_share(self, app: App) -> Update | None:
        play = self.play
        if not play.over:
            return None
        stars = stars_as_text(stars_on(day_of(play)))
        how = dailies.how_it_went(play._replace(is_late=False))
        how = how if play.game.won else message("daily.unsolved")
        heading = message("share.puzzle", title=title(play), stars=stars, how=how)
        return self, Share((heading, app.world.site + link_to_share(play)))


def _wrong(refusal: Check) -> Line:
    return Line(message("daily.wrong"), refusal.sentence)


def _remark(play: Play) -> Message:
    if not play.game.won:
        return message("puzzle.solved.text")
    return message("daily.with-coach" if play.assisted else "daily.on-your-own", n=play.tries)
