from random import Random

import pytest

from game.app.coach.pages import Marks
from game.app.coach.rows import codes_left, suggestion, warning
from game.app.coach.tips import next_tip, solution, why
from game.rules import Colour
from game.solver import candidates, make_puzzle, suggest
from game.solver.deduction.facts import at
from game.steps import finish
from tests.app.driver import language
from tests.pegs import legal_codes, pegs, plain_score
from tests.solver.brute import (
    EASY,
    EXTREME,
    HARD,
    MEDIUM,
    TINY,
    fitting,
    moments,
    name,
    parts,
    played,
)
from tests.solver.human_games import human_positions
from tools.read_coach import all_tips

RED, YELLOW, BLUE, ORANGE, VIOLET, GREEN, BROWN = Colour
LANGUAGES = ENGLISH, SWEDISH = language("en"), language("sv")
NOTHING = frozenset()
LONGEST_PAGE = 160  # characters; four or five lines on a small phone
GAMES = {EASY: 8, MEDIUM: 8, HARD: 2, EXTREME: 1}


def ask(history, notes=None, told=NOTHING, draft="", level=MEDIUM):
    return finish(next_tip(level, history, notes or Marks(), told, pegs(draft)))


def text(tip, say=ENGLISH):
    return ["*".join(say.parts(*page.sentences)) for page in tip.pages]


def plus(notes, marks):
    return Marks(notes.not_at | marks.not_at, notes.not_times | marks.not_times)


def allows(marks, code):
    counts = {(colour, code.count(colour)) for colour in Colour}
    return not (marks.not_at & set(enumerate(code, 1)) or marks.not_times & counts)


def check_reads_well(tip):
    for page in tip.pages:
        assert 1 <= len(page.sentences) <= 2
        for say in LANGUAGES:
            assert say.say(tip.title, page.question, page.supposed, *(k.text for k in page.known))
            assert all(say.say(sentence).endswith(".") for sentence in page.sentences)
            assert len(say.say(*page.sentences, page.question)) <= LONGEST_PAGE
            assert len(say.parts(*page.sentences)) % 2 == 1
        assert {row for row, _ in page.light.pegs} <= set(page.light.rows)


@pytest.mark.parametrize("level", GAMES, ids=name)
def test_putting_each_tip_in_the_notes_finds_the_code_when_one_is_left(level):
    solved = 0
    for history in human_positions(level, GAMES[level]):
        notes, codes = Marks(), list(candidates(level, history))[:50]
        while (tip := ask(history, notes, level=level)).tells:
            check_reads_well(tip)
            assert len(tip.pages) >= 3
            assert all(allows(tip.marks, code) for code in codes)
            assert plus(notes, tip.marks) != notes
            notes = plus(notes, tip.marks)
        check_reads_well(tip)
        assert (tip.title.key == "coach.solved") == (len(codes) == 1)
        if len(codes) == 1:
            assert tip.pages[-1].light.assumed == codes[0]
            solved += 1
    assert solved


def test_four_rows_are_explained_in_steps_that_lean_only_on_earlier_ones():
    history = played(MEDIUM, "GVBR", "BOGR", "VOBY", "VYRG", "RGBO")
    *tips, _ = all_tips(MEDIUM, history)
    believed = legal_codes(MEDIUM)
    for tip in tips:
        check_reads_well(tip)
        rows = tuple(history[row - 1] for row in tip.pages[0].light.rows)
        assert all(allows(tip.marks, code) for code in set(believed) & set(fitting(MEDIUM, rows)))
        believed = [code for code in believed if allows(tip.marks, code)]
    assert pegs("GVBR") in believed
    assert [set(column) for column in zip(*believed, strict=True)] == [
        set(column) for column in zip(*fitting(MEDIUM, history), strict=True)
    ]


@pytest.mark.parametrize("level", GAMES, ids=name)
def test_a_solution_leads_to_the_code(level):
    history = make_puzzle(level, 3, Random(0))
    *tips, last = finish(solution(level, history))
    (code,), notes = candidates(level, history), Marks()
    for tip in tips:
        check_reads_well(tip)
        notes = plus(notes, tip.marks)
    assert last.pages[0].light.assumed == code
    assert len(notes.not_at) == level.pegs * (level.colours - 1)


