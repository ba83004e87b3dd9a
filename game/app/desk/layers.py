"""A desk in the browser's history, so that Back, Forward and a reload restore what was open."""

from dataclasses import replace

from game.app.desk.desk import Counts, Desk, Draft, Reading
from game.app.storage.note_fields import note_fields, notes_from
from game.app.storage.records import Record
from game.app.storage.saves import draft_fields, draft_from


def layers_of(desk: Desk, screen: Record, subject: str, keeps_draft: bool) -> list[Record]:
    """Add the desk to its screen's layer, and list after that the card and the notes, if open.

    `keeps_draft` is for screens whose unfinished row is not saved anywhere else.
    """
    position, reading = _position(desk, subject), {}
    layers = [screen | {"counts": {"of": position, "given": desk.counts}}]
    if desk.is_open and keeps_draft:
        layers[0]["draft"] = draft_fields(*desk.draft)
    if desk.reading:
        rows, notes, page, _way, *flags = desk.reading
        reading = {"of": position, "rows": rows, "page": page, "flags": flags} | note_fields(notes)
        layers[0]["reading"] = reading
    if desk.card:
        layers.append({"card": desk.card, "of": position, "reading": reading})
    return [*layers, {"notes": True}] if desk.is_marking else layers


def recalled(desk: Desk, layer: Record, subject: str) -> Desk:
    """Restore one of the layers that `layers_of` made.

    A tip, a card and a half-entered hint belong to one position of one game. They are dropped if
    that has changed, as when another tab has played a row.
    """
    position = _position(desk, subject)
    reading, counts = layer.get("reading", {}), layer.get("counts", {})
    if "draft" in layer:
        desk = replace(desk, draft=Draft(*draft_from(desk.level, layer["draft"])))
    if counts.get("of") == position:
        desk = replace(desk, counts=Counts(*counts["given"]))
    if reading.get("of") == position and not desk.reading:
        notes, flags = notes_from(desk.level, reading), reading.get("flags", ())
        desk = replace(desk, reading=Reading(reading["rows"], notes, reading["page"], None, *flags))
    if layer.get("of") == position:
        desk = replace(desk, card=layer["card"])
    return replace(desk, is_marking="notes" in layer and desk.is_solving)


def _position(desk: Desk, subject: str) -> str:
    return f"{subject} {len(desk.history)}"
