"""Saves and settings: what is written comes back, and anything else gives a named error."""

import json
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.kinds.ordinary import ORDINARY
from game.app.playing.play import Play
from game.app.storage import records, saves
from game.app.storage.preferences import LAST_ADDRESS, SETTINGS
from game.app.storage.records import Format, dump
from game.app.storage.settings import CHOICES, Settings
from game.app.text.errors import TooNew, Unreadable
from game.rules import Colour, Level
from game.steps import finish
from tests.app.driver import language
from tests.app.strategies import json_values, mangled_saves, plays
from tests.games import make_play
from tests.pegs import pegs

encode_play, decode_play, salvage_play = saves.SAVE.encode, saves.SAVE.decode, saves.SAVE.salvage
parse = partial(records.parse, version=1)
SAVE = encode_play(make_play(rows="RRYY G___")) | {"draft": "B___", "selected": 1}
WON = encode_play(make_play(rows="RYBO"))
NOTES = "x..... " + "...... " * 3


def outcome(decode, value):
    """The decoded value, or the error in words."""
    try:
        return decode(value)
    except Unreadable as error:
        return language("en").say(error.cause)


@given(plays())
def test_a_save_comes_back_the_same(play):
    assert decode_play(parse(dump(encode_play(play)))) == play


@settings(max_examples=300)
@given(mangled_saves() | json_values)
def test_any_value_gives_a_sound_game_or_a_named_error(value):
    for play in (outcome(decode_play, value), salvage_play(value)):
        assert isinstance(play, str | None) or decode_play(encode_play(play)) == play


@given(st.text() | st.text('[]{}"\\,:1'))
def test_any_text_parses_or_gives_a_named_error(text):
    assert isinstance(outcome(parse, text), str | dict | list | int | float | None)


@pytest.mark.parametrize(
    ("save", "name", "value"),
    [
        *((SAVE, "version", value) for value in (0, "1", True, None)),
        *((SAVE, "id", value) for value in ("medium", "huge.free.a", "medium.free.<b>", 7)),
        *(
            (SAVE, "id", f"medium.daily.{day}")
            for day in ("2027-02-30", "20270310", "a", "9999-12-31")
        ),
        *((SAVE, "draft", value) for value in ("RY", "RYBN", "RYB?", 1)),
        *((SAVE, "selected", value) for value in (-1, 4, "1", True)),
        *((SAVE, "notes", value) for value in ("x", NOTES.replace("x", "?"), NOTES + ".", [])),
        *(
            (SAVE | {"version": 3}, "counts", value)
            for value in ("0", "2 ? ? ? ? ?", "1-0 ? ? ? ? ?", "x ? ? ? ? ?")
        ),
        *((SAVE, "crossed", value) for value in ("x", "2 . . . . .", "? . . . . .")),
        *((SAVE, "held", value) for value in ("1", "9", 0)),
        *((SAVE, name, 1) for name in ("secret", "rows", "assisted", "gave_up")),
        *((WON, "ended_ms", value) for value in (None, -1, 2**47, 1.5)),
        (SAVE, "added_ms", -1),
        (WON, "gave_up", True),
        (encode_play(make_play(rows="GGGG " * 8)), "gave_up", True),
    ],
)
def test_a_wrong_field_is_named(save, name, value):
    assert outcome(decode_play, save | {name: value}) == f"The field “{name}” is missing or wrong."


@pytest.mark.parametrize(
    "change",
    [
        *({"secret": secret} for secret in ("RRRR", "RY", "RYB_", "1234")),
        *({"rows": rows} for rows in ("____", "RYBN", "RYBO RYBO", "G___ " * 8, "GGGG " * 9)),
    ],
)
def test_a_save_is_held_to_the_rules(change):
    assert outcome(decode_play, SAVE | change) == "Its code or rows break the rules."


def test_a_game_carries_its_size_and_its_given_rows():
    classic = Level("classic", pegs=4, colours=6, rows=10, max_repeats=4)
    play = Play.begin(ORDINARY, "a", classic, pegs("RRRY"))
    play = play._replace(game=play.game.play(pegs("RYBO")), given=1)
    assert (decode_play(encode_play(play)), play.untouched) == (play, True)
    for size in ("4-6-10", "9-7-10-9", "6-2-10-1"):
        assert "“size”" in outcome(decode_play, encode_play(play) | {"size": size})
    assert "“given”" in outcome(decode_play, encode_play(play) | {"given": 2})


def test_released_notes_migrate_even_when_they_contradict_each_other():
    hard = encode_play(make_play("hard")) | {"version": 1}
    notes = decode_play(hard | {"notes": "xo..... o...... .oo...x ....... ....... ......."}).notes
    palette = notes.level.palette
    assert [notes.counts(colour) for colour in palette[:3]] == [[0], [1, 2], [0, 1, 2]]
    assert [
        tuple(c for c in palette if notes.look(at, c) in ("open", "sure")) for at in (1, 2, 3)
    ] == [
        pegs("R"),
        pegs("YB"),
        pegs("YBOVGN"),
    ]
    assert ("out", Colour.BROWN, 2) in notes.marks
    assert decode_play(encode_play(make_play("hard")._replace(notes=notes))).notes == notes


