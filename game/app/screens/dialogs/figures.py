"""One level's statistics: the figures, the wins by rows used, and the recent games."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.app import actions as act
from game.app.frame.panel import Content, Parts, level_radios, part, tile
from game.app.kinds.titles import title
from game.app.playing.play import Play
from game.app.playing.sizes import CLASSIC, link_name, read_level
from game.app.playing.stats import GROUPS, Statistics, in_order, statistics
from game.app.playing.titles import level_name, standing
from game.app.routes import Route
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.text.language import message
from game.app.text.phrases import size_in_words
from game.rules import LEVELS, Level
from game.solver.suggestions.par import par_for
from game.steps import Steps

_RECENT_GAMES = 10
_FEWEST_BARS = 6
WINS_FOR_AN_AVERAGE, WINS_FOR_BARS = 5, 10  # With fewer wins, these figures would mostly show luck.


class Counted(NamedTuple):
    subject: object
    own_sizes: tuple[Level, ...]
    totals: Mapping[str, Statistics]
    recent: tuple[Play, ...]


@dataclass(frozen=True)
class Figures(Dialog):
    route = Route.FIGURES
    level: Level
    counted: Counted | None = None

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(read_level(place[0]) if place else app.level)

    def place(self) -> tuple[str, ...]:
        return (link_name(self.level),)

    def job(self, app: App) -> Job | None:
        subject = self.level, app.shared.edition
        if self.counted and self.counted.subject == subject:
            return None
        return Job(subject, partial(self._count, app, subject), lambda c: replace(self, counted=c))

    def _count(self, app: App, subject: object) -> Steps[Counted]:
        store, now_ms = app.store, app.now.ms
        results = yield from store.summaries(self.level)
        yield
        games = [game for game in in_order(results, now_ms) if game.group in GROUPS]
        totals = {}
        for group in GROUPS:
            yield
            totals[group] = statistics(games, group, now_ms)
        yield
        own_sizes = tuple(store.own_sizes())
        yield
        recent = filter(None, (store.result(game.id) for game in reversed(games[-_RECENT_GAMES:])))
        return Counted(subject, own_sizes, totals, tuple(recent))

    def parts(self, app: App) -> Parts:
        is_busy = self.job(app) is not None
        totals = self._totals(self.counted, app) if self.counted and not is_busy else True
        return {
            "levels": level_radios(LEVELS.values(), act.STATS_LEVEL, self.level),
            "sizes": self._sizes(),
            "totals": part(totals, data_busy=is_busy),
        }

    def _sizes(self) -> Content:
        is_chosen = self.level.name not in LEVELS
        known = self.counted.own_sizes if self.counted else ()
        options = [
            part(
                level_name(level) if level == CLASSIC else size_in_words(level),
                value=level.name,
                selected=level == self.level,
            )
            for level in dict.fromkeys([*known, *[self.level] * is_chosen])
        ]
        prompt = part(message("stats.sizes"), value="", disabled=True, selected=not is_chosen)
        return part([prompt, *options], data_chosen=is_chosen) if options else None

    def _totals(self, counted: Counted, app: App) -> Parts:
        totals, own, par = counted.totals, counted.totals["own"], par_for(self.level)
        coach = message("stats.coach", rows=par) if par and own.won >= WINS_FOR_AN_AVERAGE else None
        recent = [_recent(play, app) for play in counted.recent]
        return {
            "empty": not recent,
            "groups": [
                {
                    "name": message(f"stats.{group}"),
                    "figures": _figures(group, totals[group]),
                    "coach": group == "own" and coach,
                }
                for group in GROUPS
                if totals[group].played
            ],
            "wins": {"bars": _histogram(own)} if own.won >= WINS_FOR_BARS else None,
            "recent": {"games": recent} if recent else None,
        }

    @takes(act.STATS_LEVEL)
    def on_stats_level(self, app: App, level: Level) -> Update:
        return replace(self, level=level)


def _figures(group: str, totals: Statistics) -> Content:
    figures: dict[str, float | None] = {"played": totals.played, "won": totals.won}
    if group == "own":
        figures |= {"streak": totals.streak, "best-streak": totals.best_streak}
    figures["average"] = totals.average_rows if totals.won >= WINS_FOR_AN_AVERAGE else None
    figures["best"] = totals.best_rows
    items = [
        part(
            {"name": message(f"stats.{name}"), "value": message("format.value", n=value)},
            data_figure=name,
        )
        for name, value in figures.items()
        if value is not None
    ]
    return part(items, data_group=group)


def _histogram(totals: Statistics) -> list[Content]:
    wins, bars = totals.wins_by_rows, list[Content]()
    for rows in range(1, max([*wins, _FEWEST_BARS]) + 1):
        texts: Parts = {
            "rows": rows,
            "count": message("format.value", n=wins[rows]),
            "words": message("stats.bar", rows=message("stats.rows", n=rows), n=wins[rows]),
        }
        bars.append(part(texts, style={"share": wins[rows] / max(wins.values())}))
    return bars


def _recent(play: Play, app: App) -> Content:
    key = "stats.recent-helped" if play.assisted else "stats.recent-detail"
    detail = message(key, title=title(play), day=app.world.date_of(play.ended_ms or 0))
    return tile(standing(play), detail, act.OPEN_GAME(play.id))
