"""The list of all screens. Code opens a screen by its `Route`, so mypy finds a misspelt one."""

from enum import Enum


class Route(Enum):
    """A screen. The value says where its class is, inside the package `game.app.screens`.

    The class is not imported until the screen is first opened, which keeps the start quick.
    """

    GAME = "game.GameScreen"
    PUZZLE = "learning.puzzle.PuzzleScreen"
    DAILY_PUZZLE = "daily_puzzle.DailyPuzzleScreen"
    EXERCISE = "learning.exercise.ExerciseScreen"
    EXAMPLE = "learning.example.WorkedExample"
    REVIEW = "review.ReviewScreen"
    HINTS = "review.HintsExplained"
    COACHS_GAME = "coach_game.CoachsGame"
    RETRY = "retry.Retry"
    COMPOSE = "compose.Compose"
    LESSON = "learning.lesson.LessonScreen"
    BOARD = "own.board.BoardScreen"
    GUESSER = "own.guesser.Guesser"
    CORRECT = "own.mending.Correction"
    REAL_CODE = "own.mending.RealCode"
    RIDDLE = "own.riddle.RiddleScreen"
    HANDOUT = "own.handout.Handout"
    BOARDS = "own.dialogs.Boards"
    BOARD_SIZE = "own.dialogs.BoardSize"
    BOARD_QR = "own.dialogs.BoardPoster"
    PRACTICE = "learning.practice.Practice"
    SHEET = "learning.sheet.Sheet"
    LEVELS = "dialogs.menu.Menu"
    TODAY = "dialogs.today.Today"
    CALENDAR = "dialogs.calendar.Calendar"
    SIZE = "dialogs.sizes.SizeForm"
    UNFINISHED = "dialogs.menu.Unfinished"
    FRIENDS = "dialogs.friends.Friends"
    COMPOSED = "dialogs.friends.CodeSet"
    QR = "dialogs.friends.Poster"
    STATS = "dialogs.progress.ProgressPage"
    FIGURES = "dialogs.figures.Figures"
    HELP = "dialogs.help.Help"
    SETTINGS = "dialogs.settings.SettingsForm"
    KEEP = "dialogs.keeping.StepsToKeep"
    BACKUP = "dialogs.keeping.BackupReady"
    PASTE = "dialogs.keeping.PasteBackup"
    ASK = "dialogs.small.Question"
    COPY = "dialogs.small.TextToCopy"

    @property
    def word(self) -> str:
        """The screen's name in the markup and the browser's history: "board-qr" for BOARD_QR."""
        return self.name.lower().replace("_", "-")

    @staticmethod
    def from_word(word: str) -> "Route":
        """Raises KeyError if there is no such screen."""
        return Route[word.upper().replace("-", "_")]
