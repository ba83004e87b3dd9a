"""The dialogs that get a game to a friend, or from one."""

from dataclasses import dataclass, replace
from typing import Self

from game.app import actions as act
from game.app.desk.saved import stage_of
from game.app.frame.panel import Content, Parts, QrCode, Sentences, tile
from game.app.kinds.challenge import answers_in_words, new_challenge
from game.app.kinds.sharing import challenge_text
from game.app.kinds.short_codes import read_short_code, short_code
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.titles import level_name
from game.app.routes import Route
from game.app.shell.effects import Close, Discard, Do, Open, Save, Say, Share, Show, Tell, ask
from game.app.shell.listing import Listing
from game.app.shell.screen import App, Dialog, Gone, Job, Update, takes
from game.app.shell.switching import close_dialogs, let_out, open_game, open_link, show
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.app.text.phrases import dotted
from game.rules import random_secret

_NO_CODES = Listing[Play](page_size=10)


@dataclass(frozen=True)
class Friends(Dialog):
    """Ways to send a code or join a game, and the answers to the codes that the player has set."""

    route = Route.FRIENDS
    answered: Listing[Play] = _NO_CODES

    def shown_again(self, app: App) -> Self:
        codes = self.answered.refreshed(app, lambda app: app.store.answered_codes())
        return replace(self, answered=codes)

    def job(self, app: App) -> Job | None:
        return self.answered.job(lambda codes: replace(self, answered=codes))

    def parts(self, app: App) -> Parts:
        codes = self.answered
        return {
            "notice": app.shared.notice,
            "show-qr": self.offers(app).game is not None,
            "answered": bool(codes.items) and codes.parts(lambda play: _answered(play, app)),
        }

    @takes(act.PAGE)
    def on_page(self, app: App, page: int) -> Update:
        codes = self.answered.turned_to(page)
        return replace(self, answered=codes), Say(codes.span)

    @takes(act.SHOW_QR)
    def on_show_qr(self, app: App) -> Update:
        return self, Open(Route.QR, (app.play.id,))

    @takes(act.DRAW_CODE)
    def on_draw_code(self, app: App) -> Update:
        """Make a challenge with a random code, which the sender does not know either."""
        level, rng = app.offers_below().level or app.level, app.world.rng
        challenge = new_challenge(level, random_secret(level, rng), rng, app.now)
        closed = close_dialogs(app.over(self))
        return self, closed, Save(challenge), Open(Route.COMPOSED, (challenge.id,))

    @takes(act.ENTER_CODE)
    def on_enter_code(self, app: App, text: str) -> Update:
        """Join a game by its typed short code, or by a whole link pasted in the field."""
        app = app.over(self)
        try:
            linked = open_link(app, text.strip()) if "=" in text or "%" in text else ()
            return self, (linked or open_game(app, read_short_code(text)))
        except Unreadable as error:
            return self, Tell(error.cause)


@dataclass(frozen=True)
class CodeSet(Dialog):
    """A new challenge, whose code the player has set or had drawn."""

    route = Route.COMPOSED
    play: Play

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        play = _game_to_send(app, *place)
        screen = cls(play)
        # The title is said, or a screen reader's last word would be a peg of the code.
        return screen, let_out(play), Say(screen._title())

    def place(self) -> tuple[str, ...]:
        return (self.play.id,)

    @property
    def _origin(self) -> str:
        return "composed" if self.play.is_mine else "drawn"

    def _title(self) -> Message:
        return message(f"{self._origin}.title")

    def subject(self) -> str:
        return stage_of(self.play)

    def caught_up(self, app: App) -> Update:
        return CodeSet(app.store.find(self.play.id) or self.play)

    def parts(self, app: App) -> Parts:
        texts = {
            name: message(f"{self._origin}.{name}") for name in ("title", "detail", "hand-over")
        }
        if self.play.is_mine and self.play.answers:
            texts["detail"] = answers_in_words(self.play)
        return {**texts, "notice": app.shared.notice}

    @takes(act.BACK)
    def on_back(self, app: App) -> Update:
        is_answered = self.play.is_mine and self.play.answers
        return self, Close(), () if is_answered else Tell(message("composed.kept"))

    @takes(act.SHOW_QR)
    def on_show_qr(self, app: App) -> Update:
        return self, Open(Route.QR, self.place())

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, Share(challenge_text(self.play, app.world.site))

    @takes(act.HAND_OVER)
    def on_hand_over(self, app: App) -> Update:
        return self, Show(self.play.id) if self.play.over else show(self.play)

    @takes(act.PUT_AWAY)
    def on_put_away(self, app: App) -> Update:
        # The game screen asks, and deletes it.
        if self.play.rows_played or self.play.id == app.play.id:
            return self, Show(self.play.id), Do(act.PUT_AWAY())
        return self, ask(act.AGREED_DELETE_CODE)

    @takes(act.AGREED_DELETE_CODE)
    def on_agreed_delete_code(self, app: App) -> Update:
        return self, Close(), Discard(self.play), Tell(message("status.deleted"))


@dataclass(frozen=True)
class Poster(Dialog):
    """A game's link for a whole room: as a QR code, and as a short code to type."""

    route = Route.QR
    play: Play

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        play = _game_to_send(app, *place)
        screen = cls(play)
        return screen, let_out(play), Say(screen._title())

    def place(self) -> tuple[str, ...]:
        return (self.play.id,)

    def _title(self) -> Message:
        return title(self.play._replace(is_mine=False))  # As the friend will see it.

    def parts(self, app: App) -> Parts:
        link, site = self.play.kind.link(self.play), app.world.site
        return {
            "title": self._title(),
            "picture": QrCode(site + link),
            "how": Sentences((message("qr.how", site=site.partition("//")[2].rstrip("/")),)),
            "short-code": short_code(link),
            "notice": app.shared.notice,
        }

    @takes(act.CHALLENGE)
    def on_challenge(self, app: App) -> Update:
        return self, Share(challenge_text(self.play, app.world.site))


def _answered(play: Play, app: App) -> Content:
    day = message("format.value", n=app.world.date_of(play.added_ms)) if play.added_ms else None
    code = message("menu.game-code", code=short_code(play.kind.link(play)))
    name = dotted(level_name(play.level), day or code)
    return tile(name, answers_in_words(play), act.SEND_AGAIN(play.id))


def _game_to_send(app: App, game_id: str) -> Play:
    """Find a game by its id. Raises Gone if it is missing, or is an ordinary one in progress."""
    play = app.play if game_id == app.play.id else app.store.find(game_id)
    if not play or (play.kind.one_per_level and not play.over):
        raise Gone(game_id)
    return play
