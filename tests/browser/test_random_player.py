"""A seeded, careless player.

For a long run: RANDOM_MOVES=5000 python3 -m tests pytest -k random_player
"""

import json
import os
from random import Random

from game.app.games.notation import letters_of
from game.app.kinds.challenge import challenge_link
from game.app.storage.store import Store
from tests.browser.test_in_the_hand import FILL_STORAGE, FREE_STORAGE
from tests.games import NOON_MS, make_play

MOVES = int(os.environ.get("RANDOM_MOVES", "200"))
KEYS = [*"12345671234567hns", *["Enter"] * 5, "Backspace", "Delete", "Tab", "Escape", "Space"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Shift+ArrowLeft", "Control+z"]
LINKS = ["#level=easy", "#level=extreme", "#daily=hard", "#code=x", challenge_link(make_play())]

# A point on a control that a finger could reach. Each kind of control is as likely as another.
AIM = """([first, second]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const shown = [...within.querySelectorAll("button:enabled, input")]
        .filter(c => c.checkVisibility({visibilityProperty: true}));
    const groups = Object.values(Object.groupBy(shown, c => c.dataset.action ?? c.name));
    const group = groups[Math.floor(first * groups.length)];
    const control = group[Math.floor(second * group.length)];
    control.scrollIntoView({block: "center"});
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return [x, y, document.elementFromPoint(x, y)?.closest("button")?.id];
}"""
BOARD = """() => {
    const {state, outcome, mode} = document.documentElement.dataset;
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const pegs = holes => holes.map(({dataset: {colour = "_"}}) =>
        colour === "brown" ? "N" : colour[0].toUpperCase()).join("");
    const slots = all("[data-action=slot]");
    const selected = slots.findIndex(slot => slot.ariaPressed === "true");
    return {
        state, outcome, mode,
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


# Whether Enter or Space would now press a Confirm that the player can see.
KEY_PRESSES = """() => {
    const {id, localName} = document.activeElement;
    if (localName === "button") return id;
    const isInView = !document.querySelector("dialog[open]")
        && document.getElementById("confirm").offsetWidth;
    return isInView ? "confirm" : "";
}"""
HAS_SOMETHING_OPEN = """() => Boolean(document.querySelector(
    "dialog[open], #card:not([hidden]), [data-mode=marking], [data-mode=composing]"))"""
NOTE_CLEARING = """addEventListener("click", ({target}) => {
    if (target.closest?.("[data-action=clear-stats]")) sessionStorage.mayClear = true;
}, true)"""


def one_move(player, rng):
    """Gives the id of the button that the player saw and pressed, if any."""
    dice, page = rng.random(), player.page
    if dice < 0.02:
        player.follow(rng.choice(LINKS))
    elif dice < 0.04 and player.html.get_attribute("data-mode") == "playing":
        player.type(letters_of(on_board(player).game.secret))
    elif dice < 0.08 and page.evaluate(HAS_SOMETHING_OPEN):
        page.evaluate(
            "new Promise(resolve => { onpopstate = resolve; history.back(); }).then(() => {})"
        )
    elif dice < 0.55 and not (player.dialog.count() and dice > 0.25):
        key, pressed = rng.choice(KEYS), page.evaluate(KEY_PRESSES)
        player.keys(key)
        return pressed if key in ("Enter", "Space") else ""
    else:
        x, y, pressed = page.evaluate(AIM, [rng.random(), rng.random()])
        page.mouse.click(x, y, click_count=2 if dice > 0.85 else 1)
        return pressed
    return ""


def on_board(player):
    store = Store(
        player.storage(), json.loads(player.page.evaluate("JSON.stringify(sessionStorage)"))
    )
    return store.find(store.last_address())


def all_games(player):
    store = Store(player.storage())
    return {play.id: play for play in [*store.unfinished(), *map(store.result, store.result_ids())]}


def check_board(player):
    player.page.evaluate("dispatchEvent(new Event('pagehide'))")  # So that it catches up at once.
    board, play = player.page.evaluate(BOARD), on_board(player)
    assert (board["state"], player.errors) == ("ready", [])
    if play and board["mode"] in ("playing", "marking", "over"):
        assert board["outcome"] == play.outcome
        assert board["rows"] == [[letters_of(row), *hint] for row, hint in play.game.history]
        assert board["secret"] == letters_of(
            play.game.secret if play.over else [None] * play.level.pegs
        )
        assert board["draft"] in (None, [letters_of(play.editor.pegs), play.editor.selected])


def test_no_row_is_played_unseen_no_ending_is_lost_and_the_board_agrees_with_the_save(start):
    rng = Random(int(os.environ.get("RANDOM_SEED", "1")))
    script = f"{SEEDED_SECRETS}; Date.now = () => {NOON_MS}; {NOTE_CLEARING}"
    tabs = [start(reduced_motion="reduce", script=script)]
    tabs.append(start(beside=tabs[0]))
    for tab in tabs:
        tab.page.on("filechooser", lambda _: None)
    games, ended = {}, set()
    for number in range(MOVES):
        dice, player, confirms = rng.random(), tabs[0], 0
        if dice < 0.03:
            tabs.reverse()
        elif dice < 0.04:
            player.page.reload(wait_until="domcontentloaded")
            confirms = sum(one_move_while_loading(player, rng) == "confirm" for _ in range(4))
            player.ready()
        elif dice < 0.06:
            player.page.evaluate(FILL_STORAGE)
            confirms = sum(one_move(player, rng) == "confirm" for _ in range(6))
            player.page.evaluate(FREE_STORAGE)
        else:
            confirms = one_move(player, rng) == "confirm"
        check_board(player)
        before, games = games, all_games(player)
        played = sum(
            max(0, play.rows_played - (before[key].rows_played if key in before else 0))
            for key, play in games.items()
        )
        assert played <= confirms, number
        assert not any(key in ended and not play.over for key, play in games.items()), number
        if player.page.evaluate("sessionStorage.mayClear"):
            ended &= games.keys()
        assert ended <= games.keys(), number
        ended |= {key for key, play in games.items() if play.over}


def one_move_while_loading(player, rng):
    x, y, pressed = player.page.evaluate(AIM, [rng.random(), rng.random()])
    player.page.mouse.click(x, y, click_count=rng.choice([1, 2]))
    return pressed
