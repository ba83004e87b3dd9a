"""The boards that the game will open on in the days to come, for the picture before Python.

Each is found by really starting a session on that day, with a store that forgets what it is told.
"""

from collections import ChainMap
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from game.app.days.opening import MOST_DAYS_TO_A_PUZZLE
from game.app.frame.frame import Frame
from game.app.kinds.daily import daily_number
from game.app.kinds.daily_puzzle import DAILY_PUZZLE
from game.app.playing.clock import FIRST_DAY, Now
from game.app.session import Session
from game.app.shell.screen import World
from game.app.storage.safe_storage import Storage
from game.app.storage.store import Store

# The last board is drawn for the day with this number. The page puts the real number in its place.
ANY_DAY = 1_000_000
_DAY_MS = 86_400_000


class Morning(NamedTuple):
    first_day: int  # The number of the first day on which the game opens on this frame.
    frame: Frame


def mornings(session: Session, storage: Storage) -> Iterator[Morning]:
    """Yield the boards that will take the place of the last one, in order. The final one stays."""
    world = session.world
    last = session.state.app(world).play
    if not (last.over or (last.kind.is_daily and last.untouched)):
        return
    now = world.clock().within_reason()
    for later in range(MOST_DAYS_TO_A_PUZZLE + 2):
        day = now.today + timedelta(later)
        opened = _opened_on(day, now, world, storage)
        play = opened.state.app(world).play
        if play.id != last.id:
            yield Morning(daily_number(day), opened.frame)
        if later and play.kind is not DAILY_PUZZLE:
            break
    any_day = FIRST_DAY + timedelta(ANY_DAY - 1)
    yield Morning(daily_number(day) + 1, _opened_on(any_day, now, world, storage).frame)


def _opened_on(day: date, now: Now, world: World, storage: Storage) -> Session:
    midnight_ms = now.midnight_ms + (day - now.today).days * _DAY_MS
    then = now if day == now.today else Now(midnight_ms - _DAY_MS // 2, day, midnight_ms)
    return Session(world._replace(store=Store(ChainMap({}, storage)), clock=lambda: then))
