"""One tab of the game, driven as a player would drive it."""

import json
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from game.app.playing.notation import letters_of
from game.app.storage.store import Store
from game.app.text.language import colour_name
from tests.pegs import LETTERS, pegs

ROOT = Path(__file__).parents[2]
PATIENCE_MS, START_MS = 30_000, 90_000
LETTER_OF = {colour_name(peg): letter for letter, peg in LETTERS.items()}


@cache
def axe_source():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


class Player:
    def __init__(self, page, url, touch=False):
        self.page, self.url, self.touch = page, url, touch
        self.errors, self.expects_errors = [], False
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.requests = []  # Its own. The network also logs late ones from other tests' tabs.
        page.on("request", lambda request: self.requests.append(request.url))
        self.html = page.locator("html")
        self.status = page.locator("[role=status]")
        self.line = page.locator("#line")
        self.rows = page.locator("[data-row]")
        self.slots = page.locator("[data-action=slot]")
        self.dialog = page.locator("dialog[open]")

    def open(self, fragment="", wait=True):
        self.page.goto(self.url + fragment, wait_until="domcontentloaded")
        return self.ready() if wait else self

    def reload(self):
        self.page.reload(wait_until="domcontentloaded", timeout=START_MS)
        return self.ready()

    def ready(self):
        expect(self.html).not_to_have_attribute("data-state", "loading", timeout=START_MS)
        assert self.html.get_attribute("data-state") == "ready", self.errors
        return self

    def failed(self):
        """The cause that the failure screen gives."""
        self.expects_errors = True
        expect(self.html).to_have_attribute("data-state", "failed", timeout=START_MS)
        expect(self.page.locator("#failure")).to_be_visible()
        return self.page.locator("#failure-cause").inner_text()

    def ready_offline(self):
        expect(self.html).to_have_attribute("data-offline", "ready", timeout=START_MS)
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def has_outcome(self, outcome):
        return self.html.get_attribute("data-outcome") == outcome

    def press(self, control):
        control.tap() if self.touch else control.click()

    def control(self, action, value=None):
        selector = f'[data-action="{action}"]' + (f'[data-value="{value}"]' if value else "")
        within = ":is(dialog[open], body:not(:has(dialog[open])))"
        return self.page.locator(f"{within} {selector}:visible").first

    def do(self, action, value=None):
        self.think()
        self.press(self.control(action, value))

    def think(self):
        """A scripted click ends every wait, so that the next tap need not sit one out."""
        self.page.evaluate("document.body.click()")

    def menu(self, action, value=None):
        self.do("dialog", "levels")
        self.do(action, value)

    def friends(self, action, value=None):
        self.menu("dialog", "friends")
        self.do(action, value)

    def choose(self, **settings):
        self.do("dialog", "settings")
        for name, value in settings.items():
            if isinstance(value, bool):
                self.dialog.locator(f"[name={name}]").set_checked(value)
            else:
                self.dialog.locator(f"[name={name}][value={value}]").check()
        self.do("close")

    def place(self, row):
        for peg in pegs(row):
            self.press(self.page.locator(f"[data-action=colour][data-colour='{colour_name(peg)}']"))

    def play(self, *rows):
        for row in rows:
            self.place(row)
            self.do("confirm")

    def type(self, row):
        for peg in pegs(row):
            self.page.keyboard.press(str(peg.value))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def follow(self, fragment):
        """As if pasted into the address bar of this tab."""
        self.page.goto(self.url + fragment)
        expect(self.page).to_have_url(self.url)

    def letters_in(self, selector):
        names = self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.colour)")
        return "".join(LETTER_OF[name or "blank"] for name in names)

    def draft(self):
        """The current row, with the selected slot in brackets: "RY[_]_"."""
        row = self.letters_in("[data-action=slot]")
        pressed = self.slots.evaluate_all("all => all.map(e => e.ariaPressed === 'true')")
        return "".join(f"[{peg}]" if on else peg for peg, on in zip(row, pressed, strict=True))

    def storage(self):
        return json.loads(self.page.evaluate("JSON.stringify(localStorage)"))

    def saved(self):
        store = Store(self.storage())
        return store.find(store.last_address())

    def secret(self):
        return letters_of(self.saved().game.secret)

    def figures(self, group="own"):
        """The statistics, as their dialog shows them. The progress page is left open."""
        if self.dialog.count() and self.dialog.get_attribute("id") != "stats":
            self.do("close")
        if not self.dialog.count():
            self.do("dialog", "stats")
        expect(self.dialog.locator(".reading")).to_have_attribute("hidden", "")
        expect(self.dialog.locator(".progress[aria-busy]")).to_have_count(0)
        if not self.control("dialog", "figures").count():
            return {}
        self.do("dialog", "figures")
        found = self.figures_shown(group)
        self.do("close")
        return found

    def figures_shown(self, group="own"):
        """Those in the dialog that is open."""
        expect(self.dialog.locator(".totals")).not_to_have_attribute("data-busy", "")
        pairs = "all => all.map(e => [e.dataset.figure, e.lastChild.textContent])"
        return dict(self.dialog.locator(f"[data-group={group}] [data-figure]").evaluate_all(pairs))

    def still(self):
        """Wait for motion that ends to end."""
        self.page.evaluate("""() => Promise.allSettled(document.getAnimations()
            .filter(a => a.effect.getTiming().iterations < Infinity).map(a => a.finished))""")

    def axe_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        self.still()
        return self.page.evaluate("""async () => {
            const brief = {preload: false, selectors: false, resultTypes: ["violations"]};
            const {violations} = await axe.run({...brief, rules: {"target-size": {enabled: true}}});
            return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html}`));
        }""")


def seeded(url, storage):
    """Playwright's storage_state for a browser that already holds this storage."""
    items = [{"name": key, "value": text} for key, text in storage.items()]
    return {
        "cookies": [],
        "origins": [{"origin": "/".join(url.split("/")[:3]), "localStorage": items}],
    }
