"""The menu behind the chip: every way to play, and what can be done with this game."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.commands import Command
from game.app.frame.panel import Content, Parts, part, tile
from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily import daily_id, daily_play, daily_streak
from game.app.kinds.short_codes import short_code
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.sizes import official_level
from game.app.playing.titles import level_name, standing
from game.app.practice.course import next_in_words
from game.app.routes import Route
from game.app.shell.effects import Effects, Open
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.shell.switching import close_dialogs
from game.app.text.language import Message, message
from game.app.text.phrases import dotted, size_in_words
from game.rules import LEVELS, Level


@dataclass(frozen=True)
class Unfinished(Dialog):
    """The list of unfinished games that no other line of the menu leads to."""

    route = Route.UNFINISHED
    edition: int | None = None  # The `Shared.edition` that `unfinished` was read from.
    unfinished: tuple[Play, ...] = ()

    def shown_again(self, app: App) -> Self:
        edition = app.shared.edition
        return self if self.edition == edition else type(self)(edition, _waiting_games(app))

    def parts(self, app: App) -> Parts:
        return {"games": [_waiting(play, app) for play in self.unfinished]}

    @takes(act.SEND_AGAIN)
    def on_send_again(self, app: App, game_id: str) -> Update:
        return self, _send_again(app.over(self), game_id)


@dataclass(frozen=True)
class Menu(Dialog):
    route = Route.LEVELS
    passes_on = (act.LEVEL, act.NEW_GAME, act.GIVE_UP, act.PUT_AWAY)
    edition: int | None = None  # The `Shared.edition` that the fields below were read from.
    unfinished: tuple[Play, ...] = ()
    streak: int | None = None  # None while it is being counted.

    def shown_again(self, app: App) -> Self:
        edition = app.shared.edition
        return self if self.edition == edition else type(self)(edition, _waiting_games(app))

    @takes(act.SEND_AGAIN)
    def on_send_again(self, app: App, game_id: str) -> Update:
        return self, _send_again(app.over(self), game_id)

    def job(self, app: App) -> Job | None:
        if self.streak is not None:
            return None
        count = partial(daily_streak, _todays(app).level, app.now.today, app.store.summary)
        return Job(self.edition, count, lambda streak: replace(self, streak=streak))

    def parts(self, app: App) -> Parts:
        buttons, chosen, game = self.offers(app)
        own_size = chosen if chosen and chosen.name not in LEVELS else None
        sizes = size_in_words(own_size) if own_size else message("menu.sizes-detail")
        return {
            "levels": [_level(level, chosen) for level in LEVELS.values()],
            "today": self._today(app, game),
            "unfinished": self._unfinished(),
            "practice": next_in_words(app.store),
            "sizes": part({"detail": sizes}, aria_current=bool(own_size) and "true"),
            "offers": list(buttons) or None,
        }

    def _today(self, app: App, on_board: Play | None) -> Content:
        """Make the Today line. It opens today's code, or the calendar if that is open or over."""
        daily, today = _todays(app), app.now.today
        streak = message("daily.streak", n=self.streak) if self.streak else None
        how = (None if streak else message("daily.for-all")) if daily.untouched else standing(daily)
        is_done = daily.over or (on_board is not None and on_board.id == daily.id)
        command = act.DIALOG(Route.CALENDAR) if is_done else act.DAILY(daily.level)
        texts: Parts = {
            "name": message("menu.today", day=today.day, month=message(f"month.{today.month}")),
            "detail": dotted(None if streak and how else level_name(daily.level), how, streak),
            "calendar": is_done,
        }
        return part(texts, command, data_waiting=not daily.over)

    def _unfinished(self) -> Content:
        if not self.unfinished:
            return None
        latest, *others = self.unfinished
        name = message("menu.unfinished", n=len(self.unfinished))
        if others:
            return tile(
                name, message("menu.and-more", title=_title(latest)), act.DIALOG(Route.UNFINISHED)
            )
        return tile(name, dotted(_title(latest), _how_far(latest)), _way_to(latest))


def _waiting_games(app: App) -> tuple[Play, ...]:
    """List the unfinished games that no other line of the menu leads to, the latest first."""
    elsewhere = (*LEVELS, app.play.address, _todays(app).id)
    waiting = (play for play in app.store.unfinished() if play.address not in elsewhere)
    # A code that has been answered is listed under With friends.
    waiting = (play for play in waiting if not (_is_unsent(play) and play.answers))
    return tuple(sorted(waiting, key=lambda play: -play.added_ms))


def _send_again(app: App, game_id: str) -> Effects:
    return *close_dialogs(app), Open(Route.COMPOSED, (game_id,))


def _todays(app: App) -> Play:
    level, today = official_level(app.play.level), app.now.today
    return app.store.find(daily_id(level, today)) or daily_play(level, today)


def _level(level: Level, chosen: Level | None) -> Content:
    marks = {"title": size_in_words(level), "aria_current": level == chosen and "true"}
    return tile(level_name(level), message("menu.size", pegs=level.pegs), act.LEVEL(level), **marks)


def _waiting(play: Play, app: App) -> Content:
    size = None if play.level.name in LEVELS else size_in_words(play.level)
    day = code = None
    if play.kind is CHALLENGE:
        day = message("format.value", n=app.world.date_of(play.added_ms)) if play.added_ms else None
        code = message("menu.game-code", code=short_code(play.kind.link(play)))
    return tile(_title(play), dotted(_how_far(play), size, day, code), _way_to(play))


def _is_unsent(play: Play) -> bool:
    return play.is_mine and play.untouched


def _title(play: Play) -> Message:
    return title(play._replace(is_mine=False) if _is_unsent(play) else play)


def _how_far(play: Play) -> Message:
    return message("menu.mine") if _is_unsent(play) else standing(play)


def _way_to(play: Play) -> Command:
    return (act.SEND_AGAIN if _is_unsent(play) else act.OPEN_GAME)(play.address)
