"""A list of stored things, such as own boards, that never freezes the page however long it is.

A short list is read at once, and a long one by a job. Either is drawn a page at a time.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.app import actions as act
from game.app.frame.panel import Content, Parts, part
from game.app.shell.screen import App, Job, Update
from game.app.text.language import Message, message
from game.steps import Steps

T = TypeVar("T")

_STEPS_AT_ONCE = 30  # Reading one item is one step.
_FEWEST_PAGES_FOR_A_SLIDER = 5


class Listing(NamedTuple, Generic[T]):
    page_size: int
    items: tuple[T, ...] = ()
    edition: int | None = None  # The `Shared.edition` that was last asked for.
    reader: Callable[[], Steps[list[T]]] | None = None  # Set while the list waits for a job.
    page: int = 0

    def refreshed(self, app: App, read: Callable[[App], Steps[list[T]]]) -> "Listing[T]":
        """Read the list, unless the stored games are as they were. A long one is left for `job`."""
        if app.shared.edition == self.edition:
            return self
        listing = self._replace(edition=app.shared.edition, reader=partial(read, app))
        steps = read(app)
        try:
            for _ in range(_STEPS_AT_ONCE):
                next(steps)
        except StopIteration as done:
            return listing._holding(done.value)
        return listing

    def job(self, then: "Callable[[Listing[T]], Update]") -> Job | None:
        """Return the job that reads a long list, if it is still to be read."""
        if not self.reader:
            return None
        return Job(("list", self.edition), self.reader, lambda items: then(self._holding(items)))

    def _holding(self, items: Sequence[T]) -> "Listing[T]":
        return self._replace(items=tuple(items), reader=None).turned_to(self.page)

    def only(self, is_wanted: Callable[[T], bool]) -> "Listing[T]":
        return self._replace(items=tuple(filter(is_wanted, self.items))).turned_to(self.page)

    @property
    def is_empty(self) -> bool:
        """Whether it has been read, and has nothing."""
        return not (self.items or self.reader)

    @property
    def last_page(self) -> int:
        return max(0, len(self.items) - 1) // self.page_size

    def turned_to(self, page: int) -> "Listing[T]":
        return self._replace(page=min(page, self.last_page))

    @property
    def in_view(self) -> tuple[T, ...]:
        return self.items[self.page * self.page_size :][: self.page_size]

    @property
    def span(self) -> Message:
        """Which items are in view, such as "9–16 of 40"."""
        before, count = self.page * self.page_size, len(self.items)
        return message("list.span", first=before + 1, last=before + len(self.in_view), n=count)

    def parts(self, tile: Callable[[T], Content]) -> Parts:
        """Fill the markup of a list, with a tile for each item in view."""
        return {
            "reading": bool(self.reader) and not self.items,
            "pager": self.last_page > 0 and [self._pager()],
            "items": [tile(item) for item in self.in_view],
        }

    def _pager(self) -> Parts:
        page, last = self.page, self.last_page
        slider = part(
            max=last, value=page, aria_valuetext=self.span, aria_label=message("list.page")
        )
        return {
            "previous": self._arrow(max(0, page - 1), message("list.earlier")),
            "span": self.span,
            "next": self._arrow(min(page + 1, last), message("list.later")),
            "slider": last + 1 >= _FEWEST_PAGES_FOR_A_SLIDER and slider,
        }

    def _arrow(self, page: int, label: Message) -> Content:
        is_at_the_end = page == self.page
        return part(True, act.PAGE(page), aria_label=label, aria_disabled=is_at_the_end and "true")
