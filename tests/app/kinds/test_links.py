from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.kinds.board_links import read_board
from game.app.kinds.challenge import CHALLENGE, SALT_BITS, challenge_link, challenge_token
from game.app.kinds.daily import DAILY
from game.app.kinds.links import answer_in, link_to_share, read_link, split_link, with_check
from game.app.kinds.ordinary import ORDINARY
from game.app.kinds.sharing import challenge_text, result_text
from game.app.playing.play import Play
from game.app.text.errors import Unreadable
from game.rules import LEVELS
from tests.app.driver import Tab, in_words, language
from tests.app.strategies import plays
from tests.games import game_in, make_play
from tests.pegs import pegs

MEDIUM = LEVELS["medium"]
LINK = challenge_link(make_play())


def cause_of(fragment):
    with pytest.raises(Unreadable) as refusal:
        game_in(fragment)
    assert language("en").say(refusal.value.cause)
    return refusal.value.cause.key.removeprefix("unreadable.")


@given(plays().filter(lambda play: play.kind is not CHALLENGE))
def test_a_link_carries_the_code(play):
    challenge = game_in(challenge_link(play))
    assert (challenge.level, challenge.game.secret) == (play.level, play.game.secret)
    assert (challenge.kind, challenge.untouched) == (CHALLENGE, True)
    assert CHALLENGE.link(challenge) == challenge_link(play)
    assert len(challenge_link(play)) <= 26


@given(st.sampled_from(["", "#", "#level=", "#code=easy-", "#code=hard-1", LINK[:-2]]), st.text())
def test_any_fragment_gives_a_value_or_a_named_error(start, rest):
    try:
        assert read_link(start + rest) is None or isinstance(game_in(start + rest), Play)
    except Unreadable:
        assert cause_of(start + rest).startswith(("link-", "newer"))


@pytest.mark.parametrize(
    "fragment",
    [
        *(LINK + end for end in [".", ")", ").", "]", ">", "!", "/", "_", "%29", "%20", "…", "å"]),
        *(LINK + end for end in ["?utm_source=chat", "&fbclid=Ab-1", "#x"]),
        LINK.upper(),
        "#" + quote(LINK[1:], safe=""),
        "#" + quote(quote(LINK[1:], safe="")),
        "#" + "".join(f"%{ord(character):02X}" for character in LINK[1:]),
        "#ref=chat&" + LINK[1:],
    ],
)
def test_a_link_survives_chat_apps(fragment):
    assert read_link(fragment) == read_link(LINK)


def test_a_link_with_any_digit_changed_or_its_end_cut_off_is_refused():
    for place in range(LINK.index("-") + 2, len(LINK)):
        for digit in set("0123456789abcdefghijklmnopqrstuvwxyz") - {LINK[place]}:
            assert cause_of(LINK[:place] + digit + LINK[place + 1 :]) == "link-damaged"
    for length in range(len("#code"), len(LINK)):
        assert cause_of(LINK[:length]) == "link-damaged"


@pytest.mark.parametrize("code", [pegs("RY"), pegs("RRRR"), pegs("RYBN"), pegs("RY_O")])
def test_an_illegal_code_is_refused(code):
    assert cause_of(f"#code=medium-{challenge_token(MEDIUM, code, 5)}") == "link-illegal"


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#code=medium-1239", "link-damaged"),
        (LINK.replace("medium", "hard"), "link-damaged"),
        (LINK.replace("-1", "-0"), "link-damaged"),
        (LINK.replace("-1", "-a"), "link-damaged"),
        (LINK.replace("-1", "-2"), "newer"),
        (LINK.replace("-1", "-9"), "newer"),
        ("#level=impossible", "link-level"),
        ("#daily", "link-level"),
        *((f"#daily=hard-{day}", "link-no-day") for day in ("12hej", "hej", "0", "000", "1e2")),
        *((f"#daily=hard{day}", "link-damaged") for day in ("-", "--12", "–12", "_12", "-%2012")),
        *(
            (f"#daily=hard-1{rest}", "link-damaged")
            for rest in (" 2", "%0A2", ".2", "-2", "\uff12")
        ),
        *(
            (link, "link-damaged")
            for link in ("#size=4-6-10-4-5", "#size=4-6-1-1 0", "#level=easy-12")
        ),
        *(
            (link, "link-damaged")
            for link in ("#dayly=hard", "#dai", "#pract", "#hard", "#daily:easy")
        ),
        *(
            (LINK.replace("code=", word), "link-damaged")
            for word in ("cod=", "code:", "", "level=")
        ),
        *(
            (f"#{word}4-6-1/1234.12", "link-damaged")
            for word in (
                "bord=",
                "board:",
                "board",
                "boards=",
                "board%20=",
                "%20board=",
                "bo-rd=",
                "",
            )
        ),
        ("#boar", "link-damaged"),
        ("#" + "x" * 2000, "link-long"),
    ],
)
def test_causes(fragment, cause):
    assert cause_of(fragment) == cause


