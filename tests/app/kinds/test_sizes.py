"""Classic and sizes of one's own: all that works on the four levels works on them."""

from itertools import product
from operator import eq
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.coach.tips import way
from game.app.kinds.links import link_to_share, read_link
from game.app.kinds.puzzle import puzzle_play
from game.app.kinds.short_codes import read_short_code, short_code
from game.app.playing.sizes import CLASSIC, LIMITS, Size
from game.app.storage.saves import SAVE
from game.app.text.errors import Unreadable
from game.rules import LEVELS, Game
from game.solver.deduction.puzzles import draw
from game.steps import finish
from tests.app.driver import Tab
from tests.app.frames import offers
from tests.games import game_in
from tests.pegs import pegs, plain_score

ALL_SIZES = [Size(*each) for each in product(*(range(a, b + 1) for a, b in LIMITS.values()))]


def fault_of(size):
    if size.colours == 9:
        return "size-colours"
    if size.pegs == 6 and size.colours > 7:
        return "size-too-large"
    return "size-no-code" if size.colours * size.repeats < size.pegs else None


ALLOWED = [size for size in ALL_SIZES if size.repeats <= size.pegs and not fault_of(size)]
sizes = st.sampled_from(ALLOWED) | st.sampled_from([each for each in ALLOWED if each.colours > 7])


def test_a_size_is_allowed_exactly_when_it_leaves_a_code_and_the_solver_takes_it():
    for size in ALL_SIZES:
        if fault := fault_of(size):
            with pytest.raises(Unreadable, match=fault):
                size.level()
        else:
            assert Size.of(size.level()) == size._replace(repeats=min(size.repeats, size.pegs))


@settings(max_examples=25)
@given(sizes, st.data())
def test_a_game_of_any_size_is_saved_sent_and_counted_by_itself(size, data):
    tab = Tab().do("link", f"#size={size.name}")
    level = tab.game.level
    assert Size.of(level) == size
    rows = st.tuples(*[st.sampled_from(level.palette)] * level.pegs)
    tab.play(*data.draw(st.lists(rows, max_size=min(size.rows, 3))))
    assert tab.reload().on_board == tab.on_board
    play = tab.win().on_board

    link = link_to_share(play)
    by_link, by_code = (
        Tab().do("link", link),
        Tab().do("dialog", "friends").do("enter-code", short_code(link)),
    )
    assert (by_link.game.level, by_link.game.secret) == (level, play.game.secret)
    assert (by_link.reload().on_board.answers[0].score, by_code.on_board.id) == (
        play.score,
        by_link.on_board.id,
    )

    elsewhere = Tab()
    elsewhere.restore(tab.export())
    page = elsewhere.do("dialog", "figures").do("stats-level", size.name).wait().dialog.counted
    assert (page.own_sizes, page.recent, sum(each.played for each in page.totals.values())) == (
        (level,),
        (play,),
        1,
    )
    assert not any(map(elsewhere.store.result_ids, LEVELS.values()))


@settings(max_examples=15)
@given(sizes.filter(lambda size: size.colours**size.pegs < 5000))
def test_the_coach_speaks_on_any_size(size):
    tab = (
        Tab()
        .do("link", f"#size={size.name}")
        .do("setting", "remaining on")
        .do("setting", "warn on")
    )
    if not tab.play(tab.game.level.palette[:1] * size.pegs).on_board.over:
        assert tab.do("tip").wait().on_board.assisted
        assert tab.win().wait().on_board.game.won


@pytest.mark.parametrize(
    "link", ["#size=4-6-10-4", "#SIZE=04-6-10-99).", "#level=classic", "#size%3D4-6-10-4"]
)
def test_classic_is_one_game_however_it_is_written(link):
    tab = Tab().do("level", CLASSIC.name).play("RR")
    classic = tab.on_board
    assert tab.do("level", "easy").do("link", link).on_board == classic
    assert "Classic" in tab.spoken


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("#size=7-6-10-4", "A code has 2 to 6 pegs."),
        ("#size=4-1-10-4", "A size has 2 to 8 colours, or the 10 digits."),
        ("#size=4-9-10-4", "A size has 2 to 8 colours, or the 10 digits."),
        ("#size=6-8-10-4", "262,144 ways"),
        ("#size=4-6-0-4", "A game has 1 to 20 rows."),
        (f"#size=4-6-{'9' * 1900}-4", "A game has 1 to 20 rows."),
        ("#size=4-6-10-0", "at least once."),
        ("#size=5-2-10-2", "2 colours cannot fill 5 places if each is used at most twice."),
        ("#size=4-6-10", "A size is four numbers"),
        ("#daily=4-6-10-4", "a level that does not exist"),
    ],
    ids=lambda text: text[:20],
)
def test_an_impossible_size_says_why(link, why):
    tab = Tab().do("link", link)
    assert (why in tab.banner, tab.game.level.name) == (True, "medium")


