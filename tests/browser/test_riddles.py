"""Pasting, printing and the wake lock of an own board: what only a browser shows."""

from playwright.sync_api import expect

from tests.app.own.test_riddle import TEXT, UNCLEAR
from tests.browser.test_print import pages

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
HINTS = "rows => rows.map(({dataset}) => (dataset.exact ?? '?') + (dataset.misplaced ?? 'x'))"


def test_a_riddle_on_the_clipboard_is_answered_in_five_taps(start):
    player = start(permissions=["clipboard-read", "clipboard-write"])
    player.page.evaluate("text => navigator.clipboard.writeText(text)", TEXT)
    player.do("dialog", "levels")
    player.do("begin", "riddle")
    player.do("from-clipboard")
    player.do("confirm")
    expect(player.page.locator("[data-stars]")).to_be_visible()
    expect(player.page.locator("#card .codes .hole")).to_have_count(0)
    player.do("codes")
    assert player.letters_in("#card .codes .hole") == "394"


def test_a_paste_shows_only_its_own_rows_and_the_field_can_be_typed_in(started):
    player = started()
    player.follow("#board=3-10-3/841.0x/541.1x")
    assert player.rows.evaluate_all(HINTS) == ["0x", "1x"]
    player.page.evaluate(PASTE, UNCLEAR)
    assert player.rows.evaluate_all(HINTS) == ["10", "01", "02", "00", "?x"]
    field = player.page.locator("#riddle textarea")
    field.click()
    player.keys("Control+End", "Enter")
    player.page.keyboard.type("123 1 0")
    expect(player.rows).to_have_count(6)
    expect(field).to_have_value(f"{UNCLEAR}\n123 1 0")
    player.do("leave")
    assert player.rows.evaluate_all(HINTS) == ["0x", "1x"]
    player.page.evaluate(PASTE, TEXT)
    expect(player.rows).to_have_count(5)


def test_thirty_rows_print_on_one_page_with_a_legend_and_no_answer(started):
    player = started()
    player.follow("#board=6-7-6" + "/112233.11" * 29 + "/144415.60")
    player.page.evaluate("window.print = () => {}")
    player.do("dialog", "boards")
    player.do("print")
    expect(player.page.locator("#handout li")).to_have_count(29)
    expect(player.page.locator("#handout .legend")).to_contain_text("wrong place")
    player.page.emulate_media(media="print")
    assert pages(player) == 1


def test_the_screen_stays_on_beside_a_real_game_but_not_for_ever(new_tab, url):
    player = new_tab(url)
    player.page.clock.install()
    player.page.add_init_script("""Object.defineProperty(navigator, "wakeLock", {value: {
        request: async () => (window.lock = {released: false, release() { this.released = true; }}),
    }})""")
    player.open()
    assert player.page.evaluate("window.lock") is None
    player.follow("#board=4-6-4/1234.11")
    player.page.wait_for_function("window.lock?.released === false")
    player.page.clock.fast_forward("21:00")
    player.page.wait_for_function("window.lock.released")
    player.place("R")
    player.page.wait_for_function("!window.lock.released")
    player.follow("#level=easy")
    player.page.wait_for_function("window.lock.released")
