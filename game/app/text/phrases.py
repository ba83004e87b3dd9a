"""Messages about sizes and hints that several screens share."""

from collections.abc import Sequence
from datetime import date

from game.app.text.language import Message, message
from game.rules import Hint, IllegalSecret, Level, Row
from game.rules.secrets import check_secret


def pegs_and_colours(level: Level) -> Message:
    """Say how long the code is and what it is made of, such as "4 digits"."""
    key = "level.digits" if level.has_digits else "size.short"
    return message(key, pegs=level.pegs, colours=level.colours)


def size_in_words(level: Level) -> Message:
    """Say the whole size: the pegs and symbols, the rows and the limit on repeats."""
    is_free = level.max_repeats >= level.pegs
    limited = "size.limited.digits" if level.has_digits else "size.limited"
    repeats = message("size.free" if is_free else limited, limit=repeat_limit(level))
    rows = message("stats.rows", n=level.rows)
    return message("size.whole", size=pegs_and_colours(level), rows=rows, repeats=repeats)


def month_in_words(day: date) -> Message:
    return message("calendar.month", month=message(f"month.{day.month}"), year=str(day.year))


def day_in_words(day: date, today: date) -> Message:
    """Name a day, such as "Monday 8 March". One in another year has that instead of its weekday."""
    key = "today.date" if abs((today - day).days) < 7 or day.year == today.year else "today.year"
    weekday, month = message(f"day.{day.isoweekday()}"), message(f"month.{day.month}")
    return message(key, weekday=weekday, day=day.day, month=month, year=str(day.year))


def stars_as_text(stars: int) -> str:
    return "★" * stars + "☆" * (5 - stars)


def how_often(n: int) -> Message:
    """Say a number of times, such as "once" or "twice"."""
    return message(f"times.{n if 1 <= n <= 3 else 'more'}", n=n)


def repeat_limit(level: Level) -> Message:
    return how_often(level.max_repeats)


def fault_in_code(level: Level, pegs: Row) -> Message | None:
    """Say why these pegs cannot be the secret, or return None if they can."""
    try:
        check_secret(level, pegs)
    except IllegalSecret as refusal:
        return message(f"refused.{refusal.reason}", limit=repeat_limit(level))
    return None


def size_rule(key: str, level: Level) -> Message:
    """Return the text `key` with the level's repeat limit, or "`key`.free" if there is no limit."""
    is_free = level.max_repeats >= level.pegs
    return message(f"{key}.free" if is_free else key, pegs=level.pegs, limit=repeat_limit(level))


def hint_in_words(hint: Hint) -> Message:
    """Say a hint as "exact" and "misplaced", the official terms. A count of 0 is left out."""
    exact = message("hint.exact", n=hint.exact)
    misplaced = message("hint.misplaced", n=hint.misplaced)
    if all(hint):
        return message("hint.both", exact=exact, misplaced=misplaced)
    return exact if hint.exact else misplaced if hint.misplaced else hints(0)


def hints(n: int) -> Message:
    return message("term.hints", n=n) if n else message("term.no-hints")


def blacks(n: int) -> Message:
    return message("black.count", n=n) if n else message("black.none")


def whites(n: int) -> Message:
    return message("term.whites", n=n) if n else message("term.no-white")


def whole_hint(hint: Hint) -> Message:
    """Say a hint by its pegs, such as "2 black and 1 white". A count of 0 is left out."""
    if all(hint):
        return message("format.list", head=blacks(hint.exact), last=whites(hint.misplaced))
    return blacks(hint.exact) if hint.exact else whites(hint.misplaced) if any(hint) else hints(0)


def rows_named(numbers: Sequence[int]) -> Message:
    return message("term.rows", n=len(numbers), rows=list(numbers))


def dotted(*parts: Message | None) -> Message:
    """Join the parts that are not None with dots, as in "Medium · 3 rows played"."""
    first, *rest = filter(None, parts)
    return message("format.dot", first=first, then=dotted(*rest)) if rest else first
