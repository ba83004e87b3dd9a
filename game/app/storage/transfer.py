"""Making a backup of the store, and merging one into it."""

from typing import NamedTuple

from game.app.play import Play
from game.app.storage.backup import Backup, decode_backup, encode_backup
from game.app.storage.preferences import encode_settings
from game.app.storage.records import dump
from game.app.storage.saves import encode_play
from game.app.storage.shelf import DAMAGED
from game.app.storage.store import GAME, RESULT, SETTINGS, Store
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
            unread.append(RESULT + game_id)
        yield
    backup = Backup(store.settings(), tuple(games))
    texts = {key: store.shelf.read(key) for key in unread + store.shelf.keys(DAMAGED)}
    return (
        yield from encode_backup(
            backup, {key: text for key, text in texts.items() if text is not None}
        )
    )


def import_backup(store: Store, data: bytes) -> Steps[Imported]:
    """Add what the store lacks, all at once. Raises Unreadable, and then nothing has changed."""
    backup = yield from decode_backup(data)
    texts = {}
    for play in backup.games:
        if play.over and store.result(play.id) is None:
            texts[RESULT + play.id] = dump(encode_play(play))
        yield
    # No pause from here on, so that no move can come between reading a game and replacing it.
    left_out = 0
    for play in backup.games:
        if play.over or store.result(play.id):
            continue
        local = store.find(play.home)
        if local is None or _gives_way(local, play):
            texts[GAME + play.home] = dump(encode_play(play))
        elif not _continues(local, play):
            left_out += 1
    added = len(texts)
    if backup.settings and store.settings() is None:
        texts[SETTINGS] = dump(encode_settings(backup.settings))
    store.shelf.write_all(texts)
    return Imported(added, left_out)


def _gives_way(local: Play, imported: Play) -> bool:
    if local.id != imported.id:
        return local.untouched or local.over
    if local.over or local == imported:
        return False
    return local.untouched or (_continues(imported, local) and imported.game != local.game)


def _continues(later: Play, earlier: Play) -> bool:
    rows = earlier.game.rows
    return later.id == earlier.id and later.game.rows[: len(rows)] == rows
