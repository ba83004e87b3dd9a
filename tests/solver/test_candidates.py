import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import Colour, Level, score
from game.solver import LevelTooLarge, MalformedHistory, NoCodeFits, candidates, suggest
from game.solver.codes.bits import members, sample, tally
from tests.pegs import legal_codes, pegs, plain_score
from tests.solver.brute import ALL_LEVELS, MEDIUM, fitting, moments, name


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_candidates_are_exactly_the_codes_that_fit(level):
    for history in moments(level):
        found, expected = candidates(level, history), fitting(level, history)
        assert tuple(found) == expected
        assert len(found) == len(expected)
        for code in (expected[0], *legal_codes(level)[::997]):
            assert (code in found) == (code in expected)


@settings(max_examples=60)
@given(st.data())
def test_any_small_level_agrees_with_plain_scoring(data):
    size, colours = data.draw(st.integers(1, 4)), data.draw(st.integers(1, 5))
    level = Level("any", size, colours, 9, data.draw(st.integers(-(-size // colours), 5)))
    secret = data.draw(st.sampled_from(legal_codes(level)))
    row = data.draw(st.tuples(*[st.sampled_from([*level.palette, None])] * size))
    hint = score(secret, row)
    expected = [code for code in legal_codes(level) if plain_score(code, row) == hint]
    assert list(candidates(level, [(row, hint)])) == expected


@pytest.mark.parametrize(
    "stranger", [None, 5, "RYBO", pegs("RYB"), pegs("RYB_"), pegs("RYBN"), pegs("RRYB"), [[]] * 4]
)
def test_what_is_no_code_is_no_candidate(stranger):
    assert stranger not in candidates(MEDIUM, ())


def test_lists_and_plain_tuples_will_do():
    row = pegs("RRYB")
    assert suggest(MEDIUM, [[list(row), [1, 1]]]) == suggest(MEDIUM, iter([(row, (1, 1))]))
    assert list(pegs("RYOV")) in candidates(MEDIUM, [[list(row), [1, 1]]])


@pytest.mark.parametrize("ask", [candidates, suggest])
class TestRefusals:
    @pytest.mark.parametrize(("size", "colours"), [(7, 7), (11, 2), (10**9, 7)])
    def test_a_level_too_large(self, ask, size, colours):
        with pytest.raises(LevelTooLarge, match="at most 10 pegs"):
            ask(Level("huge", size, colours, 10, size), ())

    def test_hints_that_no_code_gives(self, ask):
        with pytest.raises(NoCodeFits, match="row 2"):
            ask(MEDIUM, [(pegs("RRRR"), (1, 0)), (pegs("R___"), (0, 0))])

    @pytest.mark.parametrize(
        "history",
        [
            None,
            [pegs("RYBO")],
            [(pegs("RYB"), (0, 0))],
            [(pegs("RYBN"), (0, 0))],
            [("RYBO", (0, 0))],
            [((Colour.RED, 2, 3, 4), (0, 0))],
            [(pegs("RYBO"), (3, 2))],
            [(pegs("RYBO"), (-1, 2))],
            [(pegs("RYBO"), (1.0, 2))],
            [(pegs("RYBO"), 2)],
        ],
    )
    def test_a_malformed_history(self, ask, history):
        with pytest.raises(MalformedHistory):
            ask(MEDIUM, history)


@given(st.lists(st.integers(0, 255), max_size=12), st.integers(0, 255))
def test_a_tally_groups_members_by_count(sets, within):
    groups = tally(sets, within)
    counts = {member: count for count, group in enumerate(groups) for member in members(group)}
    assert counts == {n: sum(s >> n & 1 for s in sets) for n in range(8) if within >> n & 1}


@given(st.integers(1, 2**300), st.integers(1, 40))
def test_a_sample_is_a_small_part_that_is_never_empty(bits, size):
    picked, everyone = sample(bits, size), set(members(bits))
    assert set(picked) <= everyone
    assert 1 <= len(picked) == len(set(picked)) <= size
    assert len(everyone) > size or set(picked) == everyone
