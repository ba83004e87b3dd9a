"""The charts of a player's progress, each with the same facts as text."""

from math import ceil

from game.app.coach.pages import FEW_CODES
from game.app.practice.progress import ROLLING_WINS, Point, Report, Slips
from game.app.text.language import Language, Message, message
from game.web.device import local_date
from game.web.dom import Element

_WIDTH, _HEIGHT, _MARGIN = 300, 130, 6  # As in the chart's viewBox.
_FEWEST_ROWS, _MOST_TICKS = 6, 5
_RING = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
# Paths around the point where the pen stands.
_SHAPES = {
    "own": _RING,
    "assisted": _RING,
    "challenge": "m-3 2.5h6l-3-5.5z",
    "lost": "m-2.5-2.5l5 5m0-5l-5 5",
    "average": "m-7 0h14",
    "coach": "m-6 0h14",
}


def draw_rows(element: Element, report: Report, say: Language) -> None:
    """A lost game stands above the scale, since it has no number of rows."""
    points, coach = report.points, report.coach_rows
    heights = [*(p.game.rows for p in points if p.game.won), *(p.average or 0 for p in points)]
    most = ceil(max(_FEWEST_ROWS, *heights))
    step = ceil(most / _MOST_TICKS)
    top = most + (0 if all(point.game.won for point in points) else step)

    def x(number: int) -> float:
        share = number / (len(points) - 1) if len(points) > 1 else 0.5
        return round(_MARGIN + share * (_WIDTH - 2 * _MARGIN), 1)

    def y(rows: float) -> float:
        return round(_HEIGHT - rows / top * (_HEIGHT - _MARGIN), 1)

    ticks, paths = range(0, most + 1, step), dict.fromkeys(_SHAPES, "")
    for number, (game, average) in enumerate(points):
        shape = game.group if game.won else "lost"
        paths[shape] += f"M{x(number)} {y(game.rows if game.won else top)}{_SHAPES[shape]}"
        if average:
            paths["average"] += f"{'L' if paths['average'] else 'M'}{x(number)} {y(average)}"
    paths["coach"] = f"M0 {y(coach)}H{_WIDTH}" if coach else ""
    for name, path in (paths | {"grid": "".join(f"M0 {y(at)}H{_WIDTH}" for at in ticks)}).items():
        element[f".chart .{name}"].set(d=path or None)
    for label, rows in element[".ticks"].repeat("tick", ticks):
        label.write(rows)
        label.style(at=f"{100 * y(rows) / _HEIGHT:.1f}%")
    for end, point in ((".first", points[0]), (".last", points[-1])):
        element[end].write(say("format.value", n=local_date(point.game.ended_ms)))
    _draw_key(element, report, [name for name in paths if paths[name]], say)


def _draw_key(element: Element, report: Report, shapes: list[str], say: Language) -> None:
    averages = [point.average for point in report.points if point.average]
    names = {name: message(f"stats.{name}") for name in shapes}
    if averages:
        key = f"progress.average-{report.group}"
        names["average"] = message(key, rows=averages[-1])
    if report.coach_rows:
        names["coach"] = message("progress.coach", rows=report.coach_rows)
    for item, shape in element[".legend"].repeat("legend", shapes):
        item["path"].set(d=f"M0 0{_SHAPES[shape]}", **{"class": shape})
        item["span"].write(say.say(names[shape]))

    lines = [say.say(names[name]) for name in ("average", "coach") if name in names]
    summary = ". ".join([say("progress.chart", n=len(report.points)), *lines])
    element[".chart svg"].set(aria_label=summary)
    games = message("progress.games", games=[_in_words(point) for point in report.points])
    course = averages[::-ROLLING_WINS][::-1]
    trend = (
        message("progress.trend", wins=ROLLING_WINS, averages=course) if len(course) > 1 else None
    )
    element["details p"].write(say.say(games, trend))


def _in_words(point: Point) -> Message:
    game = point.game
    return message(
        f"progress.game-{game.group}", rows=game.rows if game.won else message("progress.lost")
    )


def draw_slips(element: Element, batches: tuple[Slips, ...], say: Language) -> None:
    total, has_course = Slips.total(batches), len(batches) > 1
    key = "progress.slips-detail" if total.slips else "progress.no-slips"
    element["p"].write(say(key, few=FEW_CODES, slips=total.slips, n=total.rows))
    element[".columns"].set(hidden=not (has_course and total.slips))
    element[".ends"].set(hidden=not (has_course and total.slips))
    last = 0
    for column, batch in element[".columns"].repeat("column", batches):
        first, last = last + 1, last + batch.games
        column.style(percent=batch.percent)
        column["b"].write(say("progress.percent", n=batch.percent))
        column[".unseen"].write(say("progress.batch", first=first, last=last, n=batch.percent))
