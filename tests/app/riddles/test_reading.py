"""Whole riddles: their layout, their size, and what is refused."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.playing.boards import check_turn
from game.app.riddles.clues import read_clue
from game.app.riddles.reading import LONGEST_TEXT, read_riddle
from game.app.riddles.vocabulary import LEFT_OUT, Vocabulary, vocabularies
from game.app.text.errors import Unreadable
from tests.app.driver import TEXTS, language
from tests.app.riddles.test_clues import NOT_UNDERSTOOD, UNDERSTOOD, lines
from tools.score_reader import main, rows_read, verdict

A, B, C = "One is right and well placed", "One is right but misplaced", "Nothing is right"
LOCK = "682:10 614:01 738:00"


def read(text):
    return read_riddle(text, vocabularies(TEXTS))


def short(text):
    """The rows as in "682:10". An x is a count that is not told, and ? a clue not understood."""
    return " ".join(
        f"{pegs}:{'?' if exact is None else str(exact) + str('x' if other is None else other)}"
        for pegs, exact, other in rows_read(text)
    )


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"1. 6 8 2 – {A}\n2. 6 1 4 – {B}\n3. 7 3 8 – {C}", LOCK),
        (f"3) 682 – {A}\r\n4) 614 – {B}\r\n5) 738 – {C}\r\n", LOCK),
        (f"Clue 1: 6 8 2 : {A} Clue 2: 6 1 4 : {B} Clue 3: 7 3 8 : {C}", LOCK),
        (f"1) 682 {A} 2) 614 {B} 3) 738 {C}", LOCK),
        (f"a) 6-8-2 {A}; b) 6-1-4 {B}; c) 7-3-8 {C}.", LOCK),
        (f"682: {A}. 614: {B}. 738: {C}. What is the code?", LOCK),
        (f"• 682 – {A}\n\n• 614 – {B}\n\n• 738 – {C}\n\nGood luck!", LOCK),
        (f"- **682**: {A}\n- **614**: {B}\n- **738**: {C}", LOCK),
        (f"> [6][8][2] {A}\n> [6][1][4] {B}\n> [7][3][8] {C}", LOCK),
        (f"Hint 1\n682\n{A}\nHint 2\n614\n{B}\nHint 3\n738\n{C}", LOCK),
        (f"6\n8\n2\n{A}\n6\n1\n4\n{B}\n7\n3\n8\n{C}", LOCK),
        (
            f"🔒 Riddle 365 🔒\nOnly 10% can!\n682 {A}\n614 {B}\n738 {C}\nFind the 3-digit code.",
            LOCK,
        ),
        (f"Puzzle #123, 2024\nA code from 000 to 999.\n682 {A}\n614 {B}\n738 {C}", LOCK),
        (f"682 {A}\n614 {B}\n738 {C}\nAnswer: 042\nSince 738 has none…", LOCK),
        (f"682 {A}\n614 {B}\n738 {C}\nhttps://example.org/riddles/123", LOCK),
        (f"Anna tried 682: {A}\nBo tried 614: {B}\nThen came 738: {C}", LOCK),
        (f"{A}: 682\n{B}: 614\n{C}: 738", LOCK),
        (f"Crack it!\n1. {A}\n682\n2. {B}\n614\n3. {C}\n738\nGood luck", LOCK),
        (f"{A}: 682. {B}: 614. {C}: 738.", LOCK),
        ("6 8 2 1 correct, well placed\n6 1 4 1 correct, misplaced\n7 3 8 all wrong", LOCK),
        ("Guess\tExact\tMisplaced\n682\t1\t0\n614\t0\t1\n738\t0\t0", LOCK),
        ("1. 682 1 0 2. 614 0 1 3. 738 0 0", LOCK),
        ("Knäck koden!\n682 En rätt på rätt plats\n614 En rätt på fel plats\n738 Inget rätt", LOCK),
        ('```\n"682","1","0"\n"614","0","1"\n"738","0","0"\n```', LOCK),
        (f"#1 6 8 2 {A} • #2 6 1 4 {B} • #3 7 3 8 {C}", LOCK),
        (f"682 (one misplaced;\none in its place) 614 {B}", "682:11 614:01"),
        ("One digit of 682 is well placed. One in 614 is misplaced. None of 738 is right.", LOCK),
        ("En siffra i 682 står rätt\nEn siffra i talet 614 står fel\nIngen i 738 är rätt", LOCK),
        ("I got one well placed with 682, one misplaced with 614 and nothing with 738.", LOCK),
        ("Two are right in 682, one in the right place\nNone is right in 738", "682:11 738:00"),
        (f"In 682 {A}, in 614 {B}, and finally I tried 738: {C}, so what's the code?", LOCK),
        (f"With 682, {A}. Mum suggested 614, and {B}. Off we go to 738: {C}. bye", LOCK),
        (f"Bo: 682?\nKim: {A}\nBo: 614?\nKim: {B}\nBo: 738?\nKim: {C}", LOCK),
        (f"682 {A}\n614 {B}\n738 {C}\nAll digits are different.", LOCK),
        (f"682 {A}\n614 {B}\n738 {C}\nThe winner gets two buns", LOCK),
        ("682 ●\n614 ○\n738 0B 0W (black is right place, white is wrong place)", LOCK),
        ("red, blue and green: 1 black\nröd, röd och blå: 2 vita", "RBG:10 RRB:02"),
        ("It only shows digits in the right place.\n841 none\n541 1 correct", "841:0x 541:1x"),
        (f"Misplaced digits are not counted.\n841 {C}\n541 {A}", "841:0x 541:1x"),
        (f"Can you tell the exact code?\n841 {C}\n541 {A}", "841:00 541:10"),
        ("841: nothing\n541: one is in the right place", "841:0x 541:1x"),
        (f"Clue one: 682. {A}. Clue two: 614. {B}. Clue three: 738. {C}.", LOCK),
        (f"1st try 682 {A}. 2nd try 614 {B}. 3rd try 738 {C}.", LOCK),
        (f"682 {A}\n614 {B}\n738 {C}\nOpen the lock by getting the places right!", LOCK),
        (f"682 {A} {'in ' * 40}x 614 {B}", "682:? 614:01"),  # A pattern must not try every split.
        ("97 1 0\n07 0 0\n69 0 1", "97:10 07:00 69:01"),
        ("A = wrong place, B = right place\n682 1A0B\n614 2A0B", "682:01 614:02"),
        ("682 ●○\n614 ○○\n● wrong place ○ right place", "682:11 614:20"),
        ("✅ well placed 🔁 right but misplaced\n682 ✅🔁\n614 🔁🔁", "682:11 614:02"),
        ("P betyder rätt plats, M betyder fel plats\n682 P1 M0\n614 M\n738 inget", LOCK),
        ("Guess B C\n682 1 0\n614 0 1\n738 0 0", LOCK),
        ("My game so far\n682 1 0\n614 0 1\n738 0 0", LOCK),
        ("682: 1 exact match\n614: 2 exact matches", "682:1x 614:2x"),
        (f"~ 682 ~ {A}\n~ 614 ~ {B}\n~ 738 ~ {C} 🎈 Have fun", LOCK),
        (f"II. Code 682: {A}.\nIII. Code 614: {B}.\nIV. Code 738: {C}.", LOCK),
        (f"Ann said 682: {A}. Another said 614: {B}! The third said 738: {C}.", LOCK),
        ("GRWK (2, 1), BWRR (0, 3), YKWB (2, 1)", "GRWK:21 BWRR:03 YKWB:21"),
        ("R G B Y - 1 black, 2 white\nO O V V - nothing", "RGBY:12 OOVV:00"),
        ("red, blue, black, white: 1 black\npink, grey, red, red: 2 whites", "RBKW:10 PARR:02"),
        ("röd gul blå grön – 1 svart 2 vita", "RYBG:12"),
        ("🔴🟡🔵🟢 ⚫⚪\n🟠🟠🟣🔴 ⚪", "RYBG:11 OOVR:01"),
        ("841 has 0, 541 has 1, 918 has 1, 461 has 1", "841:0x 541:1x 918:1x 461:1x"),
        ("5072 2\n1234 0", "5072:2x 1234:0x"),
        ("841: no digit is in the right place\n541: one is in the right place", "841:0x 541:1x"),
        (f"841: one is in the right place\n614 {B}", "841:10 614:01"),
        (f"841: none is in the right place\n614 {B}", "841:? 614:01"),
        ("#board=3-10-3/682.10/614.01/738.00", LOCK),
        ("Can you? 3 digits.\nhttps://x.org/#board=3-10-3/841.0x/541.1x.", "841:0x 541:1x"),
    ],
)
def test_a_riddle_is_read_however_it_is_laid_out(text, rows):
    assert short(text) == rows


@pytest.mark.parametrize(
    "text",
    [
        f"682   614\n{A}   {B}",
        f"682\n614\n{A}\n{B}",
        f"Eine Zahl ist richtig\n682\n{B}\n614\n{C}\n738",
        f"{A}\n682\n{B}\n614\n{C}",
        "Two are right at 682, one in the right place\nThree are right at 614, one misplaced",
        "It tells how many are right, not if they are well placed.\n682 2 right\n614 0 right",
        "It shows how many are in the code.\n682 2\n614 0",
        "682 2 correct, 1 in place\n614 1 correct, 2 in place",
        "Guess | Near | Hit\n6820 2 1\n6140 1 0",
        "Guess Found InPlace\n6820 2 1\n6140 1 0",
        "Bulls and cows\nTry Near Hit\n-----\n6820 2 1\n6140 1 0",
        "Tal Med Hemma: 6820 2 1; 6140 1 0",
        "✅ right place, ❌ wrong place\n682 ✅❌❌\n614 ❌❌❌",
        "6820 2 hits, 1 bullseye\n6140 1 träff, 1 fullträff",
        "682 one is well placed. So is another, 614 one is",
        "Guess C B\n6820 2 1\n6140 1 0",
        "A = wrong place, B = in the code\n682 1A0B\n614 2A0B",
        "X = right digit, O = right place\n682 XXO\n614 X",
        "nothing 🔴 right place 🟢 wrong place 🟡\n682 🔴🟢\n614 🟢",
        "🟢 right place, 🟡 wrong place\n682 🟢⚫🟡\n614 ⚫⚫🟡",
        "682 2 vita\n614 1 svart\nVit betyder rätt plats.",
        "White marks a digit that is not in the code.\n682 2 white\n614 1 black 1 white",
        "The counts are correct digits, and digits in the right place.\n682 2 1\n614 1 0",
        "Guess, misplaced, exact\n682 1 0\n614 0 1",
        "Gissning / rätt siffra / rätt plats\n6820 2 1\n6140 1 0",
        "White means right place, and black wrong place.\n682 1 black\n614 ●○",
        "682 ●○○\n614 ○○○\n738 ○○○",
        "RGBY 2 right colours, 1 right place\nRRBB 2 correct, 1 in place",
        "5,072 1 2\n1,234 0 1",
        "682 two are correct\n614 one is correct",
        f"1 6 8 2 {A}\n2 6 1 4 {B}\n3 7 3 8 {C}",
        f"682 {A},\nprobably\n614 {B}.\nAnother one floats about.",
    ],
)
def test_a_layout_or_legend_that_may_mean_something_else_gives_no_counts(text):
    assert {exact for _, exact, _ in rows_read(text)} == {None}


def test_a_row_of_another_length_is_named_and_spoils_no_clue():
    text = f"682 {A}\n6141 {B}\n738 {C}"
    assert (short(text), read(text).strays) == ("682:10 738:00", ("6141",))


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (f"682 {A}", "3-10-3"),
        ("3 different digits from 1 to 9: 417 (2, 0), 327 (0, 0), 958 (0, 0)", "3-d123456789-1"),
        ("Siffrorna 1–6, inga upprepningar\n1234 1 2", "4-d123456-1"),
        ("Digits can't repeat.\n1234 1 2", "4-10-1"),
        ("The digits are not necessarily different, and may repeat.\n1234 1 2", "4-10-4"),
        ("Here are two different clues, 1 and 2.\n1234 1 2", "4-10-4"),
        ("112233 1 2\n445566 0 1", "6-d123456-6"),
        ("GRWK (2, 1), BWRR (0, 3), YKWB (2, 1)", "4-cRYBGKW-4"),
        ("Colours: red, yellow, blue, green and pink.\nRRYY 1 0", "4-cRYBGP-4"),
        ("841 0\n541 1", "3-10-3x"),
    ],
)
def test_the_size_follows_from_the_rows_and_the_rules_beside_them(text, size):
    assert read(text).level.name == size


def test_a_short_title_names_the_board():
    assert read(f"# The red safe\n682 {A}").name == "The red safe"
    assert read(f"Clue 1: 682 {A}\nGood luck").name == ""


def test_counts_of_correct_digits_become_exact_only_if_the_player_says_so():
    riddle = read("90342 2 correct\n70794 0 correct")
    assert [row.hint for row in riddle.rows] == [None, None]
    assert [row.hint for row in riddle.if_exact.rows] == [(2, 0), (0, 0)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Dear Anna, see you at 10.", "No rows"),
        ("Call me on 070 123 45 67 before 2025", "No rows"),
        ("x" * (LONGEST_TEXT + 1), "4,000 characters"),
        ("123 1 0\n" * 31, "at most 30 rows"),
        ("5616185650518293 2 correct\n3847439647293047 1 correct", "16 places"),
        ("012345 1 0\n678901 0 2", "the coach keeps track of"),
        ("RYBO 1 0\nVGNT 0 1\nKWAP 0 1", "at most 8 colours"),
        ("#board=3-10-3/841.0x/541.10", "every row or none"),
    ],
)
def test_a_text_that_gives_no_board_is_refused_with_the_cause(text, said):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert said in language("en").say(refusal.value.cause)


CLUES = [(clue, hint) for hint, clues in UNDERSTOOD.items() for clue in lines(clues)]
CLUES += [(clue, (None, None)) for clue in lines(NOT_UNDERSTOOD)]
ROWS = st.lists(
    st.tuples(st.text("0123456789", min_size=3, max_size=3), st.sampled_from(CLUES)),
    min_size=2,
    max_size=6,
)


@given(
    ROWS,
    st.sampled_from(["", "Crack the lock!\n", "Knäck koden\n\n"]),
    st.sampled_from(["", "{}. ", "{}) ", "Clue {}: ", "- ", "• "]),
    st.sampled_from(["", " ", "-", ","]),
    st.sampled_from([": ", " – ", "\n", " → "]),
    st.sampled_from(["\n", "\n\n", "\r\n", ". ", "; "]),
)
def test_no_layout_gives_a_row_another_rows_counts(rows, title, label, spacing, colon, between):
    text = title + between.join(
        f"{label.format(n)}{spacing.join(pegs)}{colon}{clue}"
        for n, (pegs, (clue, _)) in enumerate(rows, 1)
    )
    assert verdict(rows_read(text), [(pegs, *hint) for pegs, (_, hint) in rows]) != "wrong"


@pytest.mark.parametrize("word", ["not", "never", "maybe", "inte", "nicht", "or"])
def test_a_word_of_denial_or_doubt_never_leaves_a_clue_as_it_was(word):
    # Of two correct digits, "one is not well placed" rightly means the same as "one is".
    sure = (each for each in CLUES if each[1] not in [(None, None), (1, 1)])
    for hint, clue in ((hint, clue.split(" ")) for clue, hint in sure):
        for at in range(len(clue)):
            changed = " ".join([*clue[:at], word, *clue[at:]])
            assert (read_clue(changed, 3, vocabularies(TEXTS)) or ())[:2] != hint, changed


PIECES = ["507", "5 0 7", "1", "2", "RGBY", "red", "●", "\n", ",", "?", "(", "board=", "3-10-3/"]
WORDS = sorted({word for clue, _ in CLUES for word in clue.split()})


@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(WORDS) | st.text(max_size=3)))
def test_any_text_gives_a_possible_board_or_a_cause_in_both_languages(pieces):
    try:
        riddle, cause = read(" ".join(pieces)), None
    except Unreadable as error:
        riddle, cause = None, error.cause
    assert riddle or all(language(code).say(cause) for code in ("en", "sv"))
    for pegs, hint, _ in riddle.rows if riddle else ():
        assert len(pegs) == riddle.level.pegs
        assert set(pegs) <= {*riddle.level.palette, None}
        if hint:
            check_turn(riddle.level, pegs, hint)


def test_no_word_has_two_meanings_in_a_language():
    for file in TEXTS.rglob("words-*.json"):
        words, lists = Vocabulary(file), json.loads(file.read_bytes())["terms"]
        for term, text in lists.items():
            meant = () if term in LEFT_OUT else (term,)
            assert [word for word in text.split(", ") if words.terms(word) != meant] == []


def test_the_maintainers_tool_counts_the_three_kinds_of_reading(tmp_path, capsys):
    riddles = [
        {"text": f"682 {A}", "rows": [["682", 1, 0]]},
        {"text": "682 2\n614 0", "rows": [["682", 2, None], ["614", 0, None]]},
        {"text": f"682 {A}\n614 one hit", "rows": [["682", 1, 0], ["614", 1, 0]]},
        {"text": f"682 {A}", "rows": [["682", 0, 1]]},
    ]
    (file := tmp_path / "riddles.json").write_text(json.dumps(riddles))
    assert main(str(file)) == 1
    assert capsys.readouterr().out.endswith("2 whole, 1 partial, 1 wrong\n")
