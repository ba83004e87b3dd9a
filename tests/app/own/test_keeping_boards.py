"""Own boards in links, in the store and in backups."""

import json
from pathlib import Path

import pytest

from game.app.kinds.board_links import board_link
from game.app.kinds.links import with_check
from game.app.playing.notes import Note
from game.app.storage.boards import turns_text
from game.rules import Colour
from game.steps import finish
from tests.app.driver import SITE, Tab
from tests.pegs import pegs

SAMPLES = Path(__file__).parents[2] / "samples"
LINK = "#board=4-6-1/1234.12/25x1.01"


def links_in(tab):
    return sorted(map(board_link, finish(tab.store.boards())))


def add(tab, row, exact):
    return tab.place(row).do("give", f"exact {exact}").do("confirm")


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        LINK.upper(),
        LINK.replace("/", "%2F").replace("=", "%3D"),
        LINK.replace("/", "%252f"),
        LINK.replace("/25", "%20/25"),
        *(
            LINK + tail
            for tail in ("/", ".", ").", "/>", "_", "%22", " Try it!", "&fbclid=1", "?a=1")
        ),
        f"#/{LINK[1:]}",
        LINK + LINK,
        f"{LINK}?v=1.2&level=easy",
    ],
)
def test_a_link_opens_however_a_chat_has_treated_it(link):
    tab = Tab().do("link", link)
    assert tab.desk.history == ((pegs("RYBO"), (1, 2)), (pegs("YV_R"), (0, 1)))
    assert (tab.chip, tab.frame.dialog, tab.desk.level.max_repeats) == ("Own board", None, 1)


@pytest.mark.parametrize(
    ("link", "rows"), [("3-10-1/09x.01", ["09_"]), ("2-8-9/81.00", ["TR"]), ("4-6-4", [])]
)
def test_digits_are_themselves_and_colours_are_numbered(link, rows):
    tab = Tab().do("link", f"#board={link}").reload()
    assert [row for row, _ in tab.desk.history] == list(map(pegs, rows))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("", "three numbers"),
        ("4-6-10-1/1234.12", "three numbers"),
        ("medium/1234.12", "three numbers"),
        ("7-6-1", "2 to 6 pegs"),
        ("4-9-1", "colours"),
        ("6-10-1", "opened. Six digits can be laid in 1,000,000"),
        ("6-8-1", "opened. Six pegs"),
        *((f"4-6-1/1234.12/{row}.01", "Row 2 is wrong. “?” is no peg") for row in ("?251", "??x1")),
        *((f"4-6-1/1234.12{sign}2561.01", "Row 1 is wrong.") for sign in "&?#"),
        ("4-3-1", "cannot fill"),
        ("4-6-0", "at least once"),
        ("4-6-1/1234.12/1237.00", "Row 2 is wrong. “7” is no peg here. Pegs are 1 to 6"),
        ("4-6-1/0123.00", "“0” is no peg"),
        ("4-6-1/1234.12/abcd.ef", "“a” is no peg"),
        ("4-6-1/123.00", "It has 3 pegs, but the code has 4."),
        ("4-6-1/1234.12/25", "Row 2 is wrong."),
        ("4-6-1/1234.1", "two digits"),
        ("4-6-1/1234.", "two digits"),
        ("4-6-1/1234.32", "cannot earn 5 hints"),
        ("4-6-1/1234.31", "the last cannot be in a wrong one"),
        ("4-6-1/xxxx.00", "at least one peg"),
        ("4-6-1" + "/1234.12" * 31, "at most 30 rows"),
        ("4-6-1" + "/1234.12" * 3000, "longer than"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_is_refused_with_its_cause_and_the_board_stays(link, cause):
    tab = Tab().do("link", LINK).do("link", f"#board={link}")
    assert cause in tab.banner
    assert [board_link(tab.top.own)] == links_in(tab) == [LINK]


def test_a_link_loses_no_board_and_makes_no_second_copy():
    tab = Tab().do("link", LINK).place("R").do("link", "#board=3-10-3/682.10").do("link", LINK)
    assert (len(links_in(tab)), tab.desk.editor.pegs) == (2, pegs("R___"))
    assert tab.screens == ["game", "board"]


def test_it_is_sent_as_a_link_and_as_a_qr_code():
    tab = Tab().do("link", LINK).do("dialog", "boards")
    assert tab.do("challenge").shared_text.endswith(f"all different.\n{SITE}{with_check(LINK)}")
    assert tab.do("show-qr").frame.dialog.parts["picture"].url == SITE + LINK


def test_two_tabs_add_to_one_board():
    tab = Tab().do("link", LINK)
    add(Tab(tab.storage).do("begin", "board"), "GGGG", 0)
    assert board_link(add(tab, "RRRR", 1).top.own) == f"{LINK}/6666.00/1111.10"


def test_an_import_takes_a_later_stage_and_keeps_both_of_two_that_have_parted():
    there, here = Tab().do("link", LINK), Tab()
    here.restore(early := there.export())
    here.restore(add(there, "GGGG", 0).export())
    here.restore(early)
    assert links_in(here) == [f"{LINK}/6666.00"]
    add(here.do("begin", "board"), "RRRR", 1)
    for _ in "ab":
        here.restore(add(there, "BBBB", 1).export())
    assert links_in(here) == [f"{LINK}/6666.00/1111.10", f"{LINK}/6666.00/3333.10/3333.10"]


def test_a_damaged_board_keeps_its_rows_and_spoils_no_import_unsaid():
    tab = Tab().do("link", LINK)
    assert "Board 1:" in Tab().restore(tab.export().replace(b"RYBO:12", b"RYBO:19"))
    key = f"code-breaker:{tab.top.own.id}"
    tab.storage[key] = tab.storage[key].replace('"____"', '"?"')
    assert links_in(Tab(tab.storage)) == [LINK]


@pytest.mark.parametrize(
    ("damage", "rows", "draft"),
    [
        ({"used_ms": 10**30}, 2, "R___"),
        ({"used_ms": -1}, 2, "R___"),
        ({"notes": "?"}, 2, "R___"),
        ({"turns": "RYBO:12 YV_R:0"}, 1, "R___"),
        ({"turns": "RYBO:12 RYBO:32 RY:00 YV_R:01", "held": "3"}, 2, "R___"),
        ({"turns": "RYBO:12 " * 31}, 30, "R___"),
        ({"draft": "R", "counts": 1}, 2, "____"),
    ],
)
def test_a_damaged_board_loses_only_what_cannot_be_read(damage, rows, draft):
    tab = Tab().do("link", LINK).place("R")
    key = f"code-breaker:{tab.top.own.id}"
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | damage)
    tab = Tab(tab.storage).do("begin", "board")
    assert (len(tab.desk.history), tab.desk.editor.pegs) == (rows, pegs(draft))
    assert tab.do("dialog", "boards").frame.dialog
    assert tab.store.unreadable(())


