"""What phones and browsers do: Back, a full storage, several tabs and the share sheet."""

import json

from playwright.sync_api import expect

from game.app.storage.safe_storage import PREFIX
from tests.games import make_play, storage_with

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; size /= 2, key++) {
        try { localStorage.setItem(`filler ${key}`, "x".repeat(size)); size *= 2; } catch {}
    }
}"""
FREE_STORAGE = """() => Object.keys(localStorage).filter(key => key.startsWith("filler"))
    .forEach(key => localStorage.removeItem(key))"""


def test_back_closes_a_dialog_the_notes_and_the_review_in_turn(started):
    player = started(storage_with(make_play(rows="GGGG")))
    player.do("notes")
    player.do("dialog", "help")
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(player.control("confirm")).to_have_count(0)
    player.page.go_back()
    player.play("RYBO")
    player.do("review")
    expect(player.page.locator("#result")).to_be_hidden()
    player.page.go_back()
    expect(player.page.locator("#result")).to_be_visible()


def test_a_win_on_a_full_storage_is_saved_as_the_page_closes(start):
    player = start(storage_with(make_play(rows="GGGG")))
    player.page.evaluate(FILL_STORAGE)
    player.play("RYBO")
    expect(player.page.locator("#banner")).to_contain_text("full or blocked")
    player.page.evaluate(FREE_STORAGE)
    assert f"{PREFIX}result:medium.free.test" in player.reload().storage()


def test_tabs_keep_their_own_game_and_take_many_changes_together(start):
    hard = start(storage_with(make_play("hard", "RRRRR")))
    easy = start(beside=hard, fragment="#level=easy")
    easy.play("R")
    expect(hard.reload().slots).to_have_count(5)
    hard.do("dialog", "levels")
    hard.page.evaluate("""() => {
        const {getItem} = Storage.prototype;
        window.looks = 0;
        Storage.prototype.getItem = function (key) {
            looks += key.endsWith(":settings");
            return getItem.call(this, key);
        };
    }""")
    results = storage_with(*(make_play(rows="RYBO", tag=str(n)) for n in range(1000)))
    results |= storage_with(make_play("hard", "RRRRR GGGGG"))
    easy.page.evaluate("items => { Object.assign(localStorage, items); }", results)
    expect(hard.rows).to_have_count(2)
    assert hard.page.evaluate("looks") < 20


def test_a_link_is_announced_once_and_pegs_are_left_as_they_are(new_tab, url):
    listen = """window.said = [];
        addEventListener("DOMContentLoaded", () => new MutationObserver(changes => said.push(
            ...changes.map(change => change.addedNodes[0]?.data))
        ).observe(document.querySelector("[role=status]"), {childList: true}));"""
    player = new_tab(url, script=listen).open("#level=hard")
    assert sum("Hard" in text for text in player.page.evaluate("said")) == 1
    assert player.page.locator(".peg").evaluate_all("all => all.every(peg => !peg.translate)")
    expect(player.html).to_have_css("overscroll-behavior-y", "none")


def test_an_app_in_the_dock_of_a_mac_exports_a_file(started):
    player = started(storage_with(make_play(rows="GGGG")))
    player.page.evaluate("() => { navigator.standalone = true; navigator.share = async () => {} }")
    player.do("dialog", "settings")
    with player.page.expect_download() as download:
        player.do("export")
    assert download.value.suggested_filename.endswith(".json")


def test_an_app_on_the_home_screen_exports_through_the_share_sheet(started):
    player = started(storage_with(make_play(rows="GGGG")))
    player.page.evaluate("""() => {
        navigator.standalone = true;
        Object.defineProperty(navigator, "maxTouchPoints", {configurable: true, value: 5});
        navigator.share = async ({files}) => {
            if (!window.isSecond) throw new DOMException("", window.isSecond = "NotAllowedError");
            window.shared = await files[0].text();
        };
    }""")
    player.do("dialog", "settings")
    player.do("export")
    player.page.get_by_role("button", name="Save the file").click()
    backup = json.loads(player.page.wait_for_function("() => window.shared").json_value())
    assert [game["rows"] for game in backup["games"]] == ["GGGG"]
    player.do("close")
    empty = {"name": "backup.json", "mimeType": "text/plain", "buffer": b""}
    player.page.set_input_files("input[type=file]", empty)
    expect(player.dialog).to_contain_text("The file is empty.")
