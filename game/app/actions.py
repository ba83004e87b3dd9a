"""Every action that a player can take. Each is declared here, once, with the types of its values.

Python code names an action by its constant, so mypy finds a misspelt one. The markup names it in
`data-action`, and tests/app/test_actions.py checks those names against this list.
"""

from datetime import date
from typing import Literal, TypeVar, cast

from game.app.commands import Value, declare
from game.app.playing.notation import colour_named, letters_of, pegs_from
from game.app.playing.notes import Note
from game.app.playing.sizes import read_level
from game.app.routes import Route
from game.app.storage.settings import is_choice
from game.app.text.language import colour_name
from game.rules import Level, Row, Symbol

Word = TypeVar("Word", bound=str)
HintPart = Literal["exact", "misplaced"]
Answer = Literal["yes", "no", "unsure"]
Choice = tuple[str, str | bool]  # The name of a setting, and its new value.


def _one_of(*words: Word) -> Value[Word]:
    return Value({str(word): word for word in words}.__getitem__)


def _number_from(least: int) -> Value[int]:
    def read(text: str) -> int:
        if int(text) < least:
            raise ValueError(text)
        return int(text)

    return Value(read)


def _read_peg(name: str) -> Symbol | None:
    if colour_name(peg := colour_named(name)) != name:
        raise ValueError(name)
    return peg


def _read_note(text: str) -> Note:
    """Read a cell of the notes, such as "out red 2", "count red 0" or "absent red 0"."""
    kind, name, number = text.split()
    if kind not in ("out", "count", "absent") or not (colour := _read_peg(name)):
        raise ValueError(text)
    return Note(cast(Literal["out", "count", "absent"], kind), colour, int(number))


def _write_note(note: Note) -> str:
    return f"{note.kind} {colour_name(note.colour)} {note.number}"


def _read_choice(text: str) -> Choice:
    """Read a change of setting, such as "theme dark" or "letters off"."""
    name, word = text.split()
    value = {"on": True, "off": False}.get(word, word)
    if not is_choice(name, value):
        raise ValueError(text)
    return name, value


def _write_choice(choice: Choice) -> str:
    name, value = choice
    return f"{name} {'on' if value is True else value or 'off'}"


_TEXT = Value(str)
_NUMBER = Value(int)
_FROM_0, _FROM_1 = _number_from(0), _number_from(1)
_PEG: Value[Symbol | None] = Value(_read_peg, colour_name)  # "red", "7" or "blank"
_ROW: Value[Row] = Value(pegs_from, letters_of)  # "RY_O"
_LEVEL: Value[Level] = Value(read_level, lambda level: level.name)
_DAY: Value[date] = Value(date.fromisoformat)
_ROUTE: Value[Route] = Value(Route.from_word, lambda route: route.word)
_NOTE = Value(_read_note, _write_note)
_NOTES: Value[tuple[Note, ...]] = Value(
    lambda text: tuple(map(_read_note, text.split(","))),
    lambda notes: ",".join(map(_write_note, notes)),
)
_HINT_PART: Value[HintPart] = _one_of("exact", "misplaced")
_ANSWER: Value[Answer] = _one_of("yes", "no", "unsure")

# Moving between screens
BACK = declare("back")  # Close the uppermost layer: a card, the notes or a screen.
LEAVE = declare("leave")  # Close the screen, with all that is open in it.
CLOSE = declare("close")  # Close the dialog.
CLOSE_CARD = declare("close-card")
DISMISS = declare("dismiss")  # Take down the banner.
DIALOG = declare("dialog", _ROUTE)  # Open a screen over those that are open.
BEGIN = declare("begin", _ROUTE)  # Open a screen in place of all that is open over the game.
PRACTICE = declare("practice")
LINK = declare("link", _TEXT)  # Follow a URL fragment.
LEVEL = declare("level", _LEVEL)
DAILY = declare("daily", _LEVEL)  # Today's code.
DAILY_PUZZLE = declare("daily-puzzle")  # Today's puzzle.
DAY = declare("day", _DAY)  # Show this day in the Today sheet.
OPEN_GAME = declare("open-game", _TEXT)  # By its address or id.

