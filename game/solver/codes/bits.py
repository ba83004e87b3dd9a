"""Sets of numbers, held as one integer with a bit for each."""

from collections.abc import Iterable, Iterator
from random import Random

Bits = int


def members(bits: Bits) -> Iterator[int]:
    """The numbers in the set, smallest first."""
    # Searching text is linear. Clearing one bit at a time would copy the integer for each.
    digits = f"{bits:b}"
    last = len(digits) - 1
    at = digits.rfind("1")
    while at >= 0:
        yield last - at
        at = digits.rfind("1", 0, at)


def sample(bits: Bits, size: int) -> list[int]:
    """At most `size` members, spread over the set, and the same ones every time."""
    if bits.bit_count() > 2 * size:
        coins = Random(0)
        while bits.bit_count() > 2 * size:
            bits = bits & coins.getrandbits(bits.bit_length()) or bits
    numbers = list(members(bits))
    if len(numbers) <= size:
        return numbers
    return [numbers[pick * len(numbers) // size] for pick in range(size)]


def tally(sets: Iterable[Bits], within: Bits) -> list[Bits]:
    """Group `within` by count: item n holds the members that are in exactly n of the sets.

    The list may stop at the highest count, or run on with empty groups.
    """
    digits: list[Bits] = []  # a binary counter for every member at once, lowest digit first
    for carry in sets:
        for power, digit in enumerate(digits):
            if not carry:
                break
            digits[power] = digit ^ carry
            carry &= digit
        if carry:
            digits.append(carry)
    groups = [within]
    for digit in digits:
        for count in range(len(groups)):
            ones = groups[count] & digit
            groups[count] ^= ones
            groups.append(ones)
    return groups
