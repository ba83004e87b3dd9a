"""Pegs written as letters, such as "RY_O" or "07_4", and packed as a number for links."""

from game.rules import Level, Row, Symbol
from game.rules.pegs import COLOURS, DIGITS, PALETTE

_PEGS = dict(zip("RYBOVGNT0123456789_", (*COLOURS, *DIGITS, None), strict=True))
_NAMED = {symbol.label: symbol for symbol in COLOURS + DIGITS}
_LETTERS = {peg: letter for letter, peg in _PEGS.items()}


def pegs_from(letters: str) -> Row:
    """Raises KeyError for a letter that is no peg."""
    return tuple(_PEGS[letter] for letter in letters)


def letters_of(pegs: Row) -> str:
    return "".join(map(_LETTERS.__getitem__, pegs))


def is_wide(level: Level) -> bool:
    """Eight colours and digits do not fit the first formats, and have later versions of them."""
    return level.colours > len(PALETTE)


def link_version(level: Level) -> str:
    return "2" if is_wide(level) else "1"


def numerals(level: Level) -> str:
    """The digits in which links count pegs: a blank, then the palette. Version 1 is octal."""
    return "_" + letters_of(level.palette if is_wide(level) else PALETTE)


def colour_named(name: str) -> Symbol | None:
    """None for a blank."""
    return _NAMED.get(name)