# The unfinished row. Slots count from 0, and played rows from 1.
SLOT = declare("slot", _FROM_0)
COLOUR = declare("colour", _PEG)
COPY_PEG = declare("copy-peg", _PEG)
COPY_ROW = declare("copy-row", _FROM_1)
MOVE = declare("move", _NUMBER)  # Move the selection left (-1) or right (1).
NUDGE = declare("nudge", _NUMBER)  # Move the selected peg left (-1) or right (1).
STEP_BACK = declare("step-back")
CLEAR = declare("clear")
PUT = declare("put", _FROM_0, _PEG)  # A peg is dragged to a slot.
REMOVE = declare("remove", _FROM_0)  # A peg is dragged off the row.
SWAP = declare("swap", _FROM_0, _FROM_0)
HOLD = declare("hold")
UNDO = declare("undo")
REDO = declare("redo")
CONFIRM = declare("confirm")

# Notes
NOTES = declare("notes")  # Open or close them.
NOTE = declare("note", _NOTE)
STROKE = declare("stroke", _NOTES)  # A drag over several cells.
CLEAR_NOTES = declare("clear-notes")

# The coach
TIP = declare("tip")
GO_ON = declare("go-on")
TURN = declare("turn", _NUMBER)  # Turn a page back (-1) or forward (1).
SHOW_ROW = declare("show-row")
USE_ROW = declare("use-row", _ROW)
NOTE_PAGE = declare("note-page")  # Put what the page found into the notes.
CODES = declare("codes")  # List the codes that still fit.
EXPLAIN = declare("explain", _FROM_1)  # A tap on a played row's hints.
WAY = declare("way")  # Show the reasoning from the rows to the code.
IN_SHORT = declare("in-short")  # Go from a page of a tip to the solution in short.
OPEN_LINE = declare("open-line", _FROM_1)  # Open a line of the solution in short into its pages.

# A game, its ending and its review
NEW_GAME = declare("new-game")
GIVE_UP = declare("give-up")
PUT_AWAY = declare("put-away")  # Delete a challenge or a puzzle.
SHARE = declare("share")
REVIEW = declare("review")
COACHS_GAME = declare("coachs-game")  # Show how the coach would have cracked the same code.
VERDICT = declare("verdict", _FROM_1)  # Open the review on this row.
NEXT_ROW = declare("next-row", _NUMBER)
REVIEW_CODES = declare("review-codes")
RETRY = declare("retry", _FROM_1)
DECLINE_LESSON = declare("decline-lesson")

# Questions. AGREE is the Yes button, which passes one of the others to the screen that asked.
AGREE = declare("agree")
AGREED_CONFIRM = declare("agreed-confirm")
AGREED_NEW_GAME = declare("agreed-new-game")
AGREED_GIVE_UP = declare("agreed-give-up")
AGREED_SHOW_ANSWER = declare("agreed-show-answer")  # Give up a daily puzzle.
AGREED_PUT_AWAY = declare("agreed-put-away")
AGREED_DELETE_CODE = declare("agreed-delete-code")  # A challenge that has no rows.
AGREED_CLEAR_STATS = declare("agreed-clear-stats")
AGREED_CLEAR_BOARD = declare("agreed-clear-board")

# Practice
UNFOLD = declare("unfold", _TEXT)  # Choose a chapter, or "endless".
EXERCISE = declare("exercise", _TEXT)  # Open the exercise with this id.
GO_ON_AFTER = declare("go-on-after", _TEXT)  # Open the first unsolved exercise after this one.
TRY_IT = declare("try-it")
ANSWER = declare("answer", _ANSWER)
AGAIN = declare("again")
MISTAKE = declare("mistake")  # Open a puzzle from the player's own games.
ENDLESS_LEVEL = declare("endless-level", _LEVEL)
DIFFICULTY = declare("difficulty", _NUMBER)
NEW_PUZZLE = declare("new-puzzle")
NEXT_PUZZLE = declare("next-puzzle")
SHEET = declare("sheet")
REASONING = declare("reasoning")  # Print the answers with or without their reasoning.
PRINT = declare("print")