@pytest.mark.parametrize(
    ("counts", "crossed"),
    [
        ("?", "."),
        ("0", "x"),
        ("2", "013"),
        ("1+", "0"),
        ("3+", "012"),
        ("1-2", "03"),
        ("0-1", "23"),
    ],
)
def test_a_range_of_counts_becomes_the_counts_that_are_crossed_out(counts, crossed):
    old = encode_play(make_play("extreme")) | {"version": 3, "counts": f"{counts} ? ? ? ? ? 0"}
    new = encode_play(decode_play(old))
    assert (new["version"], new["crossed"], "counts" in new) == (4, f"{crossed} . . . . . x", False)


def test_a_record_passes_through_each_migration_after_its_version():
    steps = tuple(lambda record, n=n: record | {"text": record["text"] + n} for n in "ab")
    form = Format(lambda text: {"text": text}, lambda record: record["text"], steps)
    assert [form.decode({"version": n, "text": ""}) for n in (1, 2, 3)] == ["ab", "b", ""]
    assert form.text("x") == '{"version":3,"text":"x"}'


def test_a_save_may_leave_out_its_unfinished_row():
    bare = {name: SAVE[name] for name in ("version", "id", "secret", "rows")}
    assert decode_play(bare) == make_play(rows="RRYY G___")


@pytest.mark.parametrize("decode", [decode_play, SETTINGS.decode, LAST_ADDRESS.decode])
def test_a_later_version_is_told_apart_from_damage(decode):
    with pytest.raises(TooNew):
        decode({"version": 99})
    assert outcome(decode, []) == "The field “version” is missing or wrong."


@pytest.mark.parametrize(
    ("damaged", "sound"),
    [
        (SAVE | {"notes": "?"}, SAVE),
        (SAVE | {"notes": NOTES, "selected": 9}, SAVE | {"notes": NOTES}),
        (SAVE | {"notes": NOTES, "draft": "?"}, SAVE | {"notes": NOTES, "draft": "____"}),
        (SAVE | {"assisted": "yes"}, SAVE),
        (SAVE | {"gave_up": "yes"}, SAVE),
        (SAVE | {"notes": 1, "assisted": 1}, encode_play(make_play(rows="RRYY G___"))),
        (
            SAVE | {"rows": "RRYY G?__", "assisted": True},
            encode_play(make_play(rows="RRYY")._replace(assisted=True)),
        ),
        (SAVE | {"rows": "RRYY G?__ BBBB"}, encode_play(make_play(rows="RRYY"))),
        (SAVE | {"rows": "RRYY BBBB G?__"}, encode_play(make_play(rows="RRYY BBBB"))),
        (WON | {"notes": NOTES, "ended_ms": "noon"}, WON | {"notes": NOTES, "ended_ms": 0}),
    ],
)
def test_what_is_sound_in_a_damaged_save_is_salvaged(damaged, sound):
    assert salvage_play(damaged) == decode_play(sound)


def test_a_save_without_its_secret_or_any_row_is_past_saving():
    assert salvage_play(SAVE | {"secret": "?"}) is None
    assert salvage_play(SAVE | {"rows": "????"}) is None


def test_json_is_written_tightly_and_only_whole_numbers_lose_their_point():
    assert dump({"numbers": parse("[1.0, 1e3, 1.5]")}) == '{"numbers":[1,1000,1.5]}'


@given(st.builds(Settings, **{name: st.sampled_from(each) for name, each in CHOICES.items()}))
def test_settings_come_back_the_same(chosen):
    assert SETTINGS.decode(parse(dump(SETTINGS.encode(chosen)))) == chosen


def test_one_wrong_setting_does_not_spoil_the_rest():
    record = {"version": 1, "letters": 0, "theme": "dark"}
    assert outcome(SETTINGS.decode, record) == "The field “letters” is missing or wrong."
    assert SETTINGS.salvage(record) == Settings(theme="dark")
    assert SETTINGS.salvage(None) == Settings()


def test_the_current_game():
    assert LAST_ADDRESS.decode(LAST_ADDRESS.encode("hard")) == "hard"
    assert outcome(LAST_ADDRESS.decode, LAST_ADDRESS.encode("\ud800")).startswith(
        "The field “game”"
    )


@given(
    json_values,
    st.sampled_from([None, 1]),
    st.integers(0, 60),
    st.sampled_from(["", *' ,:[]{}"1']),
    st.booleans(),
)
def test_parsing_in_steps_reads_and_refuses_the_same(value, indent, at, sign, replaces):
    whole = json.dumps({"games": [value, 1.0], "a": {}, "b": [], "": value}, indent=indent)
    for text in (
        whole,
        json.dumps(value),
        whole[:at] + sign + whole[at + replaces :],
        whole + sign,
    ):
        in_steps = outcome(lambda text: finish(records.parse_in_steps(text, 1)), text)
        assert repr(in_steps) == repr(outcome(parse, text))


def test_nesting_is_limited_but_brackets_in_strings_are_free():
    assert parse("[" * 8 + "]" * 7 + ",{}]")
    assert parse('["\\"' + "[" * 99 + '\\\\", {}]') == ['"' + "[" * 99 + "\\", {}]
    for text in (
        "[" * 9 + "]" * 9,
        "[[]," + "[" * 8,
        '{"a":' * 9,
        '["]]]]",' + "[" * 8,
        "[" * 10**6,
    ):
        assert outcome(parse, text) == "The backup is nested more than 8 levels deep."
    with pytest.raises(TooNew):
        parse('{"version":2,"deeper":' + "[" * 9)
    assert outcome(parse, '{"version":1,"deeper":' + "[" * 9).startswith("The backup is nested")
