"""Running Python of our own inside the page's Pyodide."""

import json

from game.host.site import built_site, plain_site

_HOOK = b"""start()
from pyodide.ffi import create_proxy
from pyscript import window
_scope = {}
def _run(code):
    from pyodide.code import eval_code
    from json import dumps
    return dumps(eval_code(code, _scope))
window.runPython = create_proxy(_run)
</script>"""
FIND_PAGE = """
import gc
from game.web.page import WebPage
if "page" not in globals():
    gc.unfreeze()
    page = next(each for each in gc.get_objects() if isinstance(each, WebPage))
    gc.freeze()
"""
_BEGIN_ANEW = f"""{FIND_PAGE}
from random import Random
from game.app.session import Session
from game.app.storage.store import Store
from game.web.device import WebStorage
from game.web.views import played_rows
played_rows.clear(page.root, page.language(page.frame))  # Or they keep hidden hints of a check.
store = Store(WebStorage(), WebStorage("sessionStorage"))
page.session = Session(page.session._world._replace(store=store, rng=Random(seed)))
page.draw()
"""
# One call, or the old session could store its game again before the new one has begun.
_CLEAN_UP_AND_RUN = """([items, python]) => {
    for (const stub of Object.getOwnPropertyNames(navigator)) delete navigator[stub];
    // Chromium would begin to say yes after four minutes of taps, and the offer to keep would go.
    navigator.storage.persist = async () => false;
    window.watcher?.disconnect(); // From test_endings.py: it measures the page at each change.
    document.documentElement.style.fontSize = "";
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    Object.assign(localStorage, items);
    runPython(python);
}"""


def probed_site(sources, built):
    """The site, with a way in for tests."""
    page = sources["index.html"].replace(b"start()\n</script>", _HOOK)
    sources = sources | {"index.html": page}
    return built_site(sources, self_host=False) if built else plain_site(sources)


def run_python(player, code):
    """The value of the code's last expression."""
    return json.loads(player.page.evaluate("code => runPython(code)", code))


def begin_anew(player, storage, seed):
    """As a visit with this storage would begin, without the seconds that a start takes."""
    player.page.evaluate(_CLEAN_UP_AND_RUN, [storage, f"seed = {seed!r}{_BEGIN_ANEW}"])
    player.page.wait_for_function("() => JSON.parse(history.state).length === 1")
    player.page.evaluate("document.activeElement.blur()")
    player.think()
    return player