def test_the_form_begins_at_the_size_on_the_board_and_refuses_what_cannot_be():
    tab = Tab().do("dialog", "size")
    for step in ("pegs 1", "pegs 1", "pegs 1", "colours -1"):
        tab.do("step-size", step)
    assert tab.do("play-size").dialog.size == Size(6, 5, 8, 1)
    assert tab.spoken.startswith("5 colours cannot fill 6 places")
    assert tab.do("step-size", "repeats 1").do("play-size").game.level.name == "6-5-8-2"
    assert tab.do("daily", "6-5-8-2").game.level.name == "medium"
    assert [Size.of(CLASSIC).stepped("pegs", step).repeats for step in (-1, 1)] == [3, 5]


def test_a_save_cannot_carry_one_size_under_the_name_of_another():
    save = SAVE.encode(Tab().do("level", CLASSIC.name).on_board)
    with pytest.raises(Unreadable, match="size"):
        SAVE.decode(save | {"size": "4-6-12-4"})


def test_six_of_eight_or_ten_is_refused_in_the_form_which_skips_nine():
    tab = Tab().do("level", "extreme").do("dialog", "size").do("step-size", "colours 1")
    assert tab.spoken.startswith("Six pegs of eight colours can be laid in 262,144 ways")
    assert tab.do("step-size", "colours 1").spoken.startswith("Six digits can be laid in 1,000,000")
    assert tab.do("size-puzzles").do("play-size").dialog.size == Size(6, 10, 20, 3)
    assert tab.do("step-size", "colours -1").dialog.size.colours == 8


def test_the_common_sizes_are_a_tap_away():
    tab = Tab().do("dialog", "levels").do("dialog", "size")
    names = [value for action, value in offers(tab.frame) if action == "level"]
    assert names == ["4-10-10-1", "4-6-10-4", "5-8-12-5"]
    assert (tab.do("level", names[0]).screens, tab.chip) == (["game"], "4 digits")


def test_a_digit_is_its_own_key_and_the_eighth_colour_has_8():
    for link, keys, row in (("#size=4-10-10-1", "0917", "0917"), ("#size=4-8-9-1", "8127", "TRYN")):
        tab = Tab().do("link", link)
        for key in (*keys, "Enter"):
            tab.do(*tab.frame.keys[key])
        assert tab.reload().game.rows == (pegs(row),)


def test_a_size_has_endless_puzzles_and_sheets():
    tab = Tab().do("dialog", "size").do("step-size", "colours 1").do("step-size", "colours 1")
    tab = tab.do("step-size", "colours 1").do("size-puzzles").reload()
    assert (tab.do("new-puzzle").wait().top.name, tab.game.level.name) == ("puzzle", "4-10-8-1")
    sheet = tab.back().do("sheet").reload().wait()
    assert {game.level.name for game in sheet.top.puzzles} == {"4-10-8-1"}
    assert sheet.frame.has_digits


def test_on_every_size_a_puzzle_has_one_answer_which_its_link_and_the_coach_find():
    for size in (each for each in ALLOWED if each.rows == 20):
        level, rng = size.level(), Random(size.name)
        position = next(filter(None, (finish(draw(level, rng, 0)) for _ in range(9))))
        (secret,) = position.some_codes(2)
        play = puzzle_play(Game(level, secret, tuple(row for row, _ in position.history)))
        codes = product(level.palette, repeat=level.pegs)
        for row, hint in position.history:  # The exact pegs first, as those are quick to count.
            codes = [code for code in codes if sum(map(eq, code, row)) == hint.exact]
        assert [secret] == [
            code
            for code in codes
            if max(map(code.count, code)) <= size.repeats
            and all(plain_score(code, row) == hint for row, hint in position.history)
        ]
        if size.colours > 7:  # The coach has tests of its own for the others.
            assert finish(way(level, position.history)).row == secret
        link = link_to_share(play)
        assert game_in(link).game == play.game
        assert read_short_code(short_code(link)) == read_link(link)


@pytest.mark.parametrize(("name", "link"), [("5-7-9-5", "1"), ("2-8-9-2", "2")])
def test_only_sizes_that_need_it_have_links_of_the_later_version(name, link):
    play = Tab().do("level", name).on_board
    assert link_to_share(play).startswith(f"#code={name}-{link}")