def test_an_import_loses_no_unfinished_row():
    there, here = Tab().do("link", LINK), Tab()
    here.restore(there.export())
    here.restore(there.place("R").export())
    assert [own.editor.pegs for own in finish(here.store.boards())] == [pegs("R___")]
    here.do("begin", "board").place("Y")
    here.restore(there.do("notes").do("note", "count red 1").export())
    assert {own.editor.pegs for own in finish(here.store.boards())} == {pegs("R___"), pegs("RY__")}


def test_a_game_of_the_guesser_from_version_1_goes_on_in_its_own_key():
    tab = Tab(json.loads((SAMPLES / "storage-practice-1.json").read_bytes()))
    tab.do("begin", "guesser").wait().do("give", "exact 1").do("confirm")
    assert [(own.id, len(own.history)) for own in finish(tab.store.boards())] == [
        ("guesser:medium", 2)
    ]


@pytest.mark.parametrize("name", ["storage-boards-2.json", "backup-boards-2.json"])
def test_the_samples_open_whole(name):
    sample = (SAMPLES / name).read_bytes()
    tab = Tab(json.loads(sample) if "storage" in name else {})
    if "backup" in name:
        tab.restore(sample)
    assert links_in(tab) == [
        "#board=3-10-3/682.10/x14.01",
        "#board=4-6-1/1234.12",
        "#board=4-8-4/1882.01",
    ]
    desk = tab.do("begin", "board").desk
    assert (desk.editor.pegs, desk.notes.marks) == (pegs("T___"), {Note("absent", Colour.BLUE)})
    assert (len(tab.do("begin", "guesser").desk.history), tab.banner) == (1, "")


def test_the_sample_links_open_whole():
    for line in (SAMPLES / "links-board-1.txt").read_text().splitlines():
        link, _, turns = line.partition(" ")
        assert turns_text(Tab().do("link", link).desk.history) == turns
