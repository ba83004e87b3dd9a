"""The arithmetic of links, short codes and daily codes. Being part of formats, it is fixed."""

from hashlib import sha256

BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"


def numeral(number: int, digits: str) -> str:
    """The number written with these digits, the first of which is zero."""
    higher, last = divmod(number, len(digits))
    return (numeral(higher, digits) if higher else "") + digits[last]


def value_of(text: str, digits: str) -> int:
    return sum(digits.index(digit) * len(digits) ** at for at, digit in enumerate(text[::-1]))


def digest(*parts: object) -> int:
    """A hash rather than `random`, whose methods may change between Python versions."""
    return int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest())
