"""Pegs written as letters, such as "RY_O"."""

from game.rules import Colour, Row

_PEGS = dict(zip("RYBOVGN_", (*Colour, None), strict=True))
_LETTERS = {peg: letter for letter, peg in _PEGS.items()}


def pegs_from(letters: str) -> Row:
    """Raises KeyError for a letter that is no peg."""
    return tuple(_PEGS[letter] for letter in letters)


def letters_of(pegs: Row) -> str:
    return "".join(map(_LETTERS.__getitem__, pegs))


def colour_named(name: str) -> Colour | None:
    """None for a blank."""
    return Colour.__members__.get(name.upper())
