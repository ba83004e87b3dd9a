"""How pegs are written: as letters in saves, and as numbers in links and on the keyboard."""

from game.rules import Colour, Level, Row, Symbol
from game.rules.pegs import DIGITS, PALETTE, SYMBOLS, BoxColour, ExtraColour, Palette

# These letters are part of the stored formats. A digit is written as itself.
_LETTERS: dict[Symbol | None, str] = {
    Colour.RED: "R",
    Colour.YELLOW: "Y",
    Colour.BLUE: "B",
    Colour.ORANGE: "O",
    Colour.VIOLET: "V",
    Colour.GREEN: "G",
    Colour.BROWN: "N",
    ExtraColour.TURQUOISE: "T",
    BoxColour.BLACK: "K",
    BoxColour.WHITE: "W",
    BoxColour.GREY: "A",
    BoxColour.PINK: "P",
    **{digit: digit.label for digit in DIGITS},
    None: "_",
}
_BY_LETTER = {letter: peg for peg, letter in _LETTERS.items()}
_BY_LABEL = {symbol.label: symbol for symbol in SYMBOLS.values()}


def pegs_from(letters: str) -> Row:
    """Read a row such as "RY_O" or "07_4". Raises KeyError for a letter that is no peg."""
    return tuple(_BY_LETTER[letter] for letter in letters)


def letters_of(pegs: Row) -> str:
    """Write a row with one letter for each peg, and "_" for a blank."""
    return "".join(map(_LETTERS.__getitem__, pegs))


def colour_named(name: str) -> Symbol | None:
    """Return the symbol with this label, such as "red" or "7", or None for any other name."""
    return _BY_LABEL.get(name)


def by_number(palette: Palette) -> dict[str, Symbol]:
    """Map the number that stands for each symbol, on the keyboard and in board links, to it.

    A digit stands for itself. Colours are numbered from 1, in the order of the palette.
    """
    return {each.label if each.is_digit else str(n): each for n, each in enumerate(palette, 1)}


def keyed_symbols(level: Level) -> dict[str, Symbol]:
    """Map each number key to its symbol.

    A level with only the first few official colours has keys for all seven, so that a player who
    presses 7 on Easy is told that brown is not in this game.
    """
    return by_number(level.palette if is_wide(level) else PALETTE)


def is_wide(level: Level) -> bool:
    """Whether the palette is anything but the first few of the seven official colours.

    The first versions of links and short codes can hold no other, so such a level needs later ones.
    """
    return level.palette != PALETTE[: level.colours]


def link_version(level: Level) -> str:
    """Return the version that begins the token of a challenge or puzzle link on this level."""
    return "2" if is_wide(level) else "1"


def numerals(level: Level) -> str:
    """Return the letters that serve as digits when a link packs a row into one number.

    A blank is 0, and the palette follows. Version 1 always counts in base 8, with "_RYBOVGN".
    """
    return "_" + letters_of(level.palette if is_wide(level) else PALETTE)