def test_the_limit_of_length_is_named():
    assert Tab().do("link", "#" * 2001).banner.endswith("longer than 2,000 characters.")


def test_level_links_and_other_fragments():
    assert read_link("#level=Easy.") == (ORDINARY, LEVELS["easy"], "")
    assert read_link("#daily=hard") == (DAILY, LEVELS["hard"], "")
    assert [read_link(each) for each in ("#top", "#barcode=1", "x" * 2000)] == [None] * 3


@pytest.mark.parametrize("end", ["", ").", "%20hej", "?from=2", "&n=2", "…"])
def test_a_daily_link_keeps_its_day_whatever_follows(end):
    assert game_in(f"#daily=hard-000000012{end}").tag == "2026-01-12"


@pytest.mark.parametrize("end", ["&board", "?board=1", "#board=4-6-1"])
def test_the_first_word_of_a_link_decides(end):
    tab = Tab().do("link", f"#level=easy{end}")
    assert (tab.screens, tab.game.level.name, tab.banner) == (["game"], "easy", "")


def test_a_score_survives_being_escaped_as_html():
    assert Tab().do("link", f"{LINK}&amp;score=5h").on_board.answers == (((5, True), ""),)


def test_a_bad_link_closes_the_dialog_that_would_hide_why():
    assert Tab().do("dialog", "levels").do("dialog", "size").do("link", LINK[:-1]).dialog is None


def test_the_same_code_gives_unrelated_links():
    salts = Random(1).sample(range(2**SALT_BITS), 100)
    tokens = {challenge_token(MEDIUM, pegs("RYBO"), salt) for salt in salts}
    assert all(len({token[place] for token in tokens}) > 20 for place in range(1, 12))


def test_following_a_link_keeps_every_game():
    tab = Tab().play("RY")
    own = tab.on_board
    assert tab.do("link", LINK[:-1]).on_board == own
    assert tab.banner.startswith("The link could not be opened. It is damaged or cut short.")
    challenge = tab.do("link", LINK).play("G").on_board
    assert tab.do("link", "#level=medium").on_board == own
    assert tab.reload().do("link", LINK).on_board == challenge


def test_shared_text_has_hints_but_no_pegs():
    daily = make_play(rows="RBV_ RYBO", kind="daily", tag="2027-03-10")
    link = "site/" + with_check("#daily=medium-434")
    assert in_words(result_text(daily, ("fair", "win"), "site/")) == (
        f"Code Breaker · Medium · Daily #434 · 2/8\n⚫⚪▫️▫️ ~\n⚫⚫⚫⚫ ★\n{link}"
    )
    assert in_words(challenge_text(daily, "site/")).endswith(link)
    lost = make_play().give_up(1)._replace(assisted=True)
    link = LINK + with_check(f"&by={lost.ending_mark}&score=xh")
    heading = "Code Breaker · Medel · X/8 (med hjälp)"
    assert in_words(result_text(lost, (), ""), "sv") == f"{heading}\n{link}"
    assert in_words(challenge_text(lost, "site/")).endswith(f"Medium:\nsite/{link}")


SHARED = [
    link_to_share(make_play(kind="daily", tag="2027-03-10")),
    link_to_share(make_play("hard", "R____ " * 11 + "OYYON")._replace(assisted=True)),
    link_to_share(game_in("#puzzle=easy-13ivcbqemft")),
    with_check("#board=3-10-3/682.10/614.01/206.02"),
]


def what_opens(fragment):
    """The game or the board's rows, and the score. None if the link opens nothing."""
    try:
        word, text = split_link(fragment)
        if word == "board":
            return read_board(text), None
        link = read_link(fragment)
        return link and (game_in(fragment).game, answer_in(fragment, link))
    except Unreadable:
        return None


@pytest.mark.parametrize("link", SHARED)
@pytest.mark.parametrize("end", ["", ".", "…", "&n=4"])
def test_a_shared_link_that_is_cut_opens_nothing_else(link, end):
    game, _ = what_opens(link)
    for length in range(len("#check"), len(link)):
        assert what_opens(link[:length] + end) in (None, (game, None)), link[:length]


@pytest.mark.parametrize("link", SHARED)
def test_a_shared_link_survives_chat_apps(link):
    variants = [link + end for end in (").", "%20hej", "&fbclid=Ab-1", "å")]
    variants += [link.upper(), link.replace("&", "&amp;"), "#" + quote(link[1:], safe="")]
    assert {what_opens(each) for each in variants} == {what_opens(link)} != {None}


@pytest.mark.parametrize("link", [LINK, *SHARED])
@pytest.mark.parametrize(
    "before",
    [
        "https://example.org/game/?level=easy",
        "example.org/code/",
        "Daily #434 · 2/8 https://example.org/board?practice&daily=hard",
    ],
)
def test_in_a_pasted_address_only_the_fragment_is_the_link(before, link):
    assert what_opens(before + link) == what_opens(link)


def test_a_good_link_takes_down_the_error_of_a_bad_one():
    assert Tab().do("link", LINK[:-1]).do("link", LINK).banner == ""
