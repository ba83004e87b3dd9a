"""An own board: entering and mending rows, and what is said of them."""

from contextlib import suppress
from itertools import combinations, product
from random import Random

import pytest

from game.app.kinds.board_links import board_link
from game.app.playing.boards import OwnBoard, board_level
from game.app.text.errors import Unreadable
from game.rules import Hint, random_secret, score
from game.solver.codes.conflicts import MOST_SETS, conflict
from game.steps import finish
from tests.app.driver import Tab, language
from tests.pegs import pegs

LOCK = "#board=3-10-3/291.10/245.01/463.02/578.00/569.01"  # Its code is 394.


def every_size():
    for pegs_, colours in product(range(2, 7), range(2, 11)):
        for repeats in range(1, pegs_ + 1):
            with suppress(Unreadable):
                yield board_level(f"{pegs_}-{colours}-{repeats}")


SHAPES = sorted({(level.pegs, level.colours) for level in every_size()})


def opened(link=LOCK):
    return Tab().do("link", link).wait()


def blank(size):
    return Tab().do("begin", "board").do("new-board", size).wait()


def typed(tab, keys):
    for key in keys:
        name = {"\n": "Enter", "\b": "Backspace"}.get(key, key)
        tab.do(*tab.frame.keys[name])
    return tab.wait()


def link_of(tab):
    return board_link(tab.top.own)


def fixes_of(tab):
    return [language("en").say(*line[:2]) for line in tab.card.lines]


def all_codes(level, most):
    rows = product(level.palette, repeat=level.pegs)
    return [row for row in rows if max(map(row.count, row)) <= most]


def generated(level, rng, rows):
    code, choices = random_secret(level, rng), (*level.palette, *level.palette, None)
    played = ((rng.choice(code), *rng.choices(choices, k=level.pegs - 1)) for _ in range(rows))
    return code, tuple((row, score(code, row)) for row in played)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_codes_are_those_of_brute_force_on_every_size(shape):
    rng, levels = Random(str(shape)), [n for n in every_size() if (n.pegs, n.colours) == shape]
    code, history = generated(levels[0], rng, shape[0] + 2)
    fitting = product(levels[0].palette, repeat=shape[0])
    for row, hint in history:
        fitting = [each for each in fitting if score(each, row) == hint]
    for level in levels:
        tab = opened(board_link(OwnBoard.of("", level, history)))
        codes = [each for each in fitting if max(map(each.count, each)) <= level.max_repeats]
        assert (tab.desk.history, tab.top.found.some_codes(10**6)) == (history, codes)
        count = "Only one code fits." if codes == [code] else f"{len(codes)} codes fit."
        is_won = any(row == code for row, _ in history)
        assert tab.spoken.startswith("That is the code." if is_won else count)
        assert len(codes) > 60 or tab.do("codes").card.codes == tuple(codes)


@pytest.mark.parametrize("size", ["2-3-1", "3-5-1", "3-10-3", "4-6-1", "4-4-4", "5-3-2"])
def test_a_conflict_is_that_of_brute_force(size):
    level, rng, conflicts = board_level(size), Random(size), 0
    legal, free = all_codes(level, level.max_repeats), all_codes(level, level.pegs)
    for _ in range(25):
        history = list(generated(level, rng, 7)[1])
        for at in rng.sample(range(7), rng.randint(1, 2)):
            history[at] = history[at][0], score(rng.choice(free), history[at][0])

        def against(code, history=history):
            return {n for n, (row, hint) in enumerate(history, 1) if score(code, row) != hint}

        wrong = {code: against(code) for code in legal}
        if not all(wrong.values()):
            continue
        conflicts += 1
        subsets = (rows for n in range(1, 8) for rows in combinations(range(1, 8), n))
        sets = [rows for rows in subsets if not any(w.isdisjoint(rows) for w in wrong.values())]
        smallest = {rows for rows in sets if len(rows) == len(sets[0])}
        near = [(*w, code) for code, w in wrong.items() if len(w) == 1]
        fixes = [(n, score(code, history[n - 1][0])) for n, code in near]
        found = finish(conflict(level, tuple(history)))
        assert set(found.sets) <= smallest
        assert len(set(found.sets)) == min(len(smallest), MOST_SETS)
        assert set(found.fixes) == {(*fix, fixes.count(fix)) for fix in fixes}
        assert found.with_repeats == sum(not against(code) for code in free)
    assert conflicts > 5


@pytest.mark.parametrize("size", ["6-7-6", "5-10-5"])
def test_thirty_rows_with_a_slip_take_few_steps_on_the_largest_sizes(size):
    level = board_level(size)
    _, history = generated(level, Random(size), 30)
    row, hint = history[11]
    own = OwnBoard.of("", level, history).with_turns(12, (row, Hint(int(not hint.exact), 0)))
    tab = Tab().do("link", board_link(own)).wait(most_steps=3000)
    assert all(12 in rows for rows in tab.top.found.sets)
    assert tab.do("fix", "0").wait().desk.history == history
    assert typed(tab, "1.0\n").line == "A board has at most 30 rows."


