"""Board sizes other than the four official levels, and the one way to write a size as text."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from game.app.playing.notation import letters_of, pegs_from
from game.app.text.errors import Unreadable
from game.app.text.language import Message, message
from game.rules import LEVELS, Level, Symbol
from game.rules.levels import MAX_FULL_ROWS
from game.rules.pegs import STANDARD_PALETTES, Palette
from game.rules.scoring import EXACT_ONLY, OFFICIAL_SCORING, Scoring

PATTERN = "[0-9]+-[0-9]+-[0-9]+-[0-9]+"  # Finds the size of a game, which has rows, inside a link.
# The least and the most of each part of a size that the screen has room for.
LIMITS = {"pegs": (2, 6), "colours": (2, 10), "rows": (1, 20), "repeats": (1, 6)}
OPEN_BOARD_ROWS = 30  # How many rows an open-ended board has room for.
MOST_COLOURS = 8

_SIZE = re.compile(r"(?ai)(\d+)-(\d+|d\d*|c[RYBOVGNTKWAP]*)(?:-(\d+))?-(\d+)(x?)")


class Size(NamedTuple):
    """A size as the player or a link asks for it. It may be impossible; `level` checks that.

    Its text is PEGS-COLOURS-ROWS-REPEATS, such as "4-6-10-4". An open-ended board has no row
    limit, so its text leaves the rows out: "4-6-4". Only `read` and `name` know this form.

    An own board may name its symbols in place of their number: "d" and its digits, as in
    "3-d123456-3", or "c" and its colours, as in "4-cRYBGKW-4". A final "x" says that its hints
    tell only the exact pegs.
    """

    pegs: int
    colours: int  # How many symbols there are.
    rows: int | None  # None for an open-ended board.
    repeats: int  # How often one symbol may occur in the code.
    symbols: Palette = ()  # Empty if `colours` is a key of STANDARD_PALETTES, and means those.
    scoring: Scoring = OFFICIAL_SCORING

    @staticmethod
    def of(level: Level) -> "Size":
        symbols, most = level.custom_palette or (), level.max_repeats
        return Size(level.pegs, level.colours, level.row_limit, most, symbols, level.scoring)

    @staticmethod
    def read(text: str) -> "Size | None":
        """Return the size that the text names, or None if it does not have the form of one."""
        if not (found := _SIZE.fullmatch(text)):
            return None
        pegs, symbols, rows, repeats, is_exact_only = found.groups()
        scoring = EXACT_ONLY if is_exact_only else OFFICIAL_SCORING
        size = Size(int(pegs), 0, int(rows) if rows else None, int(repeats), scoring=scoring)
        if symbols.isdigit():
            return size._replace(colours=int(symbols))
        return size.with_symbols(cast(Palette, pegs_from(symbols[1:].upper())))

    @property
    def name(self) -> str:
        """The size as text, which is also the name of its level."""
        named = ("d" if self.has_digits else "c") + letters_of(self.symbols)
        parts = self.pegs, named if self.symbols else self.colours, self.rows, self.repeats
        ending = "" if self.scoring.tells_misplaced else "x"
        return "-".join(str(part) for part in parts if part is not None) + ending

    @property
    def palette(self) -> Palette:
        """The symbols. Empty if `colours` stands for no palette."""
        return self.symbols or STANDARD_PALETTES.get(self.colours, ())

    @property
    def is_for_own_board(self) -> bool:
        """Whether no game can have this size: it lacks a final row, or has rules of its own."""
        return self.rows is None or bool(self.symbols) or self.scoring != OFFICIAL_SCORING

    def with_symbols(self, symbols: Iterable[Symbol]) -> "Size":
        """Return the size with these symbols, in their usual order."""
        palette = tuple(sorted(set(symbols)))
        is_standard = palette == STANDARD_PALETTES.get(len(palette))
        return self._replace(colours=len(palette), symbols=() if is_standard else palette)

    @property
    def has_digits(self) -> bool:
        return any(symbol.is_digit for symbol in self.palette)

    @property
    def symbols_label(self) -> str:
        """The symbols as a button shows them: a number of colours, or a span such as "0–9"."""
        palette = self.palette
        return f"{palette[0].label}–{palette[-1].label}" if self.has_digits else str(self.colours)

    @property
    def fault(self) -> Message | None:
        """Why there is no level of this size, or None if there is one."""
        try:
            self.level()
        except Unreadable as error:
            return error.cause
        return None

    def level(self) -> Level:
        """Return the level of this size. Raises Unreadable, with the reason, if there is none."""
        size = self._replace(repeats=min(self.repeats, self.pegs))  # More would change nothing.
        if size.symbols and not size.has_digits and size.colours > MOST_COLOURS:
            raise Unreadable("size-symbols", most=MOST_COLOURS)
        for part, (least, most) in LIMITS.items():
            value = getattr(size, part)
            if value is not None and not least <= value <= most:
                raise Unreadable(f"size-{part}", least=least, most=most)
        pegs, colours, rows, repeats, symbols, scoring = size
        if not size.palette:
            raise Unreadable("size-colours")
        if colours**pegs > MAX_FULL_ROWS:
            of = message("size.many-digits" if size.has_digits else "size.many-colours")
            raise Unreadable("size-too-large", of=of, n=colours**pegs, most=MAX_FULL_ROWS)
        if colours * repeats < pegs:
            limit = message(f"times.{repeats}")
            raise Unreadable("size-no-code", pegs=pegs, colours=colours, limit=limit)
        room = rows or OPEN_BOARD_ROWS
        return Level(
            size.name,
            pegs,
            colours,
            room,
            repeats,
            custom_palette=symbols or None,
            scoring=scoring,
            open_ended=rows is None,
        )

    def changed(self, part: str, value: int) -> "Size":
        """Return the size with one part set. Repeats that had no limit keep having none.

        For example, 4 pegs with 4 repeats become 5 pegs with 5 repeats.
        """
        changes: dict[str, Any] = {part: value} | ({"symbols": ()} if part == "colours" else {})
        size = self._replace(**changes)
        stays_free = part == "pegs" and self.repeats == self.pegs
        return size._replace(repeats=size.pegs if stays_free else min(size.repeats, size.pegs))

    def stepped(self, part: str, step: int) -> "Size":
        """Return the size with one part moved to its next value up (1) or down (-1), if any."""
        now, values = getattr(self, part), choices(part)
        if step > 0:
            return self.changed(part, min((n for n in values if n > now), default=values[-1]))
        return self.changed(part, max((n for n in values if n < now), default=values[0]))


def choices(part: str) -> list[int]:
    """Return the values that a player can choose for one part of a size, smallest first."""
    least, most = LIMITS[part]
    return [n for n in range(least, most + 1) if part != "colours" or n in STANDARD_PALETTES]


CLASSIC = Size(pegs=4, colours=6, rows=10, repeats=4).level()
PRESETS = {
    "classic": CLASSIC,
    "eight": Size(pegs=5, colours=8, rows=12, repeats=5).level(),
    "digits": Size(pegs=4, colours=10, rows=10, repeats=1).level(),
}


def official_level(level: Level) -> Level:
    """Return the level whose daily code to offer. Other sizes have none, and get Medium's."""
    return LEVELS.get(level.name, LEVELS["medium"])


def link_name(level: Level) -> str:
    """Return what a link calls the level: an official level's name, or else its size."""
    return level.name if level.name in LEVELS else Size.of(level).name


def find_level(name: str) -> Level | None:
    """Return the level of a game from a name such as "easy" or "4-6-10-4", or None.

    Raises Unreadable if the name is a size that is impossible. A size that only an own board
    can have gives None.
    """
    if (size := Size.read(name)) and not size.is_for_own_board:
        return size.level()
    return CLASSIC if name == "classic" else LEVELS.get(name)


def read_level(name: str) -> Level:
    """Like `find_level`, but raises Unreadable where that returns None."""
    if level := find_level(name):
        return level
    raise Unreadable("link-level")
