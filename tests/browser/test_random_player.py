"""A seeded, careless player with a real pointer and keyboard. tests/app has one for the rules.

For a long run: RANDOM_MOVES=5000 python3 -m tests pytest -k random_player
"""

import json
import os
from random import Random

from game.app.kinds.challenge import challenge_link
from game.app.playing.notation import letters_of
from game.app.storage.store import Store
from game.steps import finish
from tests.browser.probe import FIND_PAGE, probed_site, run_python
from tests.browser.test_in_the_hand import FILL_STORAGE, FREE_STORAGE
from tests.games import NOON_MS, make_play

MOVES = int(os.environ.get("RANDOM_MOVES", "100"))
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
    return [x, y, document.elementFromPoint(x, y)?.closest("button")?.dataset.action];
}"""
BOARD = """() => {
    const {state, outcome} = document.documentElement.dataset;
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
        draft: slots.length ? [pegs(slots), selected < 0 ? null : selected] : null,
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


# The action that Enter or Space would now press, if the player can see it.
KEY_PRESSES = """() => {
    const {dataset, localName} = document.activeElement;
    if (localName === "button") return dataset.action;
    const isInView = !document.querySelector("dialog[open]")
        && document.querySelector("[data-action=confirm]")?.offsetWidth;
    return isInView ? "confirm" : "";
}"""
PLAYS_A_ROW = ("confirm", "agree")


def layers(player):
    """The history follows a closed layer a moment late, so this asks the app itself."""
    return run_python(player, f"{FIND_PAGE}page.session.state.layers")


def one_move(player, rng):
    """Gives the action of the button that the player saw and pressed, if any."""
    dice, page = rng.random(), player.page
    if dice < 0.02:
        player.follow(rng.choice(LINKS))
    elif dice < 0.04 and is_on_the_board(player):
        player.type(letters_of(on_board(player).game.secret))
    elif dice < 0.08 and len(layers(player)) > 1:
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


def is_on_the_board(player):
    return layers(player)[-1].get("screen") == "game"


def rows_played(player):
    store = Store(player.storage())
    games = [*finish(store.unfinished()), *map(store.result, store.result_ids())]
    return {play.id: play.rows_played for play in games}


def check_board(player):
    board, play = player.page.evaluate(BOARD), on_board(player)
    assert (board["state"], player.errors) == ("ready", [])
    if play and is_on_the_board(player):
        assert board["outcome"] == play.outcome
        assert board["rows"] == [[letters_of(row), *hint] for row, hint in play.game.history]
        assert board["secret"] == letters_of(
            play.game.secret if play.over else [None] * play.level.pegs
        )
        assert board["draft"] in (None, [letters_of(play.editor.pegs), play.editor.selected])


def test_no_row_is_played_unseen_and_the_board_agrees_with_the_save(new_tab, network, sources):
    rng = Random(int(os.environ.get("RANDOM_SEED", "1")))
    url = network.publish("probed", probed_site(sources, built=True))
    script = f"{SEEDED_SECRETS}; Date.now = () => {NOON_MS}"
    player, games = new_tab(url, reduced_motion="reduce", script=script).open(), {}
    player.page.on("filechooser", lambda _: None)
    for number in range(MOVES):
        if number % 100 == 50:
            player.page.reload(wait_until="domcontentloaded")
            pressed = [one_move_while_loading(player, rng) for _ in range(4)]
            player.ready()
        elif rng.random() < 0.02:
            player.page.evaluate(FILL_STORAGE)
            pressed = [one_move(player, rng) for _ in range(6)]
            player.page.evaluate(FREE_STORAGE)
            player.page.evaluate(
                "dispatchEvent(new Event('pagehide'))"
            )  # So that it saves at once.
        else:
            pressed = [one_move(player, rng)]
        check_board(player)
        before, games = games, rows_played(player)
        played = sum(max(0, rows - before.get(game, 0)) for game, rows in games.items())
        assert played <= sum(action in PLAYS_A_ROW for action in pressed), number


def one_move_while_loading(player, rng):
    x, y, pressed = player.page.evaluate(AIM, [rng.random(), rng.random()])
    player.page.mouse.click(x, y, click_count=rng.choice([1, 2]))
    return pressed
