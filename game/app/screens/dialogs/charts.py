"""The charts of a player's progress, each with the same facts as text."""

from collections.abc import Callable
from datetime import date
from math import ceil

from game.app.coach.pages import FEW_CODES
from game.app.practice.progress import ROLLING_WINS, Point, Report, Slips
from game.app.text.language import Message, message
from game.app.view.panel import Content, Parts, Sentences, part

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


def rows(report: Report, date_of: Callable[[int], date]) -> Parts:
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
    lines = paths | {"grid": "".join(f"M0 {y(at)}H{_WIDTH}" for at in ticks)}
    return {
        **{f"{name}-path": part(d=path or None) for name, path in lines.items()},
        "ticks": [part(at, style={"at": f"{100 * y(at) / _HEIGHT:.1f}%"}) for at in ticks],
        "first": message("format.value", n=date_of(points[0].game.ended_ms)),
        "last": message("format.value", n=date_of(points[-1].game.ended_ms)),
        **_key(report, [name for name in paths if paths[name]]),
    }


def _key(report: Report, shapes: list[str]) -> Parts:
    averages = [point.average for point in report.points if point.average]
    lines, summary = {}, message("progress.chart", n=len(report.points))
    if averages:
        lines["average"] = message(f"progress.average-{report.group}", rows=averages[-1])
    if report.coach_rows:
        lines["coach"] = message("progress.coach", rows=report.coach_rows)
    for line in lines.values():
        summary = message("status.sentence", text=summary, count=line)
    said = [message("progress.games", games=[_in_words(point) for point in report.points])]
    if len(course := averages[::-ROLLING_WINS][::-1]) > 1:
        said.append(message("progress.trend", wins=ROLLING_WINS, averages=course))
    legend = [
        {
            "shape": part(d=f"M0 0{_SHAPES[shape]}", **{"class": shape}),
            "name": lines.get(shape) or message(f"stats.{shape}"),
        }
        for shape in shapes
    ]
    return {"legend": legend, "chart": part(aria_label=summary), "text": Sentences(tuple(said))}


def _in_words(point: Point) -> Message:
    game = point.game
    return message(
        f"progress.game-{game.group}", rows=game.rows if game.won else message("progress.lost")
    )


def slips(batches: tuple[Slips, ...]) -> Parts:
    total, columns, last = Slips.total(batches), list[Content](), 0
    for batch in batches:
        first, last = last + 1, last + batch.games
        texts = {
            "percent": message("progress.percent", n=batch.percent),
            "words": message("progress.batch", first=first, last=last, n=batch.percent),
        }
        columns.append(part(texts, style={"percent": batch.percent}))
    key = "progress.slips-detail" if total.slips else "progress.no-slips"
    has_course = len(batches) > 1 and total.slips > 0
    detail = message(key, few=FEW_CODES, slips=total.slips, n=total.rows)
    return {"detail": detail, "columns": has_course and columns, "ends": has_course}
