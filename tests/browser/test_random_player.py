"""A seeded random player. For a long run: RANDOM_MOVES=5000 python3 -m tests pytest -k random_pl"""

import os
from random import Random

from game.app.kinds.challenge import challenge_link
from game.app.play.notation import letters_of
from tests.games import NOON_MS, make_play

MOVES = int(os.environ.get("RANDOM_MOVES", "150"))
KEYS = [*"12345671234567", *["Enter"] * 5, "Backspace", "Delete", "Tab", "Escape", "Space"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
LINKS = ["#level=easy", "#level=extreme", "#daily=hard", "#code=x", challenge_link(make_play())]

# A point on a control that a finger could reach. Each kind of control is as likely as another.
AIM = """([first, second]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const shown = [...within.querySelectorAll("button:enabled, input")].filter(c => c.offsetWidth);
    const groups = Object.values(Object.groupBy(shown, c => c.dataset.action ?? c.name));
    const group = groups[Math.floor(first * groups.length)];
    const control = group[Math.floor(second * group.length)];
    control.scrollIntoView({block: "center"});
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
BOARD = """() => {
    const {state, outcome, mode} = document.documentElement.dataset;
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const pegs = holes => holes.map(({dataset: {colour = "_"}}) =>
        colour === "brown" ? "N" : colour[0].toUpperCase()).join("");
    const slots = all("[data-action=slot]");
    const selected = slots.findIndex(slot => slot.ariaPressed === "true");
    return {
        state, outcome,
        secret: pegs(all("#secret .hole")),
        rows: all("[data-row]").map(row =>
            [pegs(all(".hole", row)), +row.dataset.exact, +row.dataset.misplaced]),
        draft: mode === "playing" ? [pegs(slots), selected < 0 ? null : selected] : null,
    };
}"""


# The game's secrets are seeded too, by a counter that outlives a reload.
SEEDED_SECRETS = """crypto.getRandomValues = numbers => {
    for (const index of numbers.keys()) {
        sessionStorage.seed = (sessionStorage.seed ?? 1) * 48271 % 2147483647;
        numbers[index] = +sessionStorage.seed;
    }
    return numbers;
}"""


def move(player, rng):
    dice = rng.random()
    if dice < 0.01:
        player.reload()
    elif dice < 0.03:
        player.follow(rng.choice(LINKS))
    elif dice < 0.04 and player.has_outcome("playing"):
        player.type(player.secret())
    elif dice < 0.6 and not (player.dialog.count() and dice > 0.25):
        player.keys(rng.choice(KEYS))
    else:
        player.page.mouse.click(*player.page.evaluate(AIM, [rng.random(), rng.random()]))


def test_the_board_always_agrees_with_the_save(start):
    player, rng = start(reduced_motion="reduce", script=SEEDED_SECRETS), Random(1)
    player.page.clock.set_fixed_time(NOON_MS / 1000)
    player.page.on("filechooser", lambda _: None)
    for number in range(MOVES):
        move(player, rng)
        board, play = player.page.evaluate(BOARD), player.saved()
        assert (board["state"], player.errors) == ("ready", []), number
        if play is None:  # A finished game that was cleared with the statistics.
            assert board["outcome"] != "playing", number
            continue
        assert board["outcome"] == play.outcome, number
        assert board["rows"] == [[letters_of(row), *hint] for row, hint in play.game.history], (
            number
        )
        assert board["secret"] == (
            letters_of(play.game.secret) if play.over else "_" * play.level.pegs
        )
        assert board["draft"] in (None, [letters_of(play.editor.pegs), play.editor.selected]), (
            number
        )
