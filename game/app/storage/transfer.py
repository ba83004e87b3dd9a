"""Making a backup of the store, and merging one into it."""

from typing import NamedTuple

from game.app.play.notes import Notes
from game.app.play.play import Play
from game.app.storage.backup import Backup, decode_backup, encode_backup
from game.app.storage.store import Store
from game.steps import Steps


class Imported(NamedTuple):
    """`left_out` counts unfinished games whose place is taken by another in progress."""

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
    backup = Backup(store.settings(), tuple(games))
    return (yield from encode_backup(backup, store.unreadable(unread)))


def import_backup(store: Store, data: bytes) -> Steps[Imported]:
    """Add what the store lacks, all at once. Raises Unreadable, and then nothing has changed."""
    backup = yield from decode_backup(data)
    new, left_out = {}, 0
    for play in backup.games:
        if play.over and store.result(play.id) is None:
            new[play.id] = play
        yield
    # No pause from here on, so that no move can come between reading a game and replacing it.
    for play in backup.games:
        if play.over or play.id in new or store.result(play.id):
            continue
        local = store.find(play.address)
        if local is None or _gives_way(local, play):
            new[play.id] = _merged(local, play)
        elif not _continues(local, play):
            left_out += 1
    store.add_all(new.values(), None if store.settings() else backup.settings)
    return Imported(len(new), left_out)


def _merged(local: Play | None, imported: Play) -> Play:
    """A later stage of the same game keeps the notes and the help of the earlier one."""
    if local is None or local.id != imported.id:
        return imported
    notes = local.notes if imported.notes == Notes.empty(local.level) else imported.notes
    return imported._replace(notes=notes, assisted=local.assisted or imported.assisted)


def _gives_way(local: Play, imported: Play) -> bool:
    if local.id != imported.id:
        return local.untouched or local.over
    if local.over or local == _merged(local, imported):
        return False
    return local.untouched or (_continues(imported, local) and imported.game != local.game)


def _continues(later: Play, earlier: Play) -> bool:
    rows = earlier.game.rows
    return later.id == earlier.id and later.game.rows[: len(rows)] == rows
