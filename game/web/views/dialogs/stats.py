"""The statistics, with the recent games and the backup."""

from game.app.dialogs import StatsPage
from game.app.play.stats import Statistics
from game.app.state import State
from game.app.words.language import Language, Line, Message, message
from game.app.words.phrases import standing, title
from game.rules import LEVELS
from game.web.device import local_date
from game.web.dom import Element
from game.web.views.pieces import draw_choice, draw_line

_FEWEST_BARS = 6


def draw(dialog: Element, page: StatsPage, state: State, say: Language) -> None:
    for level in LEVELS.values():
        dialog[f"[name=stats-level][value={level.name}]"].node.checked = level == page.level
    dialog[f"[name=stats-group][value={page.group}]"].node.checked = True
    working = Line(_working(state.percent_done)) if state.storage_tasks else None
    draw_line(dialog[".notice"], working or state.notice, say)
    dialog[".totals"].set(data_busy=page.totals is None)
    if page.totals is None:
        return
    _draw_figures(dialog["dl"], page.totals, say)
    _draw_histogram(dialog[".histogram"], page, page.totals, state, say)
    dialog[".empty"].set(hidden=page.totals.played > 0)
    dialog[".wins"].set(hidden=not page.totals.won)
    dialog[".recent"].set(hidden=not page.recent)
    for button, play in dialog[".recent .choices"].repeat("choice", page.recent):
        detail = say("stats.recent-detail", title=title(play), day=local_date(play.ended_ms or 0))
        name = say.say(standing(play))
        draw_choice(button, name, detail, data_action="open-game", data_value=play.id)


def _working(percent: int | None) -> Message:
    return message("backup.working" if percent is None else "backup.percent", percent=percent or 0)


def _draw_figures(element: Element, totals: Statistics, say: Language) -> None:
    figures = {
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best-streak": totals.best_streak,
        "average": totals.average_rows,
        "best": totals.best_rows,
    }
    for item, (name, value) in element.repeat("figure", figures.items()):
        item.set(data_figure=name)
        item["dt"].write(say(f"stats.{name}"))
        item["dd"].write("–" if value is None else say("stats.number", n=value))


def _draw_histogram(
    element: Element, page: StatsPage, totals: Statistics, state: State, say: Language
) -> None:
    wins, play = totals.wins_by_rows, state.play
    is_counted_here = play.game.won and (play.level, play.kind.statistics_group(play)) == (
        page.level,
        page.group,
    )
    span = range(1, max([*wins, _FEWEST_BARS]) + 1) if wins else range(0)
    for item, rows in element.repeat("bar", span):
        is_this_game = is_counted_here and rows == len(play.game.rows) and wins[rows] > 0
        item.set(data_this_game=is_this_game)
        item.style(share=wins[rows] / max(wins.values()))
        item[".number"].write(rows)
        item["b"].write(say("stats.number", n=wins[rows]))
        item[".unseen"].write(say("stats.bar", rows=message("stats.rows", n=rows), n=wins[rows]))
        item["em"].write(say("stats.this-game") if is_this_game else "")
