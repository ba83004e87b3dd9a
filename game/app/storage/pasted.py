"""Finding a backup in pasted text, which may have been through a chat, a mail or a note."""

from game.app.storage.backup import FORMAT, check_size
from game.app.text.errors import Unreadable

# What such apps make of quotes and spaces. A backup is pure ASCII, so none of these is its own,
# except for the line breaks. A mail adds more of those, by wrapping its lines at a space.
_RETYPED = {
    '"': "\u201c\u201d\u201e",
    " ": "\n\u00a0\u202f\u2028\u2029",
    "": "\r\u200b\u2060\ufeff\u00ad",
}


def backup_in(pasted: bytes) -> bytes:
    """Return the backup as a file would hold it, without any words before and after it.

    Raises Unreadable if the text is too large, or has no backup.
    """
    check_size(len(pasted))
    if FORMAT.encode() not in pasted:
        raise Unreadable("pasted")
    for plain, retyped in _RETYPED.items():
        for character in retyped:
            pasted = pasted.replace(character.encode(), plain.encode())
    start, end = pasted.find(b"{"), pasted.rfind(b"}")
    if not 0 <= start < end:
        raise Unreadable("json")
    return pasted[start : end + 1]
