"""One level's statistics: what has improved, the figures, the charts and the recent games."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.app.dialogs import StatsPage
from game.app.games.play import Play
from game.app.games.sizes import CLASSIC
from game.app.games.stats import Statistics
from game.app.games.titles import level_name, standing, title
from game.app.state import State
from game.app.text.language import Language, message
from game.app.text.phrases import size_in_words
from game.rules import LEVELS
from game.web.device import local_date
from game.web.dom import Element
from game.web.views.dialogs.level_choice import draw_level_choice
from game.web.views.pieces import draw_choice

if TYPE_CHECKING:
    from game.app.practice.progress import Report

_FEWEST_BARS = 6


def draw(dialog: Element, page: StatsPage, state: State, say: Language) -> None:
    draw_level_choice(dialog[".segments"], "stats-level", page.level, say)
    _draw_own_sizes(dialog["select"], page, say)
    dialog[".totals"].set(data_busy=page.totals is None)
    if page.totals is None:
        return
    own, play = page.totals["own"], state.play
    dialog[".empty"].set(hidden=bool(page.recent))
    dialog[".totals"].show(_draw_groups, page.totals, say)
    dialog[".totals"].show(_draw_report, page.report, say)
    is_counted = play.game.won and (play.level, play.kind.statistics_group(play)) == (
        page.level,
        "own",
    )
    dialog[".wins"].set(hidden=not own.won)
    dialog[".histogram"].show(_draw_histogram, own, play.rows_played if is_counted else None, say)
    dialog[".recent"].set(hidden=not page.recent)
    dialog[".recent .choices"].show(_draw_recent, page.recent, say)


def _draw_own_sizes(select: Element, page: StatsPage, say: Language) -> None:
    is_chosen = page.level.name not in LEVELS
    sizes = dict.fromkeys([*page.own_sizes, *[page.level] * is_chosen])
    select.set(hidden=not sizes, data_chosen=is_chosen)
    for option, level in select.repeat("option", [None, *sizes]):
        option.set(value=level.name if level else "", disabled=not level)
        words = level_name if level == CLASSIC else size_in_words
        option.write(say.say(words(level)) if level else say("stats.sizes"))
    select.node.value = page.level.name if is_chosen else ""


def _draw_groups(element: Element, totals: Mapping[str, Statistics], say: Language) -> None:
    element["div.own"].set(hidden=not totals["own"].played)
    _draw_figures(element["[data-group=own]"], "own", totals["own"], say)
    others = [group for group in totals if group != "own" and totals[group].played]
    for item, group in element[".others"].repeat("group", others):
        item["h3"].write(say(f"stats.{group}"))
        _draw_figures(item["dl"], group, totals[group], say)


def _draw_figures(element: Element, group: str, totals: Statistics, say: Language) -> None:
    streaks = {"streak": totals.streak, "best-streak": totals.best_streak}
    figures = {
        "played": totals.played,
        "won": totals.won,
        **(streaks if group == "own" else {}),
        "average": totals.average_rows,
        "best": totals.best_rows,
    }
    element.set(data_group=group)
    for item, (name, value) in element.repeat("figure", figures.items()):
        item.set(data_figure=name)
        item["dt"].write(say(f"stats.{name}"))
        item["dd"].write("–" if value is None else say("format.value", n=value))


def _draw_report(element: Element, report: "Report | None", say: Language) -> None:
    element[".news"].set(hidden=not (report and (report.news or report.advice)))
    element[".over-time"].set(hidden=not report)
    element[".slips"].set(hidden=not (report and report.batches))
    if not report:
        return
    from game.web.views.dialogs import charts

    element[".news b"].write(say.say(report.news))
    element[".news p"].write(say.say(report.advice))
    element[".news button"].set(hidden=not report.advice)
    charts.draw_rows(element[".over-time"], report, say)
    charts.draw_slips(element[".slips"], report.batches, say)


def _draw_histogram(
    element: Element, totals: Statistics, this_game: int | None, say: Language
) -> None:
    wins = totals.wins_by_rows
    span = range(1, max([*wins, _FEWEST_BARS]) + 1) if wins else range(0)
    for item, rows in element.repeat("bar", span):
        is_this_game = rows == this_game and wins[rows] > 0
        item.set(data_this_game=is_this_game)
        item.style(share=wins[rows] / max(wins.values()))
        item[".number"].write(rows)
        item["b"].write(say("format.value", n=wins[rows]))
        item[".unseen"].write(say("stats.bar", rows=message("stats.rows", n=rows), n=wins[rows]))
        item["em"].write(say("stats.this-game") if is_this_game else "")


def _draw_recent(element: Element, recent: tuple[Play, ...], say: Language) -> None:
    for button, play in element.repeat("choice", recent):
        key = "stats.recent-helped" if play.assisted else "stats.recent-detail"
        detail = say(key, title=title(play), day=local_date(play.ended_ms or 0))
        name = say.say(standing(play))
        draw_choice(button, name, detail, data_action="open-game", data_value=play.id)