@pytest.mark.parametrize(
    ("size", "keys"),
    [
        ("3-10-3", "29110\n24501\n46302\n57800\n56901\n"),
        ("5-8-5", "1234511" + "5678802" + "1122310" + "8765403" + "3344501\n"),
    ],
)
def test_five_rows_are_typed_in_under_forty_keys(size, keys):
    tab = typed(blank(size), keys)
    assert len(keys) < 40
    assert link_of(tab).partition("/")[2].replace("/", "").replace(".", "") == "".join(keys.split())


def test_blanks_and_slips_by_keyboard():
    tab = typed(blank("4-6-1"), "1235\b4" + "21\b\b12\n" + "25x1.01\n" + "6543" + "1\n")
    assert link_of(tab) == "#board=4-6-1/1234.12/25x1.01/6543.10"


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("123431\n", "the last cannot be in a wrong one"),
        ("123432\n", "4 pegs cannot earn 5 hints"),
        ("1234321", "4 pegs cannot earn 5 hints"),
        ("12.21\n", "2 pegs cannot earn 3 hints"),
        ("12347", "4 pegs cannot earn 7 hints"),
        ("1234\n", "Which hints did the row get?"),
        ("\n", "at least one peg"),
    ],
)
def test_an_impossible_or_forgotten_hint_is_refused_with_its_reason(keys, reason):
    tab = typed(blank("4-6-4"), keys)
    assert (reason in tab.line, tab.desk.history) == (True, ())


@pytest.mark.parametrize("size", ["3-10-3", "4-10-1", "4-8-4", "2-2-2"])
def test_tips_lead_from_row_to_row_and_to_the_code(size):
    tab, code = blank(size), random_secret(board_level(size), Random(size))
    while tab.board.secret != code:
        tab.do("tip").wait()
        while button := next((each for each in tab.card.buttons if each.look == "next"), None):
            tab.press(button).wait()
        row = tab.desk.editor.pegs
        assert all(score(row, played) == hint for played, hint in tab.desk.history)
        assert tab.do("confirm").frame.controls.choices
        typed(tab, "{}{}\n".format(*score(code, row)))
    assert (tab.store.result_ids(), tab.on_board.untouched) == ([], True)


def test_a_row_is_checked_and_notes_are_kept():
    tab = typed(opened(), "391").do("tip").wait()
    assert [fit.fits for fit in tab.board.rows.fits] == [False, False, False, True, True]
    tab.do("notes").do("colour", "5").do("notes")
    again = Tab(tab.storage).do("begin", "board")
    assert (again.desk.draft, again.desk.notes.is_empty) == (tab.desk.draft, False)


def test_no_code_fits_says_why_keeps_everything_and_offers_each_change():
    tab = opened("#board=4-6-1/1234.40/5612.02/1256.11")
    assert tab.said.startswith("Rows 1 and 3 cannot both be right. Any one of these")
    assert fixes_of(tab)[0] == "Row 1: 3 black 2 codes would fit"
    assert (len(fixes_of(tab)), tab.board.rows.chosen) == (len(tab.top.found.fixes), None)
    assert tab.do("close-card").line.startswith("No code fits.")
    assert tab.do("tip").wait().card.kicker.key == "own.none"
    row, hint, _ = tab.top.found.fixes[1]
    assert tab.press(tab.card.lines[1]).wait().desk.history[row - 1][1] == hint
    assert link_of(tab.do("undo").wait()) == "#board=4-6-1/1234.40/5612.02/1256.11"
    assert len(typed(tab, "111110\n").reload().wait().desk.history) == 4


def test_among_digits_a_change_that_leaves_one_code_comes_first():
    tab = opened("#board=3-10-1/368.10/387.01/276.01/471.02")
    assert fixes_of(tab)[0] == "Row 2: no hints One code would fit"


@pytest.mark.parametrize(
    ("riddle", "code"),
    [
        ("3-10-3/682.10/614.01/206.02/738.00/780.01", "042"),
        ("4-10-4/9285.01/1937.02/5201.10/6507.00/8524.02", "3841"),
        ("4-10-1/0000.10/1122.01/7795.10/4067.12/5170.03/3682.01/0999.10", "0761"),
    ],
)
def test_tips_crack_a_lock(riddle, code):
    tab = opened(f"#board={riddle}")
    assert tab.spoken.startswith("Only one code fits.")
    tab.do("tip").wait()
    while button := next((each for each in tab.card.buttons if each.look == "next"), None):
        tab.press(button).wait()
    assert tab.desk.editor.pegs == pegs(code)


def test_repeats_are_offered_and_the_real_code_may_have_them():
    link = "#board=4-6-1/1111.20/2345.00"
    tab = opened(link)
    assert "If repeats were allowed, 6 codes would fit." in tab.said
    assert tab.press(tab.card.buttons[0]).wait().line.startswith("6 codes fit.")
    tab.do("undo").wait().do("know-code").play("RRGY").wait()
    assert link_of(tab) == "#board=4-6-4/1111.20/2345.01"


