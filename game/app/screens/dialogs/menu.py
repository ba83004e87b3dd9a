"""The menu behind the chip: every way to play, and what can be done with this game."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from game.app import actions as act
from game.app.commands import Command
from game.app.days import dailies
from game.app.days.streak import streak_of
from game.app.frame.panel import Content, Parts, part, tile
from game.app.kinds import is_worth_keeping
from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily_puzzle import puzzle_id
from game.app.kinds.short_codes import short_code
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.titles import level_name, standing
from game.app.practice.course import next_in_words
from game.app.routes import Route
from game.app.shell.effects import Say
from game.app.shell.listing import Listing
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.text.language import Message, message
from game.app.text.phrases import dotted, size_in_words
from game.rules import LEVELS, Level
from game.steps import Steps

_NO_GAMES = Listing[Play](page_size=10)


@dataclass(frozen=True)
class Unfinished(Dialog):
    """The list of unfinished games that no other line of the menu leads to."""

    route = Route.UNFINISHED
    unfinished: Listing[Play] = _NO_GAMES

    def shown_again(self, app: App) -> Self:
        return replace(self, unfinished=self.unfinished.refreshed(app, _waiting_games))

    def job(self, app: App) -> Job | None:
        return self.unfinished.job(lambda games: replace(self, unfinished=games))

    def parts(self, app: App) -> Parts:
        return self.unfinished.parts(partial(_waiting, app))

    @takes(act.PAGE)
    def on_page(self, app: App, page: int) -> Update:
        games = self.unfinished.turned_to(page)
        return replace(self, unfinished=games), Say(games.span)


@dataclass(frozen=True)
class Menu(Dialog):
    route = Route.LEVELS
    passes_on = (act.LEVEL, act.NEW_GAME, act.GIVE_UP, act.PUT_AWAY)
    unfinished: Listing[Play] = _NO_GAMES
    streak: int | None = None  # None while it is being counted.

    def shown_again(self, app: App) -> Self:
        games = self.unfinished.refreshed(app, _waiting_games)
        return self if games is self.unfinished else type(self)(games)

    def job(self, app: App) -> Job | None:
        if self.streak is not None:
            return self.unfinished.job(lambda games: replace(self, unfinished=games))
        count = partial(streak_of, app)
        return Job(app.shared.edition, count, lambda streak: replace(self, streak=streak.days))

    def parts(self, app: App) -> Parts:
        buttons, chosen, _ = self.offers(app)
        own_size = chosen if chosen and chosen.name not in LEVELS else None
        sizes = size_in_words(own_size) if own_size else message("menu.sizes-detail")
        return {
            "levels": [_level(app, level, chosen) for level in LEVELS.values()],
            "today": self._today(app),
            "unfinished": self._unfinished(),
            "practice": next_in_words(app.store),
            "sizes": part({"detail": sizes}, aria_current=bool(own_size) and "true"),
            "offers": list(buttons) or None,
        }

    def _today(self, app: App) -> Parts:
        """Make the Today line: the way to its sheet, and a shortcut to each of the two dailies."""
        today, code = app.now.today, dailies.todays_code(app, app.level)
        date = message("format.date", day=today.day, month=message(f"month.{today.month}"))
        return {
            "detail": message("daily.streak", n=self.streak) if self.streak else date,
            "code": _daily(message("today.code.today"), code, act.DAILY(code.level)),
            "puzzle": _daily(
                message("today.puzzle.today"), app.store.find(puzzle_id(today)), act.DAILY_PUZZLE()
            ),
        }

    def _unfinished(self) -> Content:
        games, to_the_list = self.unfinished.items, act.DIALOG(Route.UNFINISHED)
        if self.unfinished.reader:
            return tile(message("menu.to-finish"), message("list.reading"), to_the_list)
        if not games:
            return None
        latest, name = games[0], message("menu.unfinished", n=len(games))
        if len(games) > 1:
            return tile(name, message("menu.and-more", title=_title(latest)), to_the_list)
        return tile(name, dotted(_title(latest), _how_far(latest)), _way_to(latest))


def _waiting_games(app: App) -> Steps[list[Play]]:
    """List the unfinished games that no other line of the menu leads to, the latest first.

    Puzzles are left out. They wait in Practice, or in the calendar.
    """
    todays = dailies.todays_code(app, app.level)
    elsewhere = (*LEVELS, app.play.address, todays.id)
    games = yield from app.store.unfinished(lambda kind: not kind.is_puzzle)
    waiting = (play for play in games if play.address not in elsewhere and is_worth_keeping(play))
    # A code that has been answered is listed under With friends.
    waiting = (play for play in waiting if not (_is_unsent(play) and play.answers))
    return sorted(waiting, key=lambda play: -play.added_ms)


def _daily(name: Message, play: Play | None, command: Command) -> Content:
    how = dailies.how_it_went(play) if play else message("standing.new")
    mark = (play and dailies.mark_of(play)) or "new"
    return part(True, command, data_went=mark, aria_label=message("menu.daily", name=name, how=how))


def _level(app: App, level: Level, chosen: Level | None) -> Content:
    play = None if level == chosen else app.store.find(level.name)
    is_waiting = play is not None and not (play.over or play.untouched)
    return tile(
        level_name(level),
        message("menu.waiting") if is_waiting else message("menu.size", pegs=level.pegs),
        act.LEVEL(level),
        title=size_in_words(level),
        aria_current=level == chosen and "true",
        data_has_game=is_waiting,
    )


def _waiting(app: App, play: Play) -> Content:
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
