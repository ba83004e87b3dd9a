"""The player's progress: good rows over time, what to work on, milestones and puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.app import actions as act
from game.app.frame.panel import Content, Parts, level_radios, part, tile
from game.app.playing.sizes import link_name, read_level
from game.app.playing.stats import GROUPS, Result
from game.app.playing.titles import level_name
from game.app.progress import good_rows
from game.app.progress.archive import (
    Archive,
    archive_of,
    is_solved_puzzle,
    is_unaided_game,
    level_of,
)
from game.app.progress.focus import Focus, focus
from game.app.progress.good_rows import GAMES_FOR_A_CHART, LATEST_GAMES, Improvement
from game.app.progress.milestones import MILESTONES, Milestone, Reached, reached
from game.app.routes import Route
from game.app.shell.effects import Do, Open, Save, Show
from game.app.shell.screen import App, Dialog, Job, Update, takes
from game.app.text.language import Message, message
from game.rules import LEVELS, Level
from game.steps import Steps

_MOST_STARS = 5


class Found(NamedTuple):
    """What has been worked out so far."""

    subject: object = None  # The level that was asked for, and the `Shared.edition`.
    stages_done: int = 0
    results: tuple[Result, ...] = ()
    levels: tuple[Level, ...] = ()  # Those to choose among.
    level: Level | None = None  # The one whose unaided games are shown, if any level has some.
    games: tuple[Result, ...] = ()
    figures: Message | None = None
    puzzles: int = 0
    percent: int | None = None
    points: tuple[int, ...] = ()
    improvement: Improvement | None = None
    has_focus: bool = False  # `focus` has been looked for.
    focus: Focus | None = None
    milestones: tuple[Reached, ...] = ()
    stars: int = 0


_NOTHING_YET = Found()


@dataclass(frozen=True)
class ProgressPage(Dialog):
    route = Route.STATS
    level: Level  # The one that is asked for. If it has no unaided games, another is shown.
    found: Found = _NOTHING_YET

    @classmethod
    def open(cls, app: App, *place: str) -> Update:
        return cls(read_level(place[0]) if place else app.level)

    def place(self) -> tuple[str, ...]:
        return (link_name(self.level),)

    def job(self, app: App) -> Job | None:
        subject, archive = (self.level, app.shared.edition), archive_of(app.store)
        done = self.found.stages_done if self.found.subject == subject else 0
        if done > len(_STAGES):
            return None
        read = partial(self._read, app, subject)
        work = partial(_STAGES[done - 1], self.found, archive) if done else read
        return Job(
            (subject, done),
            work,
            lambda found: replace(self, found=found._replace(stages_done=done + 1)),
        )

    def _read(self, app: App, subject: object) -> Steps[Found]:
        results = yield from archive_of(app.store).results(app.now.ms)
        unaided: dict[str, list[Result]] = {}  # By level, with the one last played at the end.
        games = puzzles = 0
        for result in results:
            yield
            games += result.group in GROUPS
            puzzles += is_solved_puzzle(result)
            if is_unaided_game(result):
                name = level_of(result)
                unaided[name] = unaided.pop(name, [])
                unaided[name].append(result)
        level = self.level if self.level.name in unaided else _last_played(unaided, app)
        levels = [each for each in LEVELS.values() if each.name in unaided]
        return Found(
            subject,
            results=tuple(results),
            levels=tuple(dict.fromkeys([*levels, level])) if level else (),
            level=level,
            games=tuple(unaided[level.name]) if level else (),
            figures=message("progress.games", n=games) if games else None,
            puzzles=puzzles,
        )

    def parts(self, app: App) -> Parts:
        found, is_read = self.found, self.found.stages_done > 0
        has_any = bool(found.figures or found.puzzles)
        figures = tile(message("progress.figures"), found.figures, act.DIALOG(Route.FIGURES))
        return {
            "counting": not is_read,
            "invitation": is_read and not has_any,
            "page": has_any
            and part(
                {
                    "levels": self._levels(),
                    "unaided": not found.games,
                    "share": bool(found.games) and _share(found),
                    "work": bool(found.games) and {"tile": _work_on(found)},
                    "milestones": [_milestone(each, found) for each in MILESTONES],
                    "puzzles": found.puzzles > 0 and {"solved": _puzzles(found)},
                    "figures": found.figures and figures,
                },
                aria_busy=self.job(app) is not None and "true",
            ),
        }

    def _levels(self) -> Content:
        found = self.found
        if not found.level or len(found.levels) < 2:
            return None
        chosen = self.level if self.level in found.levels else found.level
        return level_radios(found.levels, act.STATS_LEVEL, chosen)

    @takes(act.STATS_LEVEL)
    def on_stats_level(self, app: App, level: Level) -> Update:
        return replace(self, level=level)

    @takes(act.DIALOG)
    def on_dialog(self, app: App, route: Route) -> Update | None:
        """The figures open on the level that this page shows."""
        level = link_name(self.found.level or self.level)
        return (self, Open(route, (level,))) if route is Route.FIGURES else None

    @takes(act.UNFOLD)
    def on_unfold(self, app: App, chapter: str) -> Update:
        return self, Do(act.PRACTICE()), Do(act.UNFOLD(chapter))

    @takes(act.MISTAKE)
    def on_mistake(self, app: App) -> Update | None:
        if not (self.found.focus and (puzzle := self.found.focus.puzzle)):
            return None
        return self, Save(app.store.find(puzzle.id) or puzzle), Show(puzzle.id)


def _last_played(games: dict[str, list[Result]], app: App) -> Level | None:
    play = app.store.result([*games.values()][-1][-1].id) if games else None
    return play.level if play else None


def _find_share(found: Found, archive: Archive) -> Steps[Found]:
    if not found.games:
        return found
    latest = yield from good_rows.latest_share(found.games, archive.tally)
    return found._replace(percent=latest.percent)


def _find_chart(found: Found, archive: Archive) -> Steps[Found]:
    if not found.level:
        return found
    most = _most_games_for_a_chart(found.level)
    return found._replace(points=(yield from good_rows.chart(found.games, archive.tally, most)))


def _most_games_for_a_chart(level: Level) -> int:
    """Return how many games there is time to judge.

    A game on Hard takes three times as long as one on Medium, and one on Extreme six times.
    """
    possible_rows = level.colours**level.pegs
    return 70 if possible_rows < 2_000 else 50 if possible_rows < 20_000 else 30


def _find_improvement(found: Found, archive: Archive) -> Steps[Found]:
    if not found.games:
        return found
    gain = yield from good_rows.improvement(found.games, archive.tally)
    return found._replace(improvement=gain)


def _find_focus(found: Found, archive: Archive) -> Steps[Found]:
    return found._replace(focus=(yield from focus(found.games, archive)), has_focus=True)


def _find_milestone(milestone: Milestone, found: Found, archive: Archive) -> Steps[Found]:
    how_far = yield from reached(milestone, found.results, archive)
    return found._replace(milestones=(*found.milestones, how_far))


def _find_quick_milestones(found: Found, archive: Archive) -> Steps[Found]:
    for milestone in MILESTONES:
        if not milestone.slow_test:
            found = yield from _find_milestone(milestone, found, archive)
    return found


def _find_stars(found: Found, archive: Archive) -> Steps[Found]:
    most = 0
    for result in found.results:
        yield
        if (most := max(most, (yield from archive.stars(result)))) == _MOST_STARS:
            break
    return found._replace(stars=most)


# The page is drawn after each. A slow milestone may have to judge every game, so those come last.
_STAGES: tuple[Callable[[Found, Archive], Steps[Found]], ...] = (
    _find_quick_milestones,
    _find_share,
    _find_chart,
    _find_improvement,
    _find_focus,
    _find_stars,
    *(partial(_find_milestone, each) for each in MILESTONES if each.slow_test),
)


def _share(found: Found) -> Parts:
    """Fill the headline and the chart. Both keep their room while they are being worked out."""
    assert found.level
    count, percent, gain = len(found.games), found.percent, found.improvement
    headline = message("progress.working" if percent is None else "progress.share", n=percent)
    news = None
    if gain:
        key = "progress.since-the-start" if gain.is_since_the_start else "progress.lately"
        news = message(key, percent=gain.percent, n=gain.games)
    if count < GAMES_FOR_A_CHART:
        note = message("progress.chart-soon", n=GAMES_FOR_A_CHART - count)
    else:
        note = message("progress.no-luck")
    scope = message("progress.scope", n=min(count, LATEST_GAMES), level=level_name(found.level))
    return {
        "headline": part(headline, data_good_rows=percent),
        "scope": scope,
        "news": part(news or note, data_improved=bool(news)),
        "chart": count >= GAMES_FOR_A_CHART and _chart(found.points),
    }


def _chart(points: tuple[int, ...]) -> Content:
    """Draw the points in a square of 100 by 100, whose bottom is a round share below them all."""
    bottom = min(60, min(points, default=0) // 20 * 20)
    spots = [
        f"{100 * at / (len(points) - 1):.1f} {100 * (100 - percent) / (100 - bottom):.1f}"
        for at, percent in enumerate(points)
    ]
    shares = [message("progress.percent", n=percent) for percent in points]
    words = message("progress.chart", shares=shares) if points else message("progress.working")
    ticks = (100, (100 + bottom) // 2, bottom)
    drawing: Parts = {
        "ticks": [message("progress.percent", n=tick) for tick in ticks],
        "line": part(d="M" + "L".join(spots) if spots else None),
        # WebKit stretches the round ends of a line that has no length at all.
        "dots": part(d="".join(f"M{spot}h.01" for spot in spots) or None),
    }
    return part(drawing, aria_label=words, data_drawn=bool(points))


def _work_on(found: Found) -> Content:
    if not found.has_focus:
        return part({"name": message("progress.working"), "detail": None}, disabled=True)
    if not found.focus:
        name, detail = message("focus.none"), message("focus.none.detail")
        return tile(name, detail, act.UNFOLD("endless"), disabled=False)
    topic, rows, weak_rows, puzzle = found.focus
    key = "focus.all" if rows == weak_rows else "focus.some"
    where = message("focus.own-games" if puzzle else f"chapter.{topic.chapter}")
    detail = message("focus.detail", rows=message(key, n=rows, of=weak_rows), where=where)
    command = act.MISTAKE() if puzzle else act.UNFOLD(topic.chapter)
    return tile(message(f"focus.{topic.name}"), detail, command, disabled=False)


def _milestone(milestone: Milestone, found: Found) -> Content:
    """Fill one milestone: earned, the nearest, one that is further off, or not yet known."""
    to_go = {each.milestone: each.to_go for each in found.milestones}
    nearest = next((each for each in MILESTONES if to_go.get(each) != 0), None)
    if milestone not in to_go:
        state = "unknown"
    else:
        state = "earned" if not to_go[milestone] else "next" if milestone is nearest else "open"
    have = milestone.needs - to_go.get(milestone, 0)
    is_begun = 0 < have < milestone.needs
    parts: Parts = {
        "sign": have if is_begun else "✓" * (state == "earned"),
        "name": milestone.title,
        "state": message("milestone.begun", n=have, of=milestone.needs)
        if is_begun
        else message(f"milestone.is-{state}"),
    }
    return part(parts, data_milestone=milestone.name, data_state=state)


def _puzzles(found: Found) -> Message:
    solved = message("progress.puzzles", n=found.puzzles)
    return message("progress.stars", solved=solved, n=found.stars) if found.stars else solved
