"""The review of a finished game."""

from game.app.coach.pages import ReviewPage, RowComment
from game.app.words.language import Message, message
from game.app.words.phrases import level_name
from game.rules import History, Level
from game.solver.review.grades import Grade
from game.solver.review.luck import Luck
from game.solver.review.whole_game import RowReview, review
from game.steps import Steps


def review_page(level: Level, history: History) -> Steps[ReviewPage]:
    rows, certain_after, last_few, par = yield from review(level, history)
    comments = tuple(
        _comment(row, number, rows_left=level.rows - number, won=hint.exact == level.pegs)
        for number, (row, (_, hint)) in enumerate(zip(rows, history, strict=True), start=1)
    )
    par_key = "review.perfect" if par and par.proved else "review.par"
    return ReviewPage(
        par=message(par_key, rows=par.rows, level=level_name(level)) if par else None,
        rows=comments,
        certain=message("review.certain", row=certain_after) if certain_after else None,
        shortlist=last_few and message("review.few", row=last_few.after_row, n=len(last_few.codes)),
        last_codes=last_few.codes if last_few else (),
    )


def _comment(row: RowReview, number: int, rows_left: int, won: bool) -> RowComment:
    count = "review.known" if row.before == 1 else "review.count"
    remarks = [_skill(row, rows_left)]
    if won and row.before > 1:
        remarks.insert(0, message("remark.hit" if row.luck is Luck.LUCKY else "remark.won"))
    if row.good_probe and number > 1:
        remarks.append(message("remark.probe"))
    if row.luck is not Luck.EVEN and not won:
        remarks.append(message(f"remark.{row.luck.value}"))
    return RowComment(
        row.before,
        row.after,
        row.grade.value,
        message(f"grade.{_badge(row, number)}"),
        message(count, before=row.before, n=row.after),
        tuple(remarks),
        row.better,
    )


def _badge(row: RowReview, number: int) -> str:
    if row.grade is Grade.BEST:
        return "opening" if number == 1 else "best"
    if row.good_probe:
        return "probe"
    return "wasted" if row.wasted else row.grade.value


def _skill(row: RowReview, rows_left: int) -> Message:
    if row.grade is Grade.STRONG and row.proved:
        return message("remark.equal")
    if row.better is None:
        return message(f"remark.{row.grade.value}")
    if not rows_left:
        return message("remark.final")
    if row.wasted:
        return message("remark.wasted")
    if row.rows_lost < 0.01:
        return message("remark.close")
    if row.rows_lost >= rows_left:  # Such a figure is the penalty for a lost game, not rows.
        return message("remark.risky")
    return message("remark.lost" if row.proved else "remark.estimate", rows=row.rows_lost)
