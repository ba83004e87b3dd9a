"""The menu behind the chip: every way to play, and what can be done with this game."""

from dataclasses import dataclass, replace
from functools import partial

from game.app.games.play import Play
from game.app.games.sizes import CLASSIC, official_level
from game.app.games.titles import level_name, standing, title
from game.app.kinds.challenge import new_challenge
from game.app.kinds.daily import daily_id, daily_play, daily_streak, time_to_next_daily
from game.app.kinds.short_codes import short_code
from game.app.model.effects import Close, Open, Save
from game.app.model.screen import App, Dialog, Job, Update
from game.app.text.language import Message, message
from game.app.text.phrases import size_in_words
from game.app.view.panel import Content, Parts, part, tile
from game.rules import LEVELS, Level, random_secret

_WITH_A_TILE = (*LEVELS.values(), CLASSIC)


@dataclass(frozen=True)
class Menu(Dialog):
    name = "levels"
    passes_on = ("level", "new-game", "give-up", "put-away")
    edition: int = -1  # Of the stored games, when the rest was read from them.
    unfinished: tuple[Play, ...] = ()
    streak: int | None = None

    def shown_again(self, app: App) -> "Menu":
        if self.edition == app.shared.edition:
            return self
        newest_first = sorted(app.store.unfinished(), key=lambda play: -play.added_ms)
        return Menu(app.shared.edition, tuple(newest_first))

    def job(self, app: App) -> Job | None:
        if self.streak is not None:
            return None
        count = partial(
            daily_streak, official_level(app.play.level), app.now.today, app.store.summary
        )
        return Job(self.edition, count, lambda streak: replace(self, streak=streak))

    def parts(self, app: App) -> Parts:
        (screen, its_app), level = app.under, official_level(app.play.level)
        board, game = screen.frame(its_app).board, screen.stored_game()
        chosen = board.level if board and (not game or game.kind.one_per_level) else None
        daily = app.store.find(daily_id(level, app.now.today)) or daily_play(level, app.now.today)
        waiting = [
            _unfinished(play, app)
            for play in self.unfinished
            if play.id not in (daily.id, game and game.id)
            and not (play.kind.one_per_level and play.level in _WITH_A_TILE)
        ]
        offers = {offer.action: offer for offer in screen.offers(its_app)}
        return {
            "levels": [_level(level, chosen) for level in LEVELS.values()],
            "classic": _level(CLASSIC, chosen),
            "own-size": _own_size(None if chosen in _WITH_A_TILE else chosen),
            "daily": self._daily(daily, app, is_current=game is not None and game.id == daily.id),
            "unfinished": {"games": waiting} if waiting else None,
            **{name: name in offers for name in ("show-qr", "put-away", "give-up", "new-game")},
        }

    def _daily(self, daily: Play, app: App, is_current: bool) -> Content:
        streak = message("daily.streak", n=self.streak) if self.streak else None
        how = (
            message("format.dot", first=standing(daily), then=streak) if streak else standing(daily)
        )
        name = message("menu.daily", number=daily.kind.number(daily), level=level_name(daily.level))
        detail = _lines(how, time_to_next_daily(app.now))
        return tile(name, detail, "daily", daily.level.name, aria_current=is_current and "true")

    def on_show_qr(self, app: App, _: str) -> Update:
        return self, Open("qr", (app.play.id,))

    def on_draw_code(self, app: App, _: str) -> Update:
        """A challenge whose code the sender does not know either."""
        level, rng = app.play.level, app.world.rng
        challenge = new_challenge(level, random_secret(level, rng), rng, app.now)
        return self, Close(), Save(challenge), Open("composed", (challenge.id,))

    def on_send_again(self, app: App, game_id: str) -> Update:
        return self, Close(), Open("composed", (game_id,))


def _level(level: Level, chosen: Level | None) -> Content:
    key = "menu.classic" if level == CLASSIC else "menu.size"
    return tile(
        level_name(level),
        message(key, pegs=level.pegs, colours=level.colours),
        "level",
        level.name,
        title=size_in_words(level),
        aria_current=level == chosen and "true",
    )


def _own_size(chosen: Level | None) -> Content:
    detail = message("menu.own-size")
    if chosen:
        detail = message("menu.sized", pegs=chosen.pegs, colours=chosen.colours)
    return part({"detail": detail}, aria_current=bool(chosen) and "true")


def _unfinished(play: Play, app: App) -> Content:
    is_unsent = play.is_mine and play.untouched
    detail = message("menu.mine") if is_unsent else standing(play)
    if play.kind.is_dated:
        code = message("menu.game-code", code=short_code(play.kind.link(play)))
        day = play.added_ms and app.world.date_of(play.added_ms)
        detail = _lines(message("format.dot", first=day, then=code) if day else code, detail)
    if play.level not in _WITH_A_TILE:
        detail = _lines(size_in_words(play.level), detail)
    if is_unsent:
        return tile(title(play._replace(is_mine=False)), detail, "send-again", play.address)
    return tile(title(play), detail, "open-game", play.address)


def _lines(first: Message, then: Message) -> Message:
    return message("format.lines", first=first, then=then)
