"""Export and import: making a backup of the store, and merging a backup into it."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from game.app.playing.boards import OwnBoard, new_id
from game.app.playing.play import Play
from game.app.storage import preferences
from game.app.storage.backup import Backup, decode_backup, encode_backup
from game.app.storage.boards import BOARD
from game.app.storage.cleared import CLEARED, Cleared
from game.app.storage.store import CLEARED_GAMES, SETTINGS, Store
from game.app.text.errors import Unreadable
from game.steps import Progress, Steps


class Imported(NamedTuple):
    """`left_out` counts unfinished games that would have replaced progress made here."""

    games: int
    boards: int
    left_out: int


def export_backup(store: Store) -> Steps[str]:
    games, unread = (yield from store.unfinished()), []
    yield
    for game_id in store.result_ids():
        yield
        if play := store.result(game_id):
            games.append(play)
        else:
            unread.append(game_id)
    boards, traces = (yield from store.boards()), (yield from store.all_traces())
    yield
    text = yield from encode_backup(
        Backup(store.settings(), tuple(games), tuple(boards), tuple(traces), store.cleared()),
        store.unreadable(unread),
    )
    while games:  # To free thousands at once would stall the page.
        games.pop()
        yield
    return text


def import_backup(store: Store, data: bytes) -> Progress[Imported]:
    """Add what the store lacks. If it raises Unreadable, all its changes have been undone."""
    backup = yield from decode_backup(data)
    written: list[tuple[str, str | None, str | None]] = []
    added, boards, left_out = set(), set(), 0
    cleared = store.cleared().adding(backup.cleared.marks)

    def write(texts: Mapping[str, str | None]) -> None:
        for key, text in texts.items():
            written.append((key, text, store.storage.replace(key, text)))

    try:
        # Finished games go first, so that an unfinished copy of one is not added.
        games = deque(sorted(backup.games, key=lambda play: not play.over))
        # Each game is let go once it is stored. To free thousands at once would stall the page.
        backup, count = backup._replace(games=()), len(games)
        for done in range(count):
            play = games.popleft()
            # A game is read and replaced in one step, so that no move can come between.
            local = (result := store.result(play.id)) or store.find(play.address)
            if local is None or (_outranks(play, result) if result else _gives_way(local, play)):
                write(store.texts_for(_merged(local, cleared.on(play), cleared)))
                added.add(play.id if play.over else play.address)
            else:
                left_out += not (_holds_all_of(local, play) or play.over)
                is_kept = local.id == play.id and (result or not local.over)
                if is_kept and (told := _told_by(local, play)) != local:
                    write(store.texts_for(told))
            yield 50 + 50 * done // count
        if cleared != store.cleared():
            write({CLEARED_GAMES: CLEARED.text(cleared.adding(store.cleared().marks))})
            for address in store.addresses():
                going = store.find(address)
                if going and not going.over and cleared.on(going) != going:
                    write(store.texts_for(cleared.on(going)))
                yield None
        for trace in backup.traces:
            write(store.texts_for_trace(trace))
            yield None
        here = {board.id: board for board in (yield from store.boards())} if backup.boards else {}
        for board in backup.boards:
            if not _has_copy(here.values(), board) and (new := _new_board(store, board)):
                write({new.id: BOARD.text(new)})
                here[new.id] = new
                boards.add(new.id)
            yield None
        if backup.settings and not store.settings():
            write({SETTINGS: preferences.SETTINGS.text(backup.settings)})
    except Unreadable:
        for change in reversed(written):
            store.storage.restore(*change)
            yield None
        raise
    return Imported(len(added), len(boards), left_out)


def _has_copy(boards: Iterable[OwnBoard], board: OwnBoard) -> bool:
    """Whether a board has the same rows under another id, as when one link opened both."""
    copies = (each for each in boards if each.history == board.history and each.holds(board))
    return any(board.name in ("", each.name) for each in copies)


def _new_board(store: Store, board: OwnBoard) -> OwnBoard | None:
    """Return the imported board to store, or None if the store has all of it already.

    If a different board here has the same id, the imported one gets a new id. That is derived from
    the old one, so that importing twice gives no second copy.
    """
    while (here := store.board(board.id)) and not (here.holds(board) or board.holds(here)):
        board = board._replace(id=new_id(Random(board.id)))
    if board.untouched or (here and here.holds(board)):
        return None
    return board._replace(name=here.name) if here and here.name else board


def _merged(local: Play | None, imported: Play, cleared: Cleared) -> Play:
    """Return the imported game that replaces the local one, with what that adds to it."""
    if local is None or (local.id, local.level) != (imported.id, imported.level):
        return imported
    merged = _told_by(imported, local)._replace(notes=local.notes.joined(imported.notes))
    # Help or wrong answers that came after the ending do not count against that ending.
    is_first = cleared.has_ending(imported) or _ended_before(imported, local)
    its_own = merged._replace(assisted=imported.assisted, wrong_answers=imported.wrong_answers)
    return its_own if is_first else merged


def _told_by(play: Play, other: Play) -> Play:
    """Add what another copy of the game knows. If that ended first, the code had been seen."""
    had_seen = other.over and (not play.over or _ended_before(other, play))
    wrong = () if _ended_before(play, other) else other.wrong_answers
    return play.knowing(other._replace(assisted=other.assisted or had_seen, wrong_answers=wrong))


def _ended_before(first: Play, second: Play) -> bool:
    return first.over and second.over and (first.ended_ms or 0) < (second.ended_ms or 0)


def _outranks(imported: Play, result: Play) -> bool:
    """Whether a daily that counts for the streak should replace a result here that does not.

    A loss stands if it came first, or playing again on another device would undo it.
    """
    counts = imported.kind.is_daily and imported.game.won and not imported.is_late
    was_lost_afterwards = not result.game.won and _ended_before(imported, result)
    return counts and (result.is_late or was_lost_afterwards)


def _gives_way(local: Play, imported: Play) -> bool:
    """Whether the imported game should replace the local one that has its address."""
    if local.id != imported.id:
        return local.untouched or local.over or imported.over
    if imported.over:  # A win elsewhere is another try, and no earlier stage.
        return imported.game.won or not imported.is_behind(local)
    return not _holds_all_of(local, imported) and _holds_all_of(imported, local)


def _holds_all_of(later: Play, earlier: Play) -> bool:
    """Whether `later` is the same game as `earlier`, with at least its rows, pegs and notes."""
    if later.id != earlier.id or later.over:
        return later.id == earlier.id
    if later.game != earlier.game:
        rows = earlier.game.rows
        return later.game.secret == earlier.game.secret and later.game.rows[: len(rows)] == rows
    return later.editor.includes(earlier.editor) and later.notes.includes(earlier.notes)
