"""Sets of small numbers, held as one integer with a bit for each: {0, 2, 3} is 0b1101.

`&` and `|` then intersect and join sets of thousands of codes in one operation.
"""

from collections.abc import Iterable, Iterator
from random import Random

Bits = int


def members(bits: Bits) -> Iterator[int]:
    """Yield the numbers in the set, smallest first."""
    # Searching text is linear. Clearing one bit at a time would copy the integer for each.
    digits = f"{bits:b}"
    last = len(digits) - 1
    at = digits.rfind("1")
    while at >= 0:
        yield last - at
        at = digits.rfind("1", 0, at)


def sample(bits: Bits, size: int) -> list[int]:
    """Return at most `size` members, spread over the set. The same set gives the same sample."""
    if bits.bit_count() > 2 * size:
        coins = Random(0)
        while bits.bit_count() > 2 * size:
            bits = bits & coins.getrandbits(bits.bit_length()) or bits
    numbers = list(members(bits))
    if len(numbers) <= size:
        return numbers
    return [numbers[pick * len(numbers) // size] for pick in range(size)]


def tally(sets: Iterable[Bits], within: Bits) -> list[Bits]:
    """Group the members of `within` by how many of the sets they are in.

    Item n of the result holds the members that are in exactly n sets. For example, the sets {1, 2}
    and {2} group {1, 2, 3} as [{3}, {1}, {2}]. The list may end at the highest count, or go on with
    empty groups.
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
