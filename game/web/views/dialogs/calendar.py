"""A month of dailies."""

from datetime import date, timedelta

from game.app.dialogs import Calendar
from game.app.games.clock import FIRST_DAY
from game.app.games.play import Play
from game.app.games.titles import standing
from game.app.kinds.daily import daily_link, time_to_next_daily
from game.app.state import State
from game.app.text.language import Language, message
from game.app.text.phrases import month_in_words
from game.rules import Level
from game.web.dom import Element
from game.web.views.dialogs.level_choice import draw_level_choice


def draw(dialog: Element, page: Calendar, state: State, say: Language) -> None:
    today, first = state.now.today, page.month
    draw_level_choice(dialog[".segments"], "calendar-level", page.level, say)
    dialog["#month-title"].write(say.say(month_in_words(first)))
    for step, is_at_end in ((-1, first <= FIRST_DAY), (1, first >= today.replace(day=1))):
        dialog[f'[data-action=month][data-value="{step}"]'].set(aria_disabled=is_at_end and "true")
    for cell, name in dialog[".weekdays"].repeat("weekday", say("calendar.weekdays").split()):
        cell.write(name)

    days = (first + timedelta(days=later) for later in range(31))
    dialog[".days"].style(weekday=first.isoweekday())
    dialog[".days"].set(aria_busy=page.streak is None and "true")
    for button, day in dialog[".days"].repeat("day", (d for d in days if d.month == first.month)):
        button.show(_draw_day, page.level, day, today, page.days.get(day), say)
    if page.streak is not None:
        streak = (
            message("daily.streak", n=page.streak) if page.streak else message("daily.no-streak")
        )
        dialog[".streak"].write(say.say(streak))
    dialog[".next"].write(say.say(time_to_next_daily(state.now)))


def _draw_day(
    button: Element, level: Level, day: date, today: date, play: Play | None, say: Language
) -> None:
    # After a flight westwards, tomorrow's may have been played.
    is_out = day <= today or (play is not None and (day - today).days == 1)
    how = standing(play) if play else message("standing.new" if is_out else "calendar.future")
    is_late = play is not None and play.is_late
    button.set(
        data_value=daily_link(level, day),
        data_ending=play and play.outcome,
        data_rows=play and play.score.rows,
        data_late=is_late,
        disabled=not is_out,
        aria_current=day == today and "date",
        aria_label=say("calendar.late" if is_late else "calendar.day", day=day, standing=how),
    )
    button.write(day.day)
