"""Arithmetic for links, short codes and daily codes. Changing it would break existing ones."""

from hashlib import sha256

BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"


def numeral(number: int, digits: str) -> str:
    """Write the number with these digits, of which the first is zero: 5 with "01" is "101"."""
    higher, last = divmod(number, len(digits))
    return (numeral(higher, digits) if higher else "") + digits[last]


def value_of(text: str, digits: str) -> int:
    """Read a number that `numeral` has written with these digits."""
    return sum(digits.index(digit) * len(digits) ** at for at, digit in enumerate(text[::-1]))


def digest(*parts: object) -> int:
    """Return a large number that depends only on the parts.

    It is a hash, because the methods of `random` may change between Python versions.
    """
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest())


def mark(*parts: object, length: int = 8) -> str:
    """Return a few letters and digits that depend only on the parts: a short hash."""
    return numeral(digest(*parts) % 36**length, BASE_36).zfill(length)
