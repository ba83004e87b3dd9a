"""The screens. Each is imported when it is first opened, and they know each other only by name."""

from importlib import import_module

from game.app.shell.screen import Screen

SCREENS = {
    "game": "game.GameScreen",
    "puzzle": "learning.puzzle.PuzzleScreen",
    "exercise": "learning.exercise.ExerciseScreen",
    "example": "learning.example.WorkedExample",
    "review": "review.ReviewScreen",
    "hints": "review.HintsExplained",
    "retry": "retry.Retry",
    "compose": "compose.Compose",
    "lesson": "learning.lesson.LessonScreen",
    "board": "own.board.BoardScreen",
    "guesser": "own.guesser.Guesser",
    "correct": "own.mending.Correction",
    "real-code": "own.mending.RealCode",
    "boards": "own.dialogs.Boards",
    "board-size": "own.dialogs.BoardSize",
    "board-qr": "own.dialogs.BoardPoster",
    "practice": "learning.practice.Practice",
    "sheet": "learning.sheet.Sheet",
    "levels": "dialogs.menu.Menu",
    "calendar": "dialogs.calendar.Calendar",
    "size": "dialogs.sizes.SizeForm",
    "unfinished": "dialogs.menu.Unfinished",
    "friends": "dialogs.friends.Friends",
    "composed": "dialogs.friends.CodeSet",
    "qr": "dialogs.friends.Poster",
    "stats": "dialogs.stats.Stats",
    "help": "dialogs.help.Help",
    "settings": "dialogs.settings.SettingsForm",
    "file-ready": "dialogs.settings.FileReady",
    "ask": "dialogs.small.Question",
    "copy": "dialogs.small.TextToCopy",
}


def screen_named(name: str) -> type[Screen]:
    module, _, class_name = SCREENS[name].rpartition(".")
    screen: type[Screen] = getattr(import_module(f"{__name__}.{module}"), class_name)
    return screen
