"""Export and import: making a backup of the store, and merging a backup into it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.app.playing.boards import OwnBoard, new_id
from game.app.playing.play import Play
from game.app.storage import preferences
from game.app.storage.backup import Backup, decode_backup, encode_backup
from game.app.storage.boards import BOARD
from game.app.storage.store import SETTINGS, Store
from game.app.text.errors import Unreadable
from game.steps import Progress, Steps


class Imported(NamedTuple):
    """`left_out` counts unfinished games that would have replaced progress made here."""

    added: int
    left_out: int


def export_backup(store: Store) -> Steps[str]:
    games, unread = store.unfinished(), []
    for game_id in store.result_ids():
        if play := store.result(game_id):
            games.append(play)
        else:
            unread.append(game_id)
        yield
    boards, traces = tuple(store.boards()), tuple(store.all_traces())
    backup = Backup(store.settings(), tuple(games), boards, traces)
    return (yield from encode_backup(backup, store.unreadable(unread)))


def import_backup(store: Store, data: bytes) -> Progress[Imported]:
    """Add what the store lacks. If it raises Unreadable, all its changes have been undone."""
    backup = yield from decode_backup(data)
    written: list[tuple[str, str | None, str | None]] = []
    added, left_out = set(), 0

    def write(texts: Mapping[str, str | None]) -> None:
        for key, text in texts.items():
            written.append((key, text, store.storage.replace(key, text)))

    try:
        # Finished games go first, so that an unfinished copy of one is not added.
        for done, play in enumerate(sorted(backup.games, key=lambda play: not play.over)):
            # A game is read and replaced in one step, so that no move can come between.
            local = (result := store.result(play.id)) or store.find(play.address)
            if local is None or (not result and _gives_way(local, play)):
                write(store.texts_for(_merged(local, play)))
                added.add(play.id if play.over else play.address)
            else:
                left_out += not (_holds_all_of(local, play) or play.over)
                is_kept = local.id == play.id and (result or not local.over)
                if is_kept and (told := local.knowing(play)) != local:
                    write(store.texts_for(told))
            yield 50 + 50 * done // len(backup.games)
        for trace in backup.traces:
            write(store.texts_for_trace(trace))
            yield None
        for board in backup.boards:
            if new := _new_board(store, board):
                write({new.id: BOARD.text(new)})
                added.add(new.id)
            yield None
        if backup.settings and not store.settings():
            write({SETTINGS: preferences.SETTINGS.text(backup.settings)})
    except Unreadable:
        for change in reversed(written):
            store.storage.restore(*change)
            yield None
        raise
    return Imported(len(added), left_out)


def _new_board(store: Store, board: OwnBoard) -> OwnBoard | None:
    """Return the imported board to store, or None if the store has all of it already.

    If a different board here has the same id, the imported one gets a new id. That is derived from
    the old one, so that importing twice gives no second copy.
    """
    while (here := store.board(board.id)) and not (here.holds(board) or board.holds(here)):
        board = board._replace(id=new_id(Random(board.id)))
    return None if board.untouched or (here and here.holds(board)) else board


def _merged(local: Play | None, imported: Play) -> Play:
    """Return the imported game, with the notes and the help of the local copy added."""
    if local is None or (local.id, local.level) != (imported.id, imported.level):
        return imported
    return imported.knowing(local)._replace(notes=local.notes.joined(imported.notes))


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
