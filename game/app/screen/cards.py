"""The card under the board, or beside it: a tip, a suggestion, or a row of a finished game."""

from typing import NamedTuple

from game.app.coach.pages import Light, RowCard, Suggestion, Tip
from game.app.coaching import CodesLeft, Reading
from game.app.games.credits import credits_for, credits_in_words
from game.app.games.notes import Notes
from game.app.modes import Activity, Explaining, Reviewing
from game.app.state import State
from game.app.text.language import Button, Message, message
from game.rules import Code, Hint, Row

_MOST_BARS = 7


class Bar(NamedTuple):
    """A number of codes: those that give a hint, or those that were left before a row."""

    codes: int
    hint: Hint | None = None
    is_chosen: bool = False


class Card(NamedTuple):
    kicker: Message
    sentences: tuple[Message, ...] = ()
    heading: Message | None = None
    premise: Message | None = None  # What is supposed. It comes before the sentences.
    aside: tuple[Message, ...] = ()
    task: Message | None = None  # What the player is to do now.
    reminders: tuple[Button, ...] = ()  # One with no action is only text.
    page: int = 0  # From 1, of `pages`.
    pages: int = 0
    row: Row = ()
    row_label: Message | None = None
    codes: tuple[Code, ...] = ()
    bars: tuple[Bar, ...] = ()
    bars_label: Message | None = None
    back: Button | None = None
    buttons: tuple[Button, ...] = ()  # The last is the obvious next step.
    is_a_choice: bool = False  # Then neither button is.
    light: Light = Light()

    @property
    def spoken(self) -> tuple[Message, ...]:
        titles = [
            message("panel.title", title=each) for each in (self.kicker, self.heading) if each
        ]
        rows = [message("spoken.pegs", pegs=list(row)) for row in (self.row, *self.codes) if row]
        said = (*titles, self.premise, *self.sentences, *self.aside, *rows, self.task)
        return tuple(filter(None, said))


def card_of(state: State) -> Card | None:
    match state.coach.shown, state.mode:
        case Reading() as reading, _:
            return _page(reading, state)
        case Suggestion() as suggestion, _:
            return _suggestion(suggestion, state)
        case CodesLeft(codes), _:
            return Card(message("panel.codes", n=len(codes)), codes=codes)
        case None, Activity() as activity:
            return activity.card()
        case None, Explaining(row):
            return _explanation(row, state)
        case None, Reviewing() as mode if state.coach.review:
            return _review(mode, state.coach.review)
        case None, Reviewing():
            return Card(message("page.review"), (message("status.thinking"),))
    return None


def notes_after(tip: Tip, notes: Notes) -> Notes:
    return notes.without(*tip.erases).ruling_out(*tip.marks)


def _page(reading: Reading, state: State) -> Card:
    page, onward = reading.page, _onward(reading, state)
    reminders = tuple(
        Button(text, "why" if facts else "", str(number))
        for number, (text, facts) in enumerate(page.known)
    )
    # In a puzzle, the row to suggest would be the answer.
    can_suggest = not reading.is_aside and not state.play.kind.is_practice
    suggest = (Button(message("panel.suggest"), "suggest"),) if can_suggest else ()
    return Card(
        reading.tip.title,
        page.sentences,
        premise=page.supposed,
        aside=(page.question,) if page.question else (),
        reminders=reminders,
        page=reading.page_number + 1,
        pages=len(reading.tip.pages),
        back=Button(message("panel.back"), "turn" if reading.turned(-1) else "", "-1"),
        buttons=(*suggest, onward) if onward else suggest,
        light=page.light,
    )


def _onward(reading: Reading, state: State) -> Button | None:
    tip, pages_left = reading.tip, len(reading.tip.pages) - reading.page_number - 1
    if pages_left:
        label = "answer" if pages_left == 1 else "next" if reading.page_number else "how"
        return Button(message(f"panel.{'next' if reading.is_aside else label}"), "turn", "1")
    if reading.answer and state.is_guessing:
        return Button(message("panel.use-code"), "use-tip")
    if reading.is_aside:
        return Button(message("panel.next" if reading.turned(1) else "board.done"), "turn", "1")
    if notes_after(tip, state.play.notes) != state.play.notes:
        return Button(message("panel.erase" if tip.erases else "panel.note"), "note-tip")
    # A tip that tells nothing new is given when there are no more.
    return Button(message("panel.another"), "turn", "1") if tip.tells else None


def _suggestion(suggestion: Suggestion, state: State) -> Card:
    split = suggestion.split if len(suggestion.split) > 1 else ()
    label = "panel.split" if len(split) <= _MOST_BARS else "panel.split-most"
    return Card(
        message("panel.suggestion"),
        suggestion.sentences,
        row=suggestion.row,
        bars=tuple(Bar(codes, hint) for hint, codes in split[:_MOST_BARS]),
        bars_label=message(label) if split else None,
        buttons=(Button(message("page.use"), "use-tip"),),
    )


def _explanation(number: int, state: State) -> Card:
    row = state.play.game.rows[number - 1]
    sentences = credits_in_words(row, credits_for(state.play.game.secret, row))
    return Card(message("panel.hints", row=number), sentences)


def _review(mode: Reviewing, review: tuple[RowCard, ...]) -> Card:
    row = review[mode.row - 1]
    key = "panel.review" if mode.row > 1 else "panel.review-first"
    card = Card(
        message(key, row=mode.row, n=row.before), row.sentences, row.heading, light=row.light
    )
    buttons = []
    if row.has_solution:
        buttons.append(Button(message("panel.way"), "way", str(mode.row - 1)))
    elif row.codes:
        label = message("panel.hide-codes" if mode.shows_codes else "panel.show-codes")
        buttons.append(Button(label, "review-codes"))
    if row.mark != "win":
        buttons.append(Button(message("panel.retry"), "retry", str(mode.row)))
    if mode.shows_codes:
        return card._replace(sentences=(), codes=row.codes, buttons=tuple(buttons))
    start = max(0, min(mode.row - 1 - _MOST_BARS // 2, len(review) - _MOST_BARS))
    bars = [Bar(each.before, is_chosen=each is row) for each in review[start : start + _MOST_BARS]]
    return card._replace(
        row=row.better or (),
        row_label=message("panel.coachs-row" if row.before > 1 else "panel.the-code"),
        bars=tuple(bars) if len(bars) > 1 and not row.better else (),
        bars_label=message("panel.left") if len(bars) > 1 and not row.better else None,
        buttons=tuple(buttons),
    )
