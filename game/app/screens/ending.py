"""The end of a game: its story, the coach's game beside it, any news, and one next step.

The ending is drawn at once, and its figures follow as they are worked out. Nothing here is
imported until a game has ended.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.app import actions as act
from game.app.days import dailies
from game.app.desk.drawing import Overlay
from game.app.frame.board import Duel, Ending
from game.app.frame.controls import Button
from game.app.kinds.challenge import against_friend
from game.app.kinds.daily import day_of
from game.app.playing.play import Play, Score
from game.app.shell.effects import apart
from game.app.shell.screen import App, Job, Update
from game.app.text.language import Message, message
from game.steps import Steps, finish

if TYPE_CHECKING:
    from game.app.progress.story import Story
    from game.app.screens.standing import Standing


class Findings(NamedTuple):
    """What has been worked out about a finished game, in this order."""

    story: "Story | None" = None
    standing: "Standing | None" = None
    next_step: Button | None = None
    edition: int | None = None  # The `Shared.edition` of the next step, once that is chosen.


def job(play: Play, found: Findings, app: App, then: Callable[[Findings], Update]) -> Job | None:
    """Return the next piece of slow work. All but the story is done again if the results change."""
    edition = app.shared.edition
    if not found.story:
        return Job(play.id, partial(_story_of, play), lambda story: then(Findings(story)))

    from game.app.screens.standing import Standing, next_step, standing_of

    def counted(standing: Standing) -> Update:
        screen, effects = apart(then(found._replace(standing=standing)))
        return screen, effects, standing.streak.told(app) if play.kind.is_daily else ()

    def chosen(step: Button | None) -> Update:
        return then(found._replace(next_step=step, edition=edition))

    if not found.standing or found.standing.edition != edition:
        return Job((play.id, edition), partial(standing_of, play, found.story, app), counted)
    if found.edition != edition:
        choose = partial(next_step, play, found.story, found.standing, app)
        return Job((play.id, edition, "next"), choose, chosen)
    return None


def _story_of(play: Play) -> "Steps[Story]":
    yield
    import game.app.coach.review  # noqa: F401 - The larger half, so that neither step is long.

    yield
    from game.app.progress.story import story_of

    yield
    return (yield from story_of(play))


def marks(play: Play, found: Findings) -> tuple[str, ...]:
    """Return the review's marks now. Sharing must start during the tap, so it cannot wait."""
    return (found.story or finish(_story_of(play))).review.marks


def overlay(play: Play, found: Findings) -> Overlay:
    """Return what stands beside the rows. A loss gets no marks until the player asks for them."""
    if not (story := found.story):
        return Overlay(left=())
    return Overlay(grades=story.review.marks if play.game.won else (), left=story.left)


def card(play: Play, found: Findings, app: App) -> Ending:
    story, standing, is_daily = found.story, found.standing, play.kind.is_daily
    streak = standing.streak if standing and is_daily else None
    coachs = story and Score(len(story.coachs.rows) if story.coachs.won else None)
    news, turn = standing and standing.news, standing and standing.turn
    has_free_line = standing and not (news or turn)
    return Ending(
        _heading(play, story),
        story and story.sentence,
        news,
        dailies.week_of(app.store, day_of(play)) if is_daily else (),
        streak and streak.lead,
        dailies.afterword(app, streak and streak.detail) if is_daily else against_friend(play),
        (found.next_step,) if found.next_step else (),
        streak=streak.days if streak else None,
        duel=Duel(play.score, coachs, is_won=bool(story and story.beats_the_coach)),
        aside=message("ending.helped") if play.assisted and has_free_line else None,
        turn=turn,
    )


def buttons(play: Play, onward: Button) -> tuple[Button, ...]:
    """Make the ending's buttons. Share is the main one after a daily or a friend's challenge."""
    review = (Button(message("page.review"), act.REVIEW()),) if play.rows_played else ()
    share = Button(message("page.share"), act.SHARE())
    other, main = (share, onward) if play.kind.one_per_level or play.is_mine else (onward, share)
    return *review, other, main._replace(look="primary")


def _heading(play: Play, story: "Story | None") -> Message:
    if play.game.won:
        return message("ending.won")
    return message("ending.close" if story and story.was_close else "result.lost")
