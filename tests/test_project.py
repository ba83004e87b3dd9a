"""What holds the project together: import direction, generated files and true docs."""

import ast
import doctest
import re
import sys

import pytest

from game.host.maintain import stale_files
from game.host.markup import linked_files
from game.host.sources import PACKAGE, PAGE
from tests.chromium import launch_options

LAYERS = ["steps", "rules", "solver", "app", "web", "host"]
BROWSER = {"js", "pyodide", "pyscript"}
DOCS = [PAGE / "README.md", *sorted((PAGE / "docs").glob("*.md"))]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    names = [name.split(".") for path in paths for name in imports(path)]
    below = LAYERS[: LAYERS.index(layer) + 1]
    assert paths
    assert {name[1] for name in names if name[0] == "game"} <= set(below)
    outside = {name[0] for name in names} - sys.stdlib_module_names - {"game"}
    assert outside <= (BROWSER if layer == "web" else set())


def test_generated_files_are_up_to_date():
    assert list(stale_files()) == [], "Run: python3 -m game.host.maintain generate"


def test_every_stylesheet_is_used(sources):
    assert {name for name in sources if name.startswith("static/styles/")} <= set(
        linked_files(sources["index.html"])
    )


def test_pages_will_serve_files_that_begin_with_an_underscore():
    assert (PAGE / ".nojekyll").is_file()


def test_python_examples_in_the_docs_are_true():
    text = "".join(path.read_text("utf-8") for path in DOCS)
    assert "```python" not in text, "Write examples as pycon blocks, so that they are run."
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, "docs", None, 0)
    )
    assert (failed, attempted > 10) == (0, True)


def test_links_in_the_docs_lead_somewhere():
    links = [
        path.parent / target
        for path in DOCS
        for target in re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8"))
    ]
    assert set(DOCS[1:]) <= set(links)
    assert [link for link in links if not link.exists()] == []


def test_with_no_chromium_on_the_path_the_tests_take_playwrights_whole_browser(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CHROMIUM", raising=False)
    assert launch_options()["channel"] == "chromium"
