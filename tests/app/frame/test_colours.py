"""The colours of the pegs, as colour-blind players see them."""

import re
from itertools import combinations
from math import dist

import pytest

from game.host.sources import PAGE
from game.rules.pegs import ALL_COLOURS, COLOURS

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # White is 1, 1, 1.


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def as_seen(hex_digits, vision):
    """In CIELAB, where distance is roughly how different two colours look."""
    channels = (byte / 255 for byte in bytes.fromhex(hex_digits))
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    seen = [min(max(c, 0), 1) for c in times(VISION[vision], linear)]
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in times(TO_XYZ, seen))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def colours_for(vision):
    styles = (PAGE / "static/styles/pegs.css").read_text("utf-8")
    found = re.findall(r'"(\w+)"\] {\n  --colour: #(\w+)', styles)
    return {name: as_seen(hex_digits, vision) for name, hex_digits in found}


@pytest.mark.parametrize("vision", VISION)
def test_the_eighth_colour_stands_apart(vision):
    *seven, eighth = map(colours_for(vision).get, (colour.label for colour in COLOURS))
    assert len(seven) == 7
    assert min(dist(eighth, other) for other in seven) > 28
    assert min(dist(*pair) for pair in combinations(seven, 2)) > 16


@pytest.mark.parametrize("vision", VISION)
def test_the_colours_of_boxed_games_stand_apart_but_for_white_which_has_a_ring(vision):
    seen = colours_for(vision)
    assert list(seen) == [colour.label for colour in ALL_COLOURS]
    close = {(a, b) for a, b in combinations(seen, 2) if dist(seen[a], seen[b]) <= 16}
    assert close <= {("turquoise", "white")}
