"""The daily puzzle: its book, its sequence, its links and its result."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import product
from operator import eq
from pathlib import Path

import pytest

from game.app.kinds.daily_puzzle import WEEKS, daily_puzzle, page_of, puzzle_id, stars_on
from game.app.kinds.links import read_link
from game.app.kinds.puzzle_book import PAGES
from game.app.kinds.short_codes import read_short_code, short_code
from game.app.playing.clock import FIRST_DAY
from game.app.playing.notation import letters_of
from tests.app.days.living import crack, day, lose, on, streak_in, wrong_answer
from tests.app.driver import FussyStorage, Tab
from tests.games import game_in
from tests.pegs import pegs

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST_ROUND = [FIRST_DAY + timedelta(later) for later in range(len(PAGES))]


@cache
def all_codes(level):
    codes = map("".join, product(letters_of(level.palette), repeat=level.pegs))
    return [code for code in codes if max(map(code.count, code)) <= level.max_repeats]


def fitting(codes, row, hint):
    """By the rules as they are written, and with none of the solver's tables."""
    counts = Counter(row).items()
    codes = [code for code in codes if sum(map(eq, code, row)) == hint.exact]
    return [code for code in codes if sum(min(code.count(c), n) for c, n in counts) == sum(hint)]


def test_exactly_one_code_fits_every_puzzle_of_the_book():
    assert sorted(map(page_of, FIRST_ROUND)) == list(range(7 * WEEKS))
    for game in (daily_puzzle(each).game for each in FIRST_ROUND):
        codes = all_codes(game.level)
        for row, hint in game.history:
            codes = fitting(codes, letters_of(row), hint)
        assert (codes, game.won, game.lost) == ([letters_of(game.secret)], False, False)


def test_the_stars_rise_through_the_week_and_one_day_is_a_lock():
    assert [stars_on(day(later)) for later in range(-2, 5)] == [1, 2, 2, 3, 3, 4, 5]
    for each in FIRST_ROUND:
        puzzle, stars = daily_puzzle(each), int(PAGES[page_of(each)][0])
        assert (puzzle.id, stars) == (puzzle_id(each), stars_on(each))
        assert puzzle.level.has_digits == (each.weekday() == 2)


def test_the_book_never_changes():
    assert sha256("\n".join(PAGES).encode()).hexdigest()[:16] == "29ad5b6042daee74"


def test_pinned_days_with_their_links_and_short_codes():
    for line in (SAMPLES / "daily-puzzles-1.txt").read_text().splitlines():
        iso, link, short, size, *rows = line.split()
        its_day = date.fromisoformat(iso)
        play = Tab(today=its_day).do("link", link).on_board
        assert (play.tag, play.level.name) == (iso, size)
        assert (play.game.secret, *play.game.rows) == tuple(map(pegs, rows))
        assert read_short_code(short) == read_link(link)


def test_no_puzzle_comes_again_in_the_same_look_within_two_years():
    last_seen = {}
    for number in range(6 * 365):
        game = daily_puzzle(FIRST_DAY + timedelta(number)).game
        assert game not in last_seen or number - last_seen[game] > 2 * 365
        last_seen[game] = number


def test_links_name_a_day_as_for_the_code():
    assert [game_in(f"#daily=puzzle{end}").tag[5:] for end in ("", "-434", "-1", "-435")] == [
        *("03-10", "03-10", "01-01", "03-11")
    ]
    assert read_short_code(short_code("#daily=puzzle-434")) == read_link("#daily=puzzle-434")
    for end, cause in ("-436", "not out yet"), ("-0", "names no day"), ("-4 34", "damaged"):
        assert cause in Tab().do("link", f"#daily=puzzle{end}").banner


@pytest.mark.parametrize("its_day", [date(2025, 6, 1), date(2140, 2, 29), date(9999, 12, 31)])
def test_there_is_a_puzzle_whatever_the_clock_says(its_day):
    tab = Tab(today=its_day).do("daily-puzzle").win().reload().wait()
    assert (tab.banner, tab.board.ending.streak) == ("", 1)


def test_a_wrong_answer_shows_the_rows_it_does_not_fit_and_is_no_help():
    tab = Tab().do("daily-puzzle")
    wrong, level, given = wrong_answer(tab), tab.game.level, tab.game.history
    tab.play(wrong).do("confirm")
    assert [fit.fits for fit in tab.board.rows.fits] == [
        level.score(wrong, row) == hint for row, hint in given
    ]
    assert tab.line.startswith("Not that one. Your row does not fit row")
    assert tab.line in tab.spoken
    assert tab.reload().board.rows.fits == tab.board.rows.fits
    tab.do("copy-row", "2")
    assert (tab.board.rows.fits, tab.on_board.tries, tab.on_board.assisted) == ((), 1, False)
    for slot, peg in enumerate(tab.game.secret):
        tab.do("put", f"{slot} {peg.label}")
    assert tab.do("confirm").remark.startswith("In 2 tries, without help.")


