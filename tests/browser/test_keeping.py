"""Statistics, notes, backups, two tabs, and storage that fails."""

import json
from functools import partial

from playwright.sync_api import expect

from game.app.storage.safe_storage import PREFIX
from tests.games import NOON_MS, make_play, storage_with
from tests.user_agents import ANDROID_IN_APP, IPHONE

FINISHED = [
    make_play(rows="GGGG GGGG RYBO", tag="a", ms=1000),
    make_play(rows="GGGG", tag="b").give_up(2000),
    make_play(rows="RYBO", tag="c", ms=3000),
]


def import_file(player, file, data):
    file.write_bytes(data)
    with player.page.expect_file_chooser() as chooser:
        player.do("import")
    chooser.value.set_files(file)
    return expect(player.dialog.locator(".notice"))


def test_statistics_recent_games_and_clearing(started):
    player = started(storage_with(*FINISHED, make_play(rows="GGGG", ms=NOON_MS)))
    player.play("RYBO")
    assert list(started(player.storage()).figures().values()) == ["4", "3", "2", "2", "1"]
    player.do("dialog", "figures")
    player.do("open-game", "medium.free.a")
    expect(player.rows).to_have_count(3)
    player.do("dialog", "settings")
    player.do("clear-stats")
    player.keys("Escape")
    assert player.figures()["played"] == "4"
    player.do("close")
    player.do("dialog", "settings")
    player.do("clear-stats")
    player.do("agree")
    expect(player.dialog).to_contain_text("Statistics cleared.")
    assert player.figures() == {}


def test_a_backup_moves_everything_to_a_clean_profile(started, tmp_path):
    old = started(storage_with(*FINISHED, make_play(rows="GGVV")))
    totals = old.figures()
    old.do("close")
    old.do("dialog", "settings")
    with old.page.expect_download() as download:
        old.do("export")
    file = download.value.path().read_bytes()

    new = started()
    new.do("dialog", "settings")
    imported = partial(import_file, new, tmp_path / "backup.json")
    imported(file.decode().encode("utf-16")).to_have_text("4 games were added.")
    imported(b"\xef\xbb\xbf" + file).to_have_text("The backup held no games to add.")
    imported(file[:-30]).to_contain_text("Nothing was imported. The backup is cut short")
    imported(b"[" * 500_000).to_contain_text("nested more than 8 levels")
    imported(b" " * 20_000_001).to_contain_text("larger than 20 MB")
    assert new.figures() == totals
    assert new.letters_in("[data-row] .hole") == "GGVV"


def test_two_tabs_follow_each_other(start):
    first = start(storage_with(make_play()))
    second = start(beside=first)
    first.play("GG")
    expect(second.rows).to_have_count(1)
    second.play("VV")
    expect(first.rows).to_have_count(2)
    assert second.figures() == {}
    first.play("RYBO")
    expect(second.dialog.locator(".all-figures")).to_contain_text("One game")
    assert (second.rows.count(), first.figures()["played"]) == (3, "1")


def test_play_goes_on_when_the_browser_denies_all_storage(open_profile, url, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    player = open_profile(url, locale="en").open()
    expect(player.page.locator("#banner")).to_contain_text("full or blocked")
    player.do("dismiss")
    player.play("R", "Y")
    expect(player.rows).to_have_count(2)
    expect(player.page.locator("#banner")).to_be_hidden()
    assert player.figures() == {}


def test_damaged_newer_and_full_storage(start):
    newer = {f"{PREFIX}game:hard": '{"version":99}'}
    markup = '<img src=x onerror="alert(1)">'
    picture = {"root": ["medium"], "parts": {"played": [["img", [["src", "x"]], [markup]]]}}
    damaged = {f"{PREFIX}settings": markup, f"{PREFIX}picture:medium": json.dumps(picture)}
    player = start(storage_with(make_play(rows="GGGG")) | newer | damaged)
    banner = expect(player.page.locator("#banner"))
    banner.to_contain_text("set aside")
    assert markup in player.storage().values()
    player.follow("#level=hard")
    player.play("R")
    banner.to_contain_text("newer version")
    player.follow("#level=medium")
    player.page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; size /= 2, key++) {
            try { localStorage.setItem(key, "x".repeat(size)); size *= 2; } catch {}
        }
    }""")
    player.play("V", "V", "V", "V", "RYBO")
    banner.to_contain_text("full or blocked")
    assert player.figures()["won"] == "1"
    assert newer.items() <= player.storage().items()


def test_games_move_from_safari_to_the_home_screen_by_the_clipboard(start):
    phone = {"user_agent": IPHONE, "permissions": ["clipboard-read", "clipboard-write"]}
    refuse = "navigator.storage.persist = async () => false"
    safari = start(storage_with(*FINISHED, make_play()), script=refuse, **phone)
    safari.play("RYBO")
    safari.do("dialog", "keep")
    safari.do("copy-backup")
    expect(safari.dialog).to_contain_text("Your games are copied")

    app = start(size=(320, 568), script="navigator.standalone = true", **phone)
    expect(app.control("dialog", "paste")).to_be_visible()
    for height in (568, 548):  # The second is under the status bar.
        app.resize(320, height)
        expect(app.control("begin", "lesson")).to_be_in_viewport(ratio=0.99)
    app.do("dialog", "paste")
    app.do("paste-backup")
    expect(app.dialog).to_contain_text("4 games were added.")
    expect(app.page.locator("#banner")).to_be_hidden()


def test_the_install_prompt_waits_for_an_ending_and_storage_is_asked_for_again(start):
    count = "window.asked = 0; navigator.storage.persist = async () => ++asked > 1"
    player = start(storage_with(*FINISHED, make_play()), script=count)
    assert not player.page.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt", {cancelable: true}), {prompt: async () => ({})}))""")
    player.play("RYBO")
    player.do("install")
    player.page.wait_for_function("() => asked === 2")
    expect(player.page.locator("#banner")).to_be_hidden()


def test_a_backup_is_copied_and_pasted_by_hand_where_nothing_else_works(started):
    built_in = """value => Object.defineProperties(navigator, {
        userAgent: {configurable: true, value}, clipboard: {configurable: true}}) && null"""
    old = started(storage_with(*FINISHED))
    old.page.evaluate(built_in, ANDROID_IN_APP)
    old.do("dialog", "settings")
    old.do("export")
    expect(old.dialog).to_contain_text("may not save files")
    old.do("copy-backup")
    expect(old.dialog).to_contain_text("Select all the text")
    text = old.dialog.locator("textarea").input_value()

    new = started()
    new.do("dialog", "settings")
    new.do("dialog", "paste")
    new.dialog.locator("textarea").fill(text)
    new.dialog.get_by_role("button", name="Import").click()
    expect(new.dialog).to_contain_text("3 games were added.")
