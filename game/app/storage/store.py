"""The store: reading and writing games, boards and settings, each under its own key.

An unfinished game is under "game:ADDRESS", and a finished one, called a result, is under
"result:ID". Since each has its own key, a tap reads and writes the same few keys however many games
are stored, and two tabs never overwrite each other's results.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any, Literal, TypeVar, cast

from game.app.kinds import is_worth_keeping, kind_of
from game.app.kinds.challenge import CHALLENGE
from game.app.kinds.daily import is_day, is_in_time
from game.app.playing.boards import OwnBoard
from game.app.playing.play import Kind, Play
from game.app.playing.sizes import Size, find_level
from game.app.playing.stats import Result
from game.app.storage import preferences
from game.app.storage.boards import BOARD, turns_text
from game.app.storage.cleared import CLEARED, Cleared, marks_of
from game.app.storage.glance import board_level_in, is_won_in_time, plain_win, used_ms_in
from game.app.storage.habit import HABIT, Habit
from game.app.storage.records import Format, parse
from game.app.storage.safe_storage import DAMAGED, PREFIX, SafeStorage, Storage
from game.app.storage.saves import SAVE
from game.app.storage.settings import Settings
from game.app.storage.traces import TRACE, Trace
from game.app.text.errors import TooNew, Unreadable
from game.rules import LEVELS, History, Level
from game.steps import Steps, map_in_steps

SETTINGS, CURRENT, OWN, GAME, RESULT = "settings", "current", "own", "game:", "result:"
WELCOME, BOOKMARK, TRACES, CLEARED_GAMES = "welcome", "course", "trace:", "cleared"
DAILIES, SHOWN, KEEPING = "dailies", "shown", "keeping"

Welcome = Literal["offer", "legend"]
T = TypeVar("T")


def holds_games(storage_key: str) -> bool:
    """Whether a change to this key of localStorage may have changed a game or the statistics."""
    return storage_key.startswith((PREFIX + GAME, PREFIX + RESULT, PREFIX + TRACES))


def _is_challenge(game_id: str) -> bool:
    return kind_of(game_id) is CHALLENGE


def _level_named(name: str) -> Level | None:
    with suppress(ValueError):  # No size, or digits too many for `int`.
        return find_level(name)
    return None


class Store:
    """`storage` is shared by all tabs. `of_this_tab` is the tab's own, and survives a reload."""

    def __init__(self, storage: Storage, of_this_tab: Storage | None = None) -> None:
        self.storage = SafeStorage(storage)
        self._tab = SafeStorage({} if of_this_tab is None else of_this_tab)
        self._has_reserve = False
        self._summaries: dict[str, Result] = {}  # By the text of the save and its trace.
        # The last text and value for each prefix of a key, as every tap reads the same few keys.
        self._last_read: dict[str, tuple[str, Any]] = {}

    def settings(self) -> Settings | None:
        return self._load(SETTINGS, preferences.SETTINGS)

    def save_settings(self, settings: Settings) -> None:
        self.storage.write(SETTINGS, preferences.SETTINGS.text(settings))

    def last_address(self) -> str | None:
        """Return the address of the game that this tab last showed, or else that any tab did."""
        return self._tab.read(CURRENT) or self._load(CURRENT, preferences.LAST_ADDRESS)

    def last_own_game(self) -> Play | None:
        """Return the ordinary game that was last on the board."""
        address = self._tab.read(OWN) or self._load(OWN, preferences.LAST_ADDRESS)
        return self.find(address) if address else None

    def save_last_address(
        self, address: str, is_own: bool = False, for_new_tabs: bool = True
    ) -> None:
        for key in (CURRENT, OWN) if is_own else (CURRENT,):
            if for_new_tabs and self._load(key, preferences.LAST_ADDRESS) != address:
                self.storage.write(key, preferences.LAST_ADDRESS.text(address))
            self._tab.write(key, address)

    def note_shown(self, play: Play, today: date) -> None:
        self._tab.write(SHOWN, f"{today} {play.id}")

    def was_shown(self, play: Play, day: date) -> bool:
        """Whether this tab last showed this game, and opened or changed it on that day."""
        return self._tab.read(SHOWN) == f"{day} {play.id}"

    def habit(self) -> Habit:
        return self._load(DAILIES, HABIT) or Habit()

    def save_habit(self, habit: Habit) -> None:
        self.storage.write(DAILIES, HABIT.text(habit))

    def bookmark(self) -> str:
        """Return the id of the course's exercise that was last opened, or an empty string."""
        return self._load(BOOKMARK, preferences.LAST_ADDRESS) or ""

    def save_bookmark(self, game_id: str) -> None:
        self.storage.write(BOOKMARK, preferences.LAST_ADDRESS.text(game_id))

    def welcome(self) -> Welcome | None:
        """Return what to show a newcomer: the "offer" of a lesson, or just the "legend" of hints.

        None for a player who has ended a game, or who had stored games before the first welcome.
        """
        offers_lesson = self._load(WELCOME, preferences.WELCOME)
        if offers_lesson is None and (self.last_address() or self.addresses()):
            return None
        stage: Welcome = "legend" if offers_lesson is False else "offer"
        welcome = None if self.games_ended() else stage
        self.save_welcome(welcome)
        return welcome

    def save_welcome(self, welcome: str | None) -> None:
        self.storage.write(WELCOME, welcome and preferences.WELCOME.text(welcome == "offer"))

    def has_offered(self) -> bool:
        """Whether the one offer to keep the games, or to bring them over, has been made."""
        return bool(self._load(KEEPING, preferences.KEEPING))

    def note_offer(self) -> None:
        self.storage.write(KEEPING, preferences.KEEPING.text(True))

    def board(self, board_id: str) -> OwnBoard | None:
        return self._load(board_id, BOARD, lambda board: board.id == board_id)

    def board_ids(self) -> list[str]:
        return self.storage.keys("board:", "guesser:")

    def boards(self) -> Steps[list[OwnBoard]]:
        """Return the own boards that are not empty, with the most recently used first."""
        boards = yield from map_in_steps(self.board, self.board_ids())
        return sorted((b for b in boards if b and not b.untouched), key=lambda b: -b.used_ms)

    def latest_board(
        self, suits: Callable[[Level], bool], history: History | None = None
    ) -> OwnBoard | None:
        """Return the last used board whose level suits, and that has just these rows, if given.

        A glance at the stored texts rules the others out, since loading them all would be slow.
        """
        rows = turns_text(history or ())
        texts = {key: self.storage.read(key) or "" for key in self.board_ids()}
        for key in sorted(texts, key=lambda key: -used_ms_in(texts[key])):
            level = board_level_in(texts[key])
            own = self.board(key) if rows in texts[key] and (not level or suits(level)) else None
            if own and not own.untouched and suits(own.level) and history in (None, own.history):
                return own
        return None

    def save_board(self, board: OwnBoard) -> None:
        self.storage.write(board.id, None if board.untouched else BOARD.text(board))

    def find(self, address: str) -> Play | None:
        """Return the game at an address, or a finished game by its id."""
        play = self._saved(address)
        return self.result(play.id if play else address) or play

    def _saved(self, address: str) -> Play | None:
        return self._traced(self._load(GAME + address, SAVE, lambda play: play.address == address))

    def result(self, game_id: str) -> Play | None:
        """Return the finished game with this id."""
        play = self._load(RESULT + game_id, SAVE, lambda play: play.id == game_id and play.over)
        return self._traced(play)

    def has_result(self, game_id: str) -> bool:
        """Whether a result is stored under this id. It is quick, as the game is not loaded."""
        return self.storage.read(RESULT + game_id) is not None

    def trace(self, game_id: str) -> Trace:
        """Return what is remembered of a game's code. The trace is empty if nothing is."""
        found = self._load(TRACES + game_id, TRACE, lambda trace: trace.id == game_id)
        return found or Trace(game_id)

    def all_traces(self) -> Steps[list[Trace]]:
        game_ids = [key.removeprefix(TRACES) for key in self.storage.keys(TRACES)]
        traces = yield from map_in_steps(self.trace, game_ids)
        return [trace for trace in traces if any(trace[1:])]

    def texts_for_trace(self, trace: Trace) -> dict[str, str]:
        """Return the keys and texts to write for a trace. None are needed if it adds nothing."""
        known = self.trace(trace.id)
        if (joined := known.joined(trace)) == known:
            return {}
        return {TRACES + trace.id: TRACE.text(joined)}

    def save_trace(self, trace: Trace) -> None:
        for key, text in self.texts_for_trace(trace).items():
            self.storage.write_urgently(key, text)

    def _traced(self, play: Play | None) -> Play | None:
        return self.trace(play.id).on(play) if play else None

    def has_lost_rows(self, play: Play) -> bool:
        """Whether rows were played in this game, here or in another tab, that were never saved."""
        return not play.over and self.trace(play.id).rows > play.tries

    def save(self, play: Play) -> None:
        """Save a game that has changed. Once it has a result, only answers can be added to that."""
        if play.over and (result := self.result(play.id)):
            if (answered := result.with_answers(*play.answers)) != result:
                self.storage.write(RESULT + play.id, SAVE.text(answered))
            return
        if play.over and self.trace(play.id).seen:  # It has ended before, in another tab.
            play = play._replace(assisted=True)
        if not self._write(play):
            if not play.kind.is_practice:
                self.save_trace(Trace.of_unsaved(play))
        elif not self._has_reserve:
            self.storage.fill_reserve()
            self._has_reserve = True

    def _write(self, play: Play) -> bool:
        """Return False if the game could only be held in memory."""
        text = SAVE.text(play)
        self._last_read[GAME[:-1]] = text, play
        if play.over:
            if not self.storage.write(RESULT + play.id, text):
                # Wait for the result. A finished game without one would never be counted.
                self.storage.hold(GAME + play.address, text)
                return False
            if play.address == play.id:  # `find` reads the result, so no copy is needed.
                return self.storage.write(GAME + play.address, None)
        return self.storage.write(GAME + play.address, text)

    def texts_for(self, play: Play) -> dict[str, str | None]:
        """Return the keys and texts to write for an imported game. None removes a key."""
        if not play.over:
            return {GAME + play.address: SAVE.text(play)}
        going = self._saved(play.address)
        texts: dict[str, str | None] = {RESULT + play.id: SAVE.text(play)}
        if going and going.id == play.id:
            texts[GAME + play.address] = SAVE.text(play) if play.kind.one_per_level else None
        return texts

    def discard(self, play: Play) -> None:
        """Delete an unfinished game. If it had rows, it counts as helped when opened again."""
        self.storage.write(GAME + play.address, None)
        if not play.kind.is_practice:
            self.save_trace(Trace(play.id, play.is_mine, play.assisted or play.rows_played > 0))

    def addresses(self) -> list[str]:
        return [key.removeprefix(GAME) for key in self.storage.keys(GAME)]

    def unfinished(self, is_wanted: Callable[[Kind], bool] = lambda _: True) -> Steps[list[Play]]:
        """Return the unfinished games of the kinds that are wanted.

        A daily with help and an empty board is among them, so that a backup has that help.
        """
        addresses = [address for address in self.addresses() if is_wanted(kind_of(address))]
        plays = yield from map_in_steps(self.find, addresses)
        going = (play for play in plays if play and not play.over)
        return [play for play in going if play.assisted or is_worth_keeping(play)]

    def unreadable(self, result_ids: Iterable[str]) -> dict[str, str]:
        """Return, by key, the text that was set aside as damaged and that of these results."""
        keys = [*(RESULT + game_id for game_id in result_ids), *self.storage.keys(DAMAGED)]
        return {key: text for key in keys if (text := self.storage.read(key)) is not None}

    def result_ids(self, level: Level | None = None) -> list[str]:
        prefix = f"{RESULT}{level.name}." if level else RESULT
        return [key.removeprefix(RESULT) for key in self.storage.keys(prefix)]

    def games_ended(self) -> int:
        """Count the finished games on all levels. Puzzles and guests' games are left out."""
        game_ids = [game_id for game_id in self.result_ids() if not kind_of(game_id).is_puzzle]
        challenges = filter(None, map(self.summary, filter(_is_challenge, game_ids)))
        return len(game_ids) - sum(result.group == "guest" for result in challenges)

    def days_cracked(self) -> Steps[set[date]]:
        """Return the days that have a daily which was cracked in time."""
        days = set[str]()
        for game_id in self.result_ids():
            yield
            day = game_id.rpartition(".")[2]
            is_new = kind_of(game_id).is_daily and day not in days
            if is_new and is_day(day) and self._is_won_in_time(game_id):
                days.add(day)
        return set(map(date.fromisoformat, days))

    def _is_won_in_time(self, game_id: str) -> bool:
        if is_won_in_time(self.storage.read(RESULT + game_id) or ""):
            return True
        return (result := self.summary(game_id)) is not None and result.won and not result.is_late

    def answered_codes(self) -> Steps[list[Play]]:
        """Return the codes that the player has set and friends have answered, the newest first."""
        keys = (key for key in self.storage.keys(GAME, RESULT) if f".{CHALLENGE.name}." in key)
        plays = yield from map_in_steps(self.find, sorted({key.partition(":")[2] for key in keys}))
        answered = (play for play in plays if play and play.is_mine and play.answers)
        return sorted(answered, key=lambda play: -play.added_ms)

    def own_sizes(self) -> list[Level]:
        """Return the sizes, other than the four levels, on which a game has been finished."""
        names = {game_id.partition(".")[0] for game_id in self.result_ids()}
        return sorted(set(filter(None, map(_level_named, names - LEVELS.keys()))), key=Size.of)

    def summary(self, game_id: str) -> Result | None:
        """Return what the statistics need of a result. It is cached, since loading is slow."""
        text = "".join(self.storage.read(key + game_id) or "" for key in (RESULT, TRACES))
        if text not in self._summaries and (play := self.result(game_id)):
            self._summaries[text] = Result.of(play)
        return self._summaries.get(text)

    def summaries(self, level: Level | None = None) -> Steps[list[Result]]:
        """Return the summaries of one level's results, or of those on all levels and sizes."""
        # To list the keys is slow with thousands of games, so each listing is a step of its own.
        results, traced = [], set(self.storage.keys(TRACES))
        yield
        for game_id in self.result_ids(level):
            yield
            if its_level := level or _level_named(game_id.partition(".")[0]):
                text = self.storage.read(RESULT + game_id) or ""
                known = self._summaries.get(text) or plain_win(its_level, game_id, text)
                results.append(
                    known if known and TRACES + game_id not in traced else self.summary(game_id)
                )
        return list(filter(None, results))

    def cleared(self) -> Cleared:
        return self._load(CLEARED_GAMES, CLEARED) or Cleared()

    def clear_results(self, today: date) -> Steps[None]:
        """Delete the finished games, except those of practice.

        Dailies that are still in time, and each level's last game, stay on their boards as
        finished, but are no longer counted.
        """
        results, marks = [], set[str]()
        for game_id in self.result_ids():
            play = self.result(game_id)  # None if it is damaged or too new. Those are kept.
            if play and not play.kind.is_practice:
                results.append(play)
                marks.update(marks_of(play))
            yield
        # Remember them before any is deleted, in case the tab is closed halfway.
        self.storage.write(CLEARED_GAMES, CLEARED.text(self.cleared().adding(marks)))
        for play in results:
            saved = self._load(GAME + play.address, SAVE)
            stays_over = is_in_time(play, today) or (saved and saved.id == play.id)
            self.storage.write(RESULT + play.id, None)  # First, to make room for the rest.
            if stays_over:
                self.storage.write(GAME + play.address, SAVE.text(play))
            if not play.kind.one_per_level:
                self.save_trace(Trace(play.id, play.is_mine, seen=True))
            yield
        self._summaries.clear()

    def _load(
        self, key: str, form: Format[T], belongs: Callable[[T], bool] = lambda _: True
    ) -> T | None:
        """Read the value under a key. A damaged one is set aside, and repaired if possible.

        `belongs` says whether a value is the right one for this key. One that is not counts as
        damaged. A value from a later release is left alone, and None is returned.
        """
        text, value = self.storage.read(key), None
        if text is None:
            return None
        try:
            last_text, decoded = self._last_read.get(sort := key.partition(":")[0], ("", None))
            if decoded is None or last_text != text:
                decoded = form.decode(value := parse(text, form.version))
                self._last_read[sort] = text, decoded
            if belongs(decoded):
                return cast(T, decoded)
        except TooNew:
            self.storage.protect(key)
            return None
        except Unreadable:
            pass
        sound = form.salvage(value)
        if sound is not None and belongs(sound):
            self.storage.set_aside(key, text, form.text(sound))
            return sound
        self.storage.set_aside(key, text, None)
        return None
