"""Pegs written as letters, such as "RY_O" or "07_4"."""

from game.rules import Row, Symbol
from game.rules.pegs import COLOURS, DIGITS

_PEGS = dict(zip("RYBOVGNT0123456789_", (*COLOURS, *DIGITS, None), strict=True))
_NAMED = {symbol.label: symbol for symbol in COLOURS + DIGITS}
_LETTERS = {peg: letter for letter, peg in _PEGS.items()}


def pegs_from(letters: str) -> Row:
    """Raises KeyError for a letter that is no peg."""
    return tuple(_PEGS[letter] for letter in letters)


def letters_of(pegs: Row) -> str:
    return "".join(map(_LETTERS.__getitem__, pegs))


def colour_named(name: str) -> Symbol | None:
    """None for a blank."""
    return _NAMED.get(name)
