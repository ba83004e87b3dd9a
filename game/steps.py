"""Slow work, cut into short steps so that a page can stay alive between them."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Each `yield` is a chance to pause, or to drop the work for good. The result is returned.
Steps = Generator[None, None, T]
# The same, where a step may also say how many percent are done.
Progress = Generator[int | None, None, T]


def finish(steps: Progress[T]) -> T:
    """Run all the steps at once, and return their result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result
