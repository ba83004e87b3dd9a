"""The game itself: an ordinary one, a daily or a challenge. It lies under every other screen."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.app import actions as act
from game.app.days import dailies
from game.app.desk import saved
from game.app.desk.cards import card_of
from game.app.desk.controls import CONFIRM, controls_of, keys_of, status_line, tip_and_notes
from game.app.desk.desk_screen import DeskScreen
from game.app.desk.drawing import board_of, grid_of, is_crowded
from game.app.desk.saved import chip_of, desk_of
from game.app.frame.board import Legend
from game.app.frame.controls import Button, Controls, Line
from game.app.frame.frame import Frame
from game.app.kinds import can_be_deleted, is_worth_keeping
from game.app.kinds.daily import resumed
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.sharing import result_text
from game.app.kinds.titles import greeting, title
from game.app.playing.play import Play
from game.app.playing.sizes import find_level
from game.app.playing.titles import standing
from game.app.routes import Route
from game.app.shell.effects import (
    Discard,
    Effects,
    Open,
    Save,
    Say,
    Share,
    Show,
    Tell,
    ask,
)
from game.app.shell.screen import App, Gone, Job, Offers, Update, takes
from game.app.shell.switching import begin, let_out, play_on
from game.app.storage.records import Record
from game.app.text.language import message
from game.app.text.phrases import hint_in_words, size_rule
from game.rules import IllegalRow

if TYPE_CHECKING:
    from game.app.screens.ending import Findings

_LESSON_OFFER = (
    Button(message("page.lesson"), act.BEGIN(Route.LESSON), "tinted"),
    Button(message("page.decline"), act.DECLINE_LESSON()),
)


@dataclass(frozen=True)
class GameScreen(DeskScreen):
    route = Route.GAME
    play: Play
    address: str  # Where the game was found: its level's name, or else its id.
    findings: "Findings | None" = None  # What is known of the game, once it is over.

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        address, *ended = place
        if ended and (play := app.store.find(address)) and play.id != ended[0]:
            address = ended[0]  # Back has led to an ending that a new game has replaced.
        if play := app.store.find(address):
            return cls(desk_of(play), play, address), _greeting(play)
        if not (level := find_level(address)):
            raise Gone(address)
        play = ORDINARY.begin(level, "", app.now.today, app.world.rng)
        return cls(desk_of(play), play, play.address), Save(play)

    @property
    def is_saved(self) -> bool:
        return True

    @property
    def _is_ordinary(self) -> bool:
        """Whether this is the level's ordinary game, not a daily, a challenge or an old result."""
        return self.address == self.play.level.name

    def place(self) -> tuple[str, ...]:
        return (self.address, self.play.id) if self.play.over else (self.address,)

    def layers(self) -> list[Record]:
        """An ending is named, so that the browser's history keeps it when the player moves on."""
        first, *others = super().layers()
        return [first | {"ending": self.play.id} if self.play.over else first, *others]

    def stored_game(self) -> Play:
        return self.play

    def subject(self) -> str:
        return saved.stage_of(self.play)

    def saving(self) -> Update:
        return saved.save_work(self)

    def caught_up(self, app: App) -> Update:
        play, stored = self.play, app.store.find(self.address)
        if stored is None:
            return (
                (self, Save(play)) if saved.should_save_again(play, app) else super().caught_up(app)
            )
        if (late := resumed(stored, app.now.today)) != stored:
            return saved.with_play(self, app, late, Save(late))
        if stored.id != play.id:  # Another tab has begun a new game on this level.
            if play.over and app.shared.is_acting:  # The action is for the game that was shown.
                return replace(self, address=play.id)
            return self.open(app, self.address)
        return saved.with_play(self, app, stored) if stored != play else super().caught_up(app)

    def closed(self, app: App) -> Effects:
        play = self.play
        is_kept = play.over or play.kind.one_per_level or is_worth_keeping(play)
        return () if is_kept else (Discard(play),)

    def job(self, app: App) -> Job | None:
        if not self.play.over:
            return super().job(app)
        from game.app.screens import ending

        found = self.findings or ending.Findings()
        return ending.job(self.play, found, app, lambda more: replace(self, findings=more))

    def frame(self, app: App) -> Frame:
        play, desk = self.play, self.desk
        if play.over:
            return self._ending_frame(app)
        legend = None if is_crowded(desk) else self._legend(app)
        line = status_line(desk, None if play.rows_played else _opening(play))
        return Frame(
            chip_of(play),
            board_of(desk, icon=play.kind.icon, legend=legend),
            controls_of(desk, line, (*tip_and_notes(desk), CONFIRM)),
            card_of(desk),
            grid_of(desk),
            keys=keys_of(desk),
        )

    def _ending_frame(self, app: App) -> Frame:
        from game.app.screens import ending

        play, found = self.play, self.findings or ending.Findings()
        board = board_of(
            self.desk,
            ending.overlay(play, found),
            secret=play.game.secret,
            icon=play.kind.icon,
            ending=ending.card(play, found, app),
            opens_verdicts=True,
        )
        buttons = ending.buttons(play, self._onward(app))
        return Frame(chip_of(play), board, Controls(buttons=buttons))

    def _legend(self, app: App) -> Legend | None:
        """Fill the unused rows: the rules for a newcomer, or else a link to today's code."""
        play, welcome = self.play, app.shared.welcome
        if play.rows_played:
            return Legend("brief") if welcome else None
        if welcome:
            return Legend("full", _LESSON_OFFER if welcome == "offer" and play.untouched else ())
        todays = self._is_ordinary and dailies.offer_of_code(app, play.level)
        return Legend("bare", (todays,)) if todays else None

    def offers(self, app: App) -> Offers:
        play, kind = self.play, self.play.kind
        offers = (
            (
                not play.over and can_be_deleted(kind),
                Button(message("menu.put-away"), act.PUT_AWAY()),
            ),
            (play.rows_played and not play.over, Button(message("menu.give-up"), act.GIVE_UP())),
            (play.rows_played or play.over, self._onward(app)),
        )
        buttons = tuple(button for applies, button in offers if applies)
        if kind.one_per_level:  # An ordinary game can be sent to a friend only once it is over.
            return Offers(buttons, play.level, play if play.over else None)
        return Offers(buttons, game=play)

    @takes(act.CONFIRM)
    def on_confirm(self, app: App) -> Update:
        if _is_only_carried_over(self.play):
            return self, ask(act.AGREED_CONFIRM)
        return self.on_agreed_confirm(app)

    @takes(act.AGREED_CONFIRM)
    def on_agreed_confirm(self, app: App) -> Update:
        if self.play.over:
            return self
        try:
            play = self.play.confirm(app.now.ms)
        except IllegalRow as refusal:
            return self, Tell(message(f"refused.{refusal.reason}"))
        (row, hint), left = play.game.history[-1], play.game.rows_left
        said = message("spoken.row", row=play.rows_played, pegs=list(row), hint=hint_in_words(hint))
        final = message("refused.final") if left == 1 else None
        then = _verdict(play) if play.over else Say(message("spoken.rows-left", n=left), final)
        return saved.with_play(
            self, app, play, Save(play), *dailies.after_a_row(app, play), Say(said), then
        )

    @takes(act.NEW_GAME)
    def on_new_game(self, app: App) -> Update:
        if not self._is_ordinary:
            return self, self._to_ordinary_game(app)
        if self.play.rows_played and not self.play.over:
            return self, ask(act.AGREED_NEW_GAME)
        return self, begin(app, self.play.level)

    @takes(act.AGREED_NEW_GAME)
    def on_agreed_new_game(self, app: App) -> Update:
        """Count the abandoned game as lost. Otherwise New game would be a way to avoid any loss."""
        return self, Save(self.play.give_up(app.now.ms)), begin(app, self.play.level)

    @takes(act.GIVE_UP)
    def on_give_up(self, app: App) -> Update:
        is_under_way = self.play.rows_played and not self.play.over
        return (self, ask(act.AGREED_GIVE_UP)) if is_under_way else self

    @takes(act.AGREED_GIVE_UP)
    def on_agreed_give_up(self, app: App) -> Update:
        play = self.play.give_up(app.now.ms)
        return saved.with_play(self, app, play, Save(play), _verdict(play))

    @takes(act.PUT_AWAY)
    def on_put_away(self, app: App) -> Update:
        """Delete a challenge, with no loss."""
        if self.play.over or not can_be_deleted(self.play.kind):
            return self
        return self, ask(act.AGREED_PUT_AWAY if self.play.rows_played else act.AGREED_DELETE_CODE)

    @takes(act.AGREED_DELETE_CODE)
    @takes(act.AGREED_PUT_AWAY)
    def on_agreed_put_away(self, app: App) -> Update:
        return (
            self,
            self._to_ordinary_game(app),
            Discard(self.play),
            Tell(message("status.deleted")),
        )

    @takes(act.SHARE)
    def on_share(self, app: App) -> Update:
        if not self.play.over:
            return self
        from game.app.screens import ending

        marks = ending.marks(self.play, self.findings or ending.Findings())
        return self, let_out(self.play), Share(result_text(self.play, marks, app.world.site))

    @takes(act.COACHS_GAME)
    def on_coachs_game(self, app: App) -> Update | None:
        return (self, Open(Route.COACHS_GAME)) if self.play.over else None

    @takes(act.REVIEW)
    def on_review(self, app: App) -> Update | None:
        return (self, Open(Route.REVIEW)) if self.play.over and self.play.rows_played else None

    @takes(act.VERDICT)
    def on_verdict(self, app: App, row: int) -> Update | None:
        return (
            (self, Open(Route.REVIEW, (str(row),)))
            if self.play.over and self.play.rows_played
            else None
        )

    @takes(act.EXPLAIN)
    def on_explain(self, app: App, row: int) -> Update | None:
        """Once the secret is shown, a hint can show the pegs that earned it."""
        return (self, Open(Route.HINTS, (str(row),))) if self.play.over else None

    def _ordinary_game(self, app: App) -> Play | None:
        """Find the ordinary game that the player left for this one, or else this level's."""
        own = app.store.last_own_game()
        return own if own and not own.untouched else app.store.find(self.play.level.name)

    def _to_ordinary_game(self, app: App) -> Effects:
        own = self._ordinary_game(app)
        if own and not own.over:
            return (Show(own.address),)
        return play_on(app, own.level if own else self.play.level)

    def _onward(self, app: App) -> Button:
        own = None if self._is_ordinary else self._ordinary_game(app)
        is_waiting = own and not own.over and not own.untouched
        label = message("page.play-on" if is_waiting else "page.new-game")
        return Button(label, act.NEW_GAME(), is_irreversible=self.play.over)


def _is_only_carried_over(play: Play) -> bool:
    """Whether the row has pegs, but none besides those that were held from the last one."""
    placed = {(slot, peg) for slot, peg in enumerate(play.editor.pegs) if peg}
    carried = {(slot, row[slot]) for row in play.game.rows[-1:] for slot in play.held}
    return bool(placed) and placed <= carried


def _opening(play: Play) -> Line:
    rule = message("panel.title", title=size_rule("status.start", play.level))
    return Line(greeting(play), rule)


def _greeting(play: Play) -> Say:
    if play.untouched:
        return Say(*_opening(play)[:2])
    return Say(message("spoken.opened", title=title(play), standing=standing(play)))


def _verdict(play: Play) -> Say:
    verdict = message(f"verdict.{play.outcome}", standing=standing(play))
    return Say(verdict, message("spoken.secret", pegs=list(play.game.secret)))
