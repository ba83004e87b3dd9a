"""Sizes beside the four levels. Each is a level of its own, named PEGS-COLOURS-ROWS-REPEATS."""

from typing import NamedTuple

from game.app.text.errors import Unreadable
from game.app.text.language import message
from game.rules import LEVELS, Level
from game.rules.levels import MAX_FULL_ROWS

PATTERN = "[0-9]+-[0-9]+-[0-9]+-[0-9]+"
# What the board has room for.
LIMITS = {"pegs": (2, 6), "colours": (2, 10), "rows": (1, 20), "repeats": (1, 6)}
_NO_PALETTE = 9  # between eight colours and ten digits


class Size(NamedTuple):
    pegs: int
    colours: int
    rows: int
    repeats: int

    @staticmethod
    def of(level: Level) -> "Size":
        return Size(level.pegs, level.colours, level.rows, level.max_repeats)

    @property
    def name(self) -> str:
        return "-".join(map(str, self))

    def level(self) -> Level:
        """Raises Unreadable, with the reason, if there is no such game."""
        size = self._replace(repeats=min(self.repeats, self.pegs))  # More would change nothing.
        for part, (least, most) in LIMITS.items():
            if not least <= getattr(size, part) <= most:
                raise Unreadable(f"size-{part}", least=least, most=most)
        if size.colours == _NO_PALETTE:
            raise Unreadable("size-colours")
        if size.colours**size.pegs > MAX_FULL_ROWS:
            of = message("size.many-digits" if size.colours > _NO_PALETTE else "size.many-colours")
            raise Unreadable("size-too-large", of=of, n=size.colours**size.pegs, most=MAX_FULL_ROWS)
        if size.colours * size.repeats < size.pegs:
            limit = message(f"times.{size.repeats}")
            raise Unreadable("size-no-code", pegs=size.pegs, colours=size.colours, limit=limit)
        return Level(size.name, *size)

    def stepped(self, part: str, step: int) -> "Size":
        """Within the limits. Repeats that were free stay free as the pegs change."""
        least, most = LIMITS[part]
        value = min(max(getattr(self, part) + step, least), most)
        is_gap = (part, value) == ("colours", _NO_PALETTE)
        size = self._replace(**{part: value + step if is_gap else value})
        stays_free = part == "pegs" and self.repeats == self.pegs
        return size._replace(repeats=size.pegs if stays_free else min(size.repeats, size.pegs))


CLASSIC = Size(pegs=4, colours=6, rows=10, repeats=4).level()
PRESETS = {
    "classic": CLASSIC,
    "eight": Size(pegs=5, colours=8, rows=12, repeats=5).level(),
    "digits": Size(pegs=4, colours=10, rows=10, repeats=1).level(),
}


def official_level(level: Level) -> Level:
    """Only the four levels have dailies. Players of other sizes get Medium's."""
    return LEVELS.get(level.name, LEVELS["medium"])


def link_name(level: Level) -> str:
    """What the level is called in a link."""
    return level.name if level.name in LEVELS else Size.of(level).name


def find_level(name: str) -> Level | None:
    """None if it is no level's name and no size. Raises Unreadable for an impossible size."""
    parts = name.split("-")
    if len(parts) == len(LIMITS) and all(map(str.isdecimal, parts)):
        return Size(*map(int, parts)).level()
    return CLASSIC if name == "classic" else LEVELS.get(name)


def read_level(name: str) -> Level:
    """Raises Unreadable if there is none."""
    if level := find_level(name):
        return level
    raise Unreadable("link-level")
