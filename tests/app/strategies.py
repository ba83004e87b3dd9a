"""Hypothesis strategies for games, and for JSON that is nearly a game."""

from hypothesis import strategies as st

from game.app.kinds import KINDS
from game.app.playing.clock import LAST_DAY
from game.app.playing.editor import Editor
from game.app.playing.notes import Note
from game.app.playing.play import Play
from game.app.storage.saves import SAVE
from game.rules import LEVELS, random_secret

levels = st.sampled_from(list(LEVELS.values()))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("RYBOVGN_ .xo"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def plays(draw):
    level = draw(levels)
    secret = random_secret(level, draw(st.randoms(use_true_random=True)))
    kind = draw(st.sampled_from(["free", "daily", "challenge"]))
    tags = (
        st.dates(max_value=LAST_DAY).map(str)
        if kind == "daily"
        else st.text("abc019", min_size=1, max_size=12)
    )
    play = Play.begin(KINDS[kind], draw(tags), level, secret)._replace(assisted=draw(st.booleans()))
    rows = st.tuples(*[st.sampled_from([None, *level.palette])] * level.pegs)
    for row in draw(st.lists(rows | st.just(secret), max_size=level.rows)):
        if not play.over and (all(row) if play.game.rows_left == 1 else any(row)):
            play = play._replace(editor=Editor.holding(row)).confirm(draw(st.integers(0, 2**42)))
    colours, counts = st.sampled_from(level.palette), st.integers(0, level.max_repeats)
    cells = st.builds(Note, st.sampled_from(["out", "sure"]), colours, st.integers(1, level.pegs))
    others = st.builds(Note, st.just("count"), colours, counts)
    for note in draw(
        st.lists(
            cells | others | st.builds(Note, st.just("absent"), colours, st.just(0)), max_size=6
        )
    ):
        play = play._replace(notes=play.notes.changed([note]))
    if play.over:
        return play
    if draw(st.booleans()):
        return play.give_up(1)
    editor = Editor.holding(draw(rows))
    held = frozenset(slot for slot, peg in enumerate(editor.pegs) if peg and draw(st.booleans()))
    return play._replace(editor=editor.move(-1) if draw(st.booleans()) else editor, held=held)


@st.composite
def mangled_saves(draw):
    record = SAVE.encode(draw(plays()))
    names = st.sampled_from([*record, "notes", "counts", "crossed", "held", "gave_up", "ended_ms"])
    return record | draw(st.dictionaries(names, json_values, min_size=1, max_size=2))