# Own boards
GIVE = declare("give", _HINT_PART, _FROM_0)  # Set one of the two counts of the row's hint.
TYPE = declare("type", _FROM_0)  # A digit key, while the hint is being given.
UNTYPE = declare("untype")
TO_HINTS = declare("to-hints")  # The row is done, so digit keys now give its hint.
REMOVE_ROW = declare("remove-row")
CHOOSE_ROW = declare("choose-row")  # The next digit key names a row to correct.
FIX = declare("fix", _FROM_0)  # Accept one of the coach's corrections of a hint.
EXACT_ONLY = declare("exact-only")  # Take the hints to tell only the exact pegs.
ALLOW_REPEATS = declare("allow-repeats")
KNOW_CODE = declare("know-code")
ANEW = declare("anew")  # Empty the board.
NEW_BOARD = declare("new-board", _TEXT)  # Of this size.
OPEN_BOARD = declare("open-board", _TEXT)  # By its id.
FIND_BOARD = declare("find-board", _TEXT)  # List only the boards whose names have this text.
NAME_BOARD = declare("name-board", _TEXT)
PICK = declare("pick", _one_of("pegs", "colours", "repeats", "clues"), _NUMBER)
SYMBOL = declare("symbol", _PEG)  # Add it to the board's symbols, or take it away.
KEEP_ROWS = declare("keep-rows")  # Change the board's size, and keep its rows.

# Pasted riddles
FROM_CLIPBOARD = declare("from-clipboard")
PASTE_RIDDLE = declare("paste-riddle", _TEXT)
EDIT_RIDDLE = declare("edit-riddle", _TEXT)  # The field's whole text, as it is being typed in.
BY_HAND = declare("by-hand")  # Begin an empty board instead.

# Friends
ENTER_CODE = declare("enter-code", _TEXT)
DRAW_CODE = declare("draw-code")
CHALLENGE = declare("challenge")  # Send the game or the board.
SHOW_QR = declare("show-qr")
HAND_OVER = declare("hand-over")
SEND_AGAIN = declare("send-again", _TEXT)  # The challenge with this id.

# The other dialogs
PAGE = declare("page", _FROM_0)  # Turn a long list to this page.
MONTH = declare("month", _NUMBER)
DAILY_LEVEL = declare("daily-level", _LEVEL)
STEP_SIZE = declare("step-size", _one_of("pegs", "colours", "rows", "repeats"), _NUMBER)
PLAY_SIZE = declare("play-size")
SIZE_PUZZLES = declare("size-puzzles")
STATS_LEVEL = declare("stats-level", _LEVEL)
SETTING = declare("setting", Value(_read_choice, _write_choice))
CLEAR_STATS = declare("clear-stats")
EXPORT = declare("export")
IMPORT = declare("import")
SAVE_FILE = declare("save-file")
COPY_BACKUP = declare("copy-backup")
PASTE_BACKUP = declare("paste-backup")  # Read the clipboard.
IMPORT_TEXT = declare("import-text", _TEXT)
INSTALL = declare("install")

# What the page reports, though no control sends it
DRAFT = declare("draft", _ROW, _NUMBER)  # The row and the slot (or -1) from before Python started.
MISSED_INPUT = declare("missed-input", _one_of("early", "early-rest"))
COPIED = declare("copied")
OFFER_TEXT = declare("offer-text", _TEXT)  # The browser would neither share nor copy this text.
OFFER_BACKUP = declare("offer-backup", _TEXT)  # The browser would not save or copy this backup.
BACKUP_COPIED = declare("backup-copied")
PASTE_REFUSED = declare("paste-refused")

# After one of these is pressed by keyboard, the focus goes to the current row.
FILLING_THE_ROW = (COPY_ROW, COPY_PEG, USE_ROW, BEGIN, HAND_OVER)
# A tap on one of these before Python has started is carried out as soon as it has. None surprises:
# Confirm plays the row in view, and the others end nothing.
WAITING_FOR_PYTHON = (CONFIRM, DIALOG, DAILY)