def test_a_tip_is_where_to_look_then_why_then_what_follows():
    tip = ask(played(MEDIUM, "GVBR", "RYBO"))
    assert text(tip) == [
        "Row 1 earned *2 hints*, so 2 of the code’s 4 pegs are missing from it.",
        "Outside the row you have only violet and green to choose from. "
        "That is exactly 2 pegs, so both are needed.",
        "So violet and green are in the code.",
    ]
    assert tip.marks == Marks(not_times={(VIOLET, 0), (GREEN, 0)})
    assert tip.pages[0].light.rows == (1,)


def test_a_tip_is_given_again_until_its_conclusion_has_been_shown():
    history = played(MEDIUM, "GVBR", "RYBO", "OBYY")
    tip = ask(history)
    assert ask(history) == tip != ask(history, told=tip.tells)


def test_what_the_notes_hold_is_not_told():
    notes = Marks(not_times=frozenset({(RED, 1), (YELLOW, 1)}))
    tip = ask(played(MEDIUM, "GVBO", "RRYY"), notes)
    assert text(tip)[-1] == "So blue, orange, violet and green are in the code."


def test_a_wrong_note_comes_first_with_its_reason_and_only_once():
    history, notes = played(MEDIUM, "GVBR", "YYYY", "RRRR"), Marks(not_times=frozenset({(RED, 1)}))
    tip = ask(history, notes)
    assert text(tip)[0].startswith("Your notes say that red is not in the code.")
    assert (tip.title.key, tip.erases, tip.pages[1].light.rows) == ("note.wrong", notes, (2,))
    assert ask(history, notes, tip.tells).title.key.startswith("technique")


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD, TINY], ids=name)
def test_any_notes_are_doubted_until_all_that_is_left_holds(level):
    rng = Random(0)
    for history in [history for history in moments(level) if history][:8]:
        codes = fitting(level, history)
        places = [(place + 1, colour) for place in range(level.pegs) for colour in level.palette]
        counts = range(level.max_repeats + 1)
        ends = [(colour, rng.choice([0, counts[-1]])) for colour in rng.sample(level.palette, 2)]
        notes = Marks(frozenset(rng.sample(places, rng.choice([1, 4, 8]))), frozenset(ends))
        while (tip := ask(history, notes, level=level)).title.key.startswith("note."):
            check_reads_well(tip)
            assert tip.erases
            assert not all(allows(tip.erases, code) for code in codes)
            notes = Marks(notes.not_at - tip.erases.not_at, notes.not_times - tip.erases.not_times)
        assert all(allows(notes, code) for code in codes)


def test_a_note_that_is_only_a_guess_is_met_with_a_code_that_breaks_it():
    history = played(MEDIUM, "GVBR", "YYYY")
    tip = ask(history, Marks(frozenset({(2, BLUE)})))
    example = tip.pages[1].light.assumed
    assert (tip.title.key, example[1]) == ("note.unsure", BLUE)
    assert example in fitting(MEDIUM, history)


def test_going_against_a_tip_earns_one_reminder():
    once = played(MEDIUM, "GVBR", "YYYY")
    told = ask(once).tells
    for history, draft in ((once, "RY__"), (once * 2, "")):
        tip = ask(history, told=told, draft=draft)
        assert text(tip)[0].endswith("Remember that yellow is not in the code.")
        assert (2, 2) in tip.pages[0].light.pegs
        assert ask(history, told=told | tip.tells, draft=draft).title.key == "coach.find"
    assert ask(once, told=told, draft="RB__").title.key == "coach.find"


def test_each_reminder_opens_the_tips_that_show_it():
    history, told = played(MEDIUM, "GVBR", "BOGR", "VOBY", "VYRG"), NOTHING
    given, opened = [], 0
    for tip in all_tips(MEDIUM, history):
        for facts in {known.facts for page in tip.pages for known in page.known} - {None}:
            for memory in (told, NOTHING):
                assert all(
                    text(each) in given for each in finish(why(MEDIUM, history, memory, facts))
                )
            opened += 1
        told |= tip.tells
        given.append(text(tip))
    assert opened


