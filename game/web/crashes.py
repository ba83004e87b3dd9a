"""Turning an exception into the failure screen, after which nothing more is done or saved."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec

from pyscript import window

P = ParamSpec("P")

_crashes: list[BaseException] = []
_tasks: set[asyncio.Task[None]] = set()


def guarded(function: Callable[P, object]) -> Callable[P, None]:
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        if _crashes:
            return
        try:
            function(*args, **kwargs)
        except Exception as error:
            _crashes.append(error)
            window.boot.crash("".join(traceback.format_exception(error)))

    return run


def spawn(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # The event loop alone would not keep it alive.
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(guarded(asyncio.Task.result))
