"""Slow work, written as a generator so that the page can handle taps while it runs.

A slow function yields now and then, and returns its result at the end. The page runs it a few steps
at a time. Another slow function calls it with `yield from`, and code that can wait calls `finish`.
"""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

# Work that returns a T. At each `yield` the caller may pause it, or drop it for good.
Steps = Generator[None, None, T]
# The same, but a step may yield how many percent of the work are done.
Progress = Generator[int | None, None, T]


def finish(steps: Progress[T]) -> T:
    """Run the generator to its end without pausing, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def map_in_steps(function: Callable[[S], T], items: Iterable[S]) -> Steps[list[T]]:
    """Apply the function to each item, one in a step."""
    results = []
    for item in items:
        yield
        results.append(function(item))
    return results
