"""The review of a finished game."""

from math import log

from game.app.coach.pages import RowComment
from game.app.play.play import Play
from game.app.state import Coach, State
from game.app.words.language import Language
from game.app.words.phrases import standing
from game.rules import Hint, Row
from game.web.dom import Element
from game.web.views.pieces import draw_credits, draw_hint, draw_pegs


def draw(root: Element, state: State, say: Language) -> None:
    finished = state.play if state.play.over else None
    root["#review"].show(_draw_review, finished, state.coach, say)


def _draw_review(panel: Element, play: Play | None, coach: Coach, say: Language) -> None:
    review, history = coach.review, play.game.history if play else ()
    rows = review.rows[: coach.reviewed_rows] if review else ()
    whole = review if review and rows == review.rows else None
    panel.set(data_busy=whole is None)
    panel["h2"].write(say.say(standing(play)) if play else "")
    panel[".par"].write(say.say(review.par) if review else say("status.thinking"))
    for number, (item, comment) in enumerate(panel["ol"].repeat("comment", rows), start=1):
        item.show(_draw_played, number, *history[number - 1], coach.credits_in(number), say)
        item.show(_draw_comment, comment, rows[0].before, say)
    panel[".certain"].write(say.say(whole.certain) if whole else "")
    panel[".few"].write(say.say(whole.shortlist) if whole else "")
    for item, code in panel[".codes"].repeat("code", whole.last_codes if whole else ()):
        draw_pegs(item, code, say)
    panel[".aside"].write(say("review.tap" if rows else "review.empty") if whole else "")


def _draw_played(
    item: Element, number: int, pegs: Row, hint: Hint, credits: tuple[str, ...], say: Language
) -> None:
    item[".number"].write(number)
    draw_credits(draw_pegs(item[".pegs"], pegs, say), credits)
    draw_hint(item[".hint"], hint, len(pegs), say, row=number)
    item[".hint"].set(data_value=number, aria_pressed=str(bool(credits)).lower())


def _draw_comment(item: Element, comment: RowComment, all_codes: int, say: Language) -> None:
    def share(codes: int) -> str:
        # By logarithm, so that the last few codes can be seen beside a hundred thousand.
        return f"{log(codes) / log(all_codes):.1%}"

    item[".badge"].set(data_grade=comment.grade)
    item[".badge"].write(say.say(comment.badge))
    item[".bar"].style(before=share(comment.before), after=share(comment.after))
    item["p b"].write(say.say(comment.codes))
    item["p span"].write(say.say(*comment.remarks))
    item[".better"].set(hidden=not comment.better)
    if comment.better:
        item[".better > span"].write(say("review.better"))
        draw_pegs(item[".better .pegs"], comment.better, say)