def test_the_real_code_shows_which_hints_were_wrong():
    tab = typed(opened("#board=3-10-3/291.01/245.01/463.02/578.10").do("know-code"), "394")
    assert [fit.would for fit in tab.board.rows.fits] == [(1, 0), None, None, (0, 0)]
    assert language("en").say(tab.card.kicker) == "The slip is in rows 1 and 4"
    assert LOCK.startswith(link_of(tab.do("confirm")))


def test_a_row_is_corrected_or_removed_and_the_unfinished_one_waits():
    tab = typed(opened(), "12")
    typed(tab.do("explain", "2").do("slot", "0"), "7" + "10\n")
    assert link_of(tab) == LOCK.replace("245.01", "745.10")
    tab.do("explain", "1").do("remove-row")
    assert (len(tab.desk.history), tab.desk.editor.pegs) == (4, pegs("12_"))
    assert link_of(tab.do("undo").do("undo")) == LOCK
    assert len(tab.do("redo").do("redo").reload().desk.history) == 4
    assert len(typed(tab.wait().do("explain", "1"), "00").back().desk.history) == 4


def test_a_new_board_loses_nothing_and_deleting_asks():
    tab = opened().do("dialog", "boards").do("new-board", "4-8-4")
    assert (tab.screens, tab.reload().board.level.colours) == (["game", "board"], 8)
    (earlier,) = tab.do("dialog", "boards").top.earlier.items
    assert link_of(tab.do("open-board", earlier.id)) == LOCK
    assert tab.do("dialog", "boards").do("anew").asks == "clear-board"
    assert finish(tab.do("agree").store.boards()) == []
    assert link_of(tab.do("undo").reload()) == LOCK


def test_the_size_changes_under_the_rows_only_if_they_fit():
    tab = opened("#board=4-6-4/1236.12").do("notes").do("note", "count red 4").do("notes")
    tab.do("dialog", "boards").do("dialog", "board-size").do("pick", "colours 5")
    assert tab.do("keep-rows").top.name == "board-size"
    tab.do("pick", "colours 8").do("pick", "repeats 1").do("keep-rows")
    assert (link_of(tab.reload()), tab.banner) == ("#board=4-8-1/1236.12", "")
    tab.do("dialog", "boards").do("dialog", "board-size").do("pick", "pegs 6").do("new-board")
    assert tab.top.name == "board-size"


def test_a_row_is_corrected_with_a_few_keys():
    assert link_of(typed(opened(), "e2" + "10\n")) == LOCK.replace("245.01", "245.10")
    assert typed(opened(), "eee").top.number == 4


def test_earlier_boards_show_their_rows_and_names():
    tab = opened().do("dialog", "boards").do("name-board", " The  red safe\n").do("close")
    tab.do("link", "#board=3-10-3/123.10/394.30").do("link", "#board=3-10-3/456.10").wait()
    tiles = tab.reload().do("dialog", "boards").frame.dialog.parts["earlier"]["items"]
    assert [(language("en").say(t.content["name"]), len(t.content["rows"])) for t in tiles] == [
        ("3 digits, repeats allowed", 1),
        ("The red safe", 5),
    ]


def test_imported_boards_are_called_boards_and_come_once():
    backup, tab = opened().do("link", "#board=3-10-3/123.10").export(), opened()
    assert tab.restore(backup) == "One board was added."
    assert "added." not in tab.restore(backup)
    assert len(finish(tab.store.boards())) == 2


def test_it_is_here_crosses_the_colours_other_places_where_none_repeats():
    for size, others in (("4-6-1", "taken"), ("4-6-2", "open")):
        tab = blank(size).do("notes").do("note", "out red 2").do("note", "out red 2")
        looks = [tab.desk.notes.look(place, pegs("R")[0]) for place in (1, 2, 3, 4)]
        assert looks == [others, "sure", others, others]
        assert tab.do("note", "out red 2").desk.notes.is_empty


def test_a_level_in_the_menu_leads_to_its_game():
    tab = opened().do("dialog", "levels").do("dialog", "size")
    assert tab.top.size.rows == 8
    assert tab.do("close").do("level", "hard").chip == "Hard"


def test_hints_that_are_half_given_survive_a_reload_but_not_another_tabs_row():
    tab = typed(opened(), "3942").reload()
    assert tab.desk.counts == (2, None)
    assert typed(tab.wait().do("explain", "2"), "11").reload().desk.counts == (1, 1)
    tab.back()
    typed(Tab(tab.storage).do("begin", "board"), "30\n")
    assert tab.reload().desk.counts == (None, None)


@pytest.mark.parametrize(
    ("exact", "then"), [("0", "codes fit"), ("4", "cannot both be right")], ids=["count", "clash"]
)
def test_a_new_row_is_read_back_in_one_message_with_what_it_leaves(exact, then):
    tab = Tab().do("link", "#board=4-6-4/1122.10").wait()
    assert tab.place("BBOO").do("give", f"exact {exact}").do("confirm").spoken == ""
    assert tab.wait().spoken.startswith("Row 2: blue, blue, orange and orange")
    assert then in tab.spoken
