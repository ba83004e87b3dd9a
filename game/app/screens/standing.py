"""What a finished game means among the player's others: its news, and what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app import actions as act
from game.app.commands import Command
from game.app.days import dailies
from game.app.days.streak import Streak, streak_of
from game.app.frame.controls import Button
from game.app.playing.play import Play
from game.app.playing.stats import GROUPS, Result, statistics
from game.app.playing.titles import level_name
from game.app.progress.archive import FEWEST_CLEAN_ROWS, archive_of, level_of
from game.app.progress.milestones import Reached, nearest, news_after
from game.app.progress.story import Story
from game.app.routes import Route
from game.app.shell.screen import App
from game.app.text.language import Message, message
from game.rules import LEVELS
from game.steps import Steps

# Where a milestone is earned. The others are earned in any game, and lead to the progress page.
_WAYS_TO_MILESTONES: dict[str, Command] = {
    "puzzle": act.PRACTICE(),
    "hard": act.LEVEL(LEVELS["hard"]),
    "size": act.BEGIN(Route.SIZE),
    "three-stars": act.PRACTICE(),
    "extreme": act.LEVEL(LEVELS["extreme"]),
    "five-stars": act.PRACTICE(),
}


class Standing(NamedTuple):
    edition: int  # The `Shared.edition` that was counted.
    results: Sequence[Result]  # All of the player's, the oldest first.
    streak: Streak
    news: Message | None  # The one thing that is celebrated.
    turn: Button | None  # Leads to where a lost game could have turned, if the next step does not.


def standing_of(play: Play, story: Story, app: App) -> Steps[Standing]:
    archive = archive_of(app.store)
    streak = yield from streak_of(app)
    results = yield from archive.results(app.now.ms)
    yield
    milestones = yield from news_after(play, results, archive)
    yield
    news = milestones or _feat(play, story, results, app)
    turn = _lesson(play, story) if not play.game.won and _other_daily(play, app) else None
    return Standing(app.shared.edition, results, streak, news, turn)


def _feat(play: Play, story: Story, results: Sequence[Result], app: App) -> Message | None:
    """Name the rarest feat of an unaided win."""
    if play.assisted or not play.game.won:
        return None
    name = play.level.name
    games = [each for each in results if each.group == "own" and level_of(each) == name]
    wins = [game for game in games if game.won]
    as_quick = [game.id for game in wins if game.rows <= play.rows_played]
    if as_quick == [play.id] and wins[0].id != play.id:
        return message("result.record", level=level_name(play.level))
    if story.beats_the_coach:
        return message("ending.beat-coach")
    if not story.review.lesson and play.rows_played >= FEWEST_CLEAN_ROWS:
        return message("ending.clean")
    is_latest = bool(games) and games[-1].id == play.id
    in_a_row = statistics(games, "own", app.now.ms).streak if is_latest else 0
    return (
        message("result.wins", n=in_a_row, level=level_name(play.level)) if in_a_row > 1 else None
    )


def next_step(play: Play, story: Story, standing: Standing, app: App) -> Steps[Button | None]:
    """Choose the one next step: the other daily, the game's lesson or the nearest milestone."""
    lesson, days = _lesson(play, story), standing.streak.days
    if play.is_mine:  # The dailies and the milestones are the owner's, not the guest's.
        return lesson
    if other := _other_daily(play, app):
        return other
    if lesson and not play.game.won:
        return lesson
    daily = dailies.next_daily(app, play.level, days)
    if daily and days and _is_first_today(standing.results, app):
        return daily  # The streak depends on it. To say so after every game would be nagging.
    is_first_game = sum(each.group in GROUPS for each in standing.results) == 1
    if lesson and "mistake" in story.review.marks and not is_first_game:
        return lesson
    goal = yield from nearest(standing.results, archive_of(app.store))
    return _towards(goal, play, app) if goal else lesson or daily


def _other_daily(play: Play, app: App) -> Button | None:
    return dailies.next_daily(app, play.level) if play.kind.is_daily else None


def _is_first_today(results: Sequence[Result], app: App) -> bool:
    """Whether the result before the latest, if there is one, is from an earlier day."""
    return all(app.world.date_of(each.ended_ms) < app.now.today for each in results[-2:-1])


def _lesson(play: Play, story: Story) -> Button | None:
    """Offer the review at the weakest row. If the rows ran out, it could have turned there."""
    if not (lesson := story.review.lesson):
        return None
    key = "ending.look-at" if play.gave_up else "ending.turn"
    label = lesson.sentence if play.game.won else message(key, row=lesson.row)
    return Button(label, act.VERDICT(lesson.row), "tinted", "right")


def _towards(goal: Reached, play: Play, app: App) -> Button:
    name, key = goal.milestone.name, "milestone.next-to-go" if goal.by else "milestone.next"
    label = message(key, title=goal.milestone.title, n=goal.to_go)
    code = dailies.offer_of_code(app, play.level) if name == "daily" else None
    command = code.command if code else _WAYS_TO_MILESTONES.get(name, act.BEGIN(Route.STATS))
    return Button(label, command, "tinted", "right")