def test_a_reminder_names_the_row_that_showed_it():
    history = played(MEDIUM, "GVBR", "YYYY", "YVBG")
    reminders = [k for tip in all_tips(MEDIUM, history) for page in tip.pages for k in page.known]
    assert ENGLISH.say(reminders[0].text) == "Yellow is not in the code (from row 1)"


def test_a_place_with_one_colour_left_recalls_what_was_crossed_out_there():
    history = played(EASY, "BYR", "YBO", "RBY")
    tips = [
        tip
        for tip in all_tips(EASY, history)
        if tip.pages[-1].sentences[-1].key == "so.leaves.several"
    ]
    assert (
        text(tips[0])[-1]
        == "That leaves only blue in place 1, yellow in place 2 and red in place 3."
    )
    ((said, facts),) = tips[0].pages[-1].known
    assert ENGLISH.say(said) == "The other colours are ruled out there (from rows 1 and 2)"
    assert facts.false & at(1, Colour.RED)
    assert facts.false & at(1, Colour.YELLOW)


def test_only_the_tip_on_an_empty_board_is_no_help():
    assert not ask(()).is_help
    *_, last = all_tips(MEDIUM, played(MEDIUM, "GVBR", "YYYY"))
    assert last.is_help
    assert text(last)[0].startswith("You need another row to learn more. You have not tried red")


@pytest.mark.parametrize("level", [EASY, MEDIUM, TINY], ids=name)
def test_a_warning_comes_as_soon_as_it_is_certain_and_names_every_row(level):
    rng, kinds = Random(0), set()
    for history in moments(level) * 2:
        draft = tuple(rng.choice([None, None, *level.palette]) for _ in range(level.pegs))
        fillings = [
            code
            for code in legal_codes(level)
            if all(peg in (None, own) for peg, own in zip(draft, code, strict=True))
        ]
        tip = warning(level, history, draft)
        assert (tip is None) == bool(set(fillings) & set(fitting(level, history)))
        if tip is None:
            continue
        check_reads_well(tip)
        kinds.add(tip.pages[0].sentences[-1].key)
        would = [{plain_score(code, row) for code in fillings} for row, _ in history]
        alone = tuple(n for n, (_, hint) in enumerate(history, 1) if hint not in would[n - 1])
        if fillings and alone:
            assert {page.light.rows for page in tip.pages} == {alone}
            for number, page in zip(alone, tip.pages, strict=True):
                check_bound(page.sentences[1], would[number - 1])
        elif fillings:
            named = tuple(history[number - 1] for number in tip.pages[0].light.rows)
            assert not set(fillings) & set(fitting(level, named))
    assert {"warn.would", "warn.at-least"} <= kinds


def check_bound(said, hints):
    if said.key in ("warn.at-least", "warn.at-most", "warn.none"):
        key, values = said.values["would"]
        counts = [b if "black" in key else w if "white" in key else b + w for b, w in hints]
        assert values.get("n", 0) == (min if said.key == "warn.at-least" else max)(counts)


def test_a_warning_says_what_the_row_would_have_earned():
    history = played(MEDIUM, "RYBO", "GGGG", "RBVV")
    assert text(warning(MEDIUM, history, pegs("G___"))) == [
        "Row 1 earned *no hints*. "
        "With these pegs in the code it would have earned at least 1 black."
    ]
    assert ENGLISH.say(warning(MEDIUM, history, pegs("RBGO")).title) == "Rows 1 and 2 object"


def test_a_suggestion_shows_how_it_splits_the_codes():
    for history in human_positions(MEDIUM, 3):
        codes, (row, sentences, split) = (
            fitting(MEDIUM, history),
            finish(suggestion(MEDIUM, history)),
        )
        assert row == suggest(MEDIUM, history)
        assert dict(split) == {hint: len(part) for hint, part in parts(codes, row).items()}
        if len(sentences) == 2:
            assert sentences[1].values == {"n": max(dict(split).values()), "codes": len(codes)}
            assert (sentences[0].key == "suggest.could-win") == (row in codes)
        assert finish(codes_left(MEDIUM, history)) == (codes if len(codes) <= 12 else ())
