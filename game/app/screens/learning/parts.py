"""What puzzles, exercises and worked examples have in common."""

from game.app import actions as act
from game.app.frame.board import Ending
from game.app.frame.controls import Button, Line
from game.app.playing.editor import Editor
from game.app.playing.play import Play
from game.app.practice.course import course, is_finished, solved_in
from game.app.shell.effects import Effects, Save, Say
from game.app.shell.screen import App
from game.app.text.language import Message, message

TO_THE_LIST = Button(message("practice.list"), act.LEAVE(), "icon", "tiles")
GIVE_UP = Button(message("menu.give-up"), act.GIVE_UP(), is_irreversible=True)


def recorded(app: App, play: Play) -> Effects:
    """Mark an example or exercise as done, by storing its puzzle as if the code had been found."""
    solved = play._replace(editor=Editor.holding(play.game.secret)).confirm(app.now.ms)
    return () if app.store.result(play.id) else (Save(solved),)


def introduction(title: Message, task: Line) -> Effects:
    """Tell a screen reader what has opened, and what to do."""
    return Say(message("panel.title", title=title)), Say(task.lead, task.detail)


def solved_ending(
    app: App,
    play: Play,
    heading: Message,
    remark: Message | None = None,
    news: Message | None = None,
) -> Ending:
    record = news or (message("puzzle.finished") if _ends_chapter(app, play) else None)
    again = Button(message("puzzle.again"), act.AGAIN())
    return Ending(heading, remark, record=record, next_steps=(again,))


def shown_ending() -> Ending:
    """Make the ending for an answer that the coach gave away.

    It does not offer to play again, since that would prove nothing so soon.
    """
    return Ending(message("puzzle.shown"), message("puzzle.shown.text"))


def next_button(app: App, play: Play) -> Button:
    label = message("puzzle.next-chapter" if _ends_chapter(app, play) else "puzzle.next")
    return Button(label, act.NEXT_PUZZLE(), look="primary", is_irreversible=True)


def _ends_chapter(app: App, play: Play) -> bool:
    """Whether this puzzle is in the course, and its whole chapter is solved."""
    exercise = course().get(play.id)
    return exercise is not None and is_finished(exercise.chapter, solved_in(app.store))
