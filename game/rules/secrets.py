"""Which codes may be the secret, and drawing one at random."""

from random import Random

from game.rules.errors import IllegalSecret
from game.rules.levels import Level, check_fit
from game.rules.pegs import Code, Row, Symbol


def overused_colour(level: Level, pegs: Row) -> Symbol | None:
    """Return the first symbol that occurs more often than a secret allows, or None."""
    return next((peg for peg in pegs if peg and pegs.count(peg) > level.max_repeats), None)


def check_secret(level: Level, pegs: Row) -> None:
    """Raise IllegalSecret unless the pegs may be the secret on this level."""
    check_fit(level, pegs, IllegalSecret)
    if None in pegs:
        raise IllegalSecret("a secret has no blanks", "blank")
    if colour := overused_colour(level, pegs):
        raise IllegalSecret(
            f"{colour.label} stands {pegs.count(colour)} times, "
            f"but {level.name} allows at most {level.max_repeats}",
            "repeats",
        )


def random_secret(level: Level, rng: Random) -> Code:
    """Draw a secret, with every legal code equally likely."""
    # The whole code is redrawn: redrawing single pegs would favour some codes.
    while True:
        code = tuple(rng.choice(level.palette) for _ in range(level.pegs))
        if overused_colour(level, code) is None:
            return code
