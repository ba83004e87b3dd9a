"""What a frame says and offers, read from its data and from the markup that it fills."""

from collections.abc import Mapping
from functools import cache
from html.parser import HTMLParser
from random import Random
from typing import NamedTuple

from game.app.commands import read_command
from game.app.frame.controls import Button, Segment, Swatch
from game.app.frame.panel import Part
from game.app.shell.screen import World
from game.app.storage.store import Store
from game.app.text.language import Message, colour_name
from game.app.turn import Turn
from game.host.sources import PAGE

_VOID = ("input", "br", "meta", "link", "img", "hr")
_HEADER = [("dialog", name) for name in ("levels", "stats", "help", "settings")]


class _Tag(NamedTuple):
    attributes: dict
    children: list


class _Markup(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open, self.by_id = [_Tag({}, [])], {}

    def handle_starttag(self, name, attributes):
        tag = _Tag(dict(attributes), [])
        self.by_id[tag.attributes.get("id")] = tag
        self.open[-1].children.append(tag)
        self.open += [tag] * (name not in _VOID)

    def handle_endtag(self, name):
        if name not in _VOID:
            self.open.pop()


@cache
def _tags():
    markup = _Markup()
    for path in (PAGE / "index.html", *(PAGE / "static/views").rglob("*.html")):
        markup.feed(path.read_text("utf-8"))
    return markup.by_id


def all_in(data, *kinds):
    """Those of these types, however deep they lie."""
    if isinstance(data, kinds):
        yield data
    elif isinstance(data, Mapping | tuple | list):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from all_in(each, *kinds)


def messages_in(data):
    return list(all_in(data, Message))


def offers(frame):
    """Each action, with its value, that a tap or a key can give."""
    if frame.dialog:
        return sorted(set(_in_panel(frame.dialog)))
    found = [*_HEADER, *frame.keys.values(), *_controls_in(frame._replace(page=None))]
    found += _in_panel(frame.page) if frame.page else ()
    found += [("close-card", "")] * bool(frame.card) + [("dismiss", "")] * bool(frame.banners)
    if board := frame.board:
        rows = [str(number) for number, _ in enumerate(board.rows.history, start=1)]
        found += [("explain", row) for row in rows]
        found += [
            ("verdict", row) for row in rows if board.rows.grades and board.rows.opens_verdicts
        ]
        found += [("copy-row", row) for row in rows if board.rows.taps == "copy"]
        pegs = {colour_name(peg) for row, _ in board.rows.history for peg in row}
        found += [("copy-peg", peg) for peg in pegs if board.rows.taps == "copy"]
        found += _in_current_row(board.current) if board.current else ()
        found += [("dialog", "today")] * bool(board.ending and board.ending.week)
        found += [("coachs-game", "")] * bool(board.ending and board.ending.duel)
    if frame.grid:
        level = frame.grid.notes.level
        crosses = [f"{kind} {colour_name(c)} 1" for kind in ("out", "count") for c in level.palette]
        found += [*(("note", cross) for cross in crosses), ("stroke", ",".join(crosses[:3]))]
    return sorted({(action, value) for action, value in found if action})


def untaken(tab, tried):
    """Those of the frame's offers that nothing takes. Each is tried on a copy of the storage.

    `tried` remembers which actions have been tried in a like state, to save time.
    """
    frame, state, dead = tab.frame, tab.state, []
    for action, value in offers(frame):
        like = tab.top.name, bool(frame.card), bool(frame.grid), len(frame.keys), action
        if like not in tried:
            tried.add(like)
            world = World(Store(dict(tab.storage)), tab.now, Random(0), texts=PAGE / "static/text")
            turn = Turn(state.with_shared(notice=None), world)
            turn.act(read_command(action, value))
            notice = turn.state.shared.notice
            dead += [action] if notice and notice.lead.key == "refused.not-here" else []
    return dead


def _in_current_row(current):
    slots = range(len(current.editor.pegs))
    yield from (("slot", str(slot)) for slot in slots if current.takes_taps)
    yield from [("undo", "")] * current.can_undo + [("step-back", "")] * current.can_remove
    if current.can_drag:
        yield from (("put", "0 red"), ("swap", "0 1"), ("remove", "0"))


def _controls_in(data):
    for each in all_in(data, Button, Segment, Swatch):
        if isinstance(each, Swatch):
            yield "colour", colour_name(each.colour)
        elif each.command:
            yield each.command


def _in_panel(panel):
    return _in_tag(_tags()[panel.name], panel.parts, {})


def _in_tag(tag, content, parts):
    """`content` is what fills this tag, and `parts` what fills the named ones inside it."""
    attributes = dict(tag.attributes)
    if isinstance(content, Part):
        attributes |= {name.replace("_", "-"): value for name, value in content.attributes.items()}
        content = content.content
    if content is None or content is False or attributes.get("disabled"):
        return
    action = attributes.get("data-action")
    if action and not isinstance(content, list):
        yield action, attributes.get("data-value") or attributes.get("value") or ""
    if isinstance(content, list):
        (template,) = _tags()[f"{attributes['data-each']}-template"].children
        if action:  # The options of a select.
            template = template._replace(attributes={"data-action": action})
        for each in content:
            yield from _in_tag(template, each, {})
    elif isinstance(content, tuple):
        yield from _controls_in(content)
    parts = content if isinstance(content, Mapping) else parts
    for child in tag.children:
        yield from _in_tag(child, parts.get(child.attributes.get("data-part"), True), parts)