@pytest.mark.parametrize("is_left", [False, True])
def test_a_backup_has_the_help_that_was_given_on_an_empty_board(is_left):
    tab, elsewhere = Tab().do("daily-puzzle").do("tip").wait(), Tab()
    elsewhere.restore((tab.do("level", "easy") if is_left else tab).export())
    assert elsewhere.do("daily-puzzle").on_board.assisted


def test_the_board_has_the_books_stars_at_once():
    tab = on({}, 4).do("daily-puzzle")
    assert (tab.board.stars, tab.session.busy) == (5, False)


@pytest.mark.parametrize(
    ("way", "level_of"),
    [
        (["dialog friends", "begin compose"], lambda top: top.desk.level),
        (["dialog friends", "draw-code"], lambda top: top.play.level),
    ],
)
def test_a_code_for_a_friend_has_the_players_level_and_not_the_puzzles_size(way, level_of):
    tab = Tab().do("level", "hard").do("daily-puzzle").do("dialog", "levels")
    for step in way:
        tab.do(*step.split())
    assert level_of(tab.top).name == "hard"


def test_an_answer_must_be_full():
    tab = Tab().do("daily-puzzle").play("1")
    assert (tab.line, tab.on_board.tries) == ("Fill every slot to give your answer.", 0)


def test_the_coachs_check_of_a_row_is_help():
    tab = Tab().do("daily-puzzle")
    assert "with some help" in tab.place(tab.game.secret).do("tip").do("confirm").remark


def test_the_share_gives_nothing_away_and_cannot_be_cut_into_another_link():
    tab = Tab().do("daily-puzzle")
    tab.play(wrong_answer(tab))
    for slot, peg in enumerate(tab.game.secret):
        tab.do("put", f"{slot} {peg.label}")
    heading, link = tab.do("confirm").do("share").shared_text.split("\n")
    assert heading == "Code Breaker · Daily puzzle #434 ★★☆☆☆ · solved in 2 tries"
    assert on({}, 5).do("link", link).on_board.id == tab.on_board.id
    for end in range(link.index("#"), len(link)):
        assert Tab().do("link", link[:end]).chip == "Medium"


def test_the_way_can_be_seen_afterwards_and_changes_no_result():
    tab = crack({}, 0, which="puzzle")
    result = tab.on_board
    assert tab.wait().do("open-line", "1").card
    assert (tab.reload().on_board, result.assisted) == (result, False)


def test_giving_up_shows_the_answer_for_good():
    tab = lose({}, 0, "puzzle").reload().do("daily-puzzle").wait()
    assert (tab.frame.outcome, tab.board.secret, streak_in(tab)[0]) == ("lost", tab.game.secret, 0)
    assert tab.do("share").shared_text.split("\n")[0].endswith("it beat me")


def test_it_is_in_no_statistics_of_games_and_leaves_a_newcomer_the_welcome():
    tab = crack({}, 1, which="puzzle").do("level", "medium")
    assert (tab.store.games_ended(), tab.board.legend.form) == (0, "full")
    for level in ("easy", "medium", "hard", "classic"):
        assert not any(tab.do("level", level).totals(group).played for group in ("own", "assisted"))


def test_one_that_is_finished_two_days_later_is_late():
    tab = on(Tab().do("daily-puzzle").place("1").storage, 2)
    tab.do("slot", "0").do("clear").win().wait()
    assert (tab.on_board.is_late, tab.board.ending.streak) == (True, 0)


def test_no_backup_or_second_tab_forgets_a_wrong_answer():
    tab = Tab().do("daily-puzzle").place("1")
    backup, other = tab.export(), Tab(tab.storage)
    tab.do("copy-row", "1").do("confirm").restore(backup)
    assert other.do("copy-row", "2").do("confirm").on_board.tries == 2
    elsewhere = Tab().do("daily-puzzle").win()
    elsewhere.restore(other.export())
    assert elsewhere.on_board.tries == 3


def test_a_wrong_answer_that_could_not_be_saved_counts_as_help():
    tab = Tab(FussyStorage()).do("daily-puzzle").do("copy-row", "1")
    tab.storage.leave_room(0)
    assert tab.do("confirm").reload().on_board.assisted


@pytest.mark.parametrize("later", [0, 5])
def test_clearing_and_a_backup_give_no_second_unaided_try(later):
    tab = Tab().do("daily-puzzle").place("1")
    backup = tab.export()
    tab = on(tab.do("give-up").do("agree").storage, later).clear_statistics()
    tab.restore(backup)
    play = tab.do("link", "#daily=puzzle-434").on_board
    assert play.over or play.assisted


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_real_sample_opens_whole(source):
    sample = (SAMPLES / f"{source}-days-1.json").read_bytes()
    tab = Tab(json.loads(sample) if source == "storage" else {})
    if source == "backup":
        tab.restore(sample)
    else:
        assert tab.store.habit() == ("hard", "2027-03-05")
    solved, begun = (tab.store.find(puzzle_id(day(number))) for number in (-1, 0))
    assert (solved.outcome, solved.tries, begun.outcome, begun.tries) == ("won", 2, "playing", 1)
    assert (streak_in(tab)[0], tab.banner) == (1, "")
