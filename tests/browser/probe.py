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


def probed_site(sources, built):
    """The site, with a way in for tests."""
    page = sources["index.html"].replace(b"start()\n</script>", _HOOK)
    sources = sources | {"index.html": page}
    return built_site(sources, self_host=False) if built else plain_site(sources)


def run_python(player, code):
    """The value of the code's last expression."""
    return json.loads(player.page.evaluate("code => runPython(code)", code))
