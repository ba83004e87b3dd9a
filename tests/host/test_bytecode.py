import io
import zipfile

from game.host import bytecode
from game.host.runtime import cache_folder
from game.host.site import built_site


def modules_in(pack):
    return set(zipfile.ZipFile(io.BytesIO(pack)).read("contents").decode().split())


def pack_of(module):
    with zipfile.ZipFile(pack := io.BytesIO(), "w") as archive:
        archive.writestr("contents", module)
    return pack.getvalue()


def test_a_build_has_every_module_of_the_game(sources):
    pack = built_site(sources, self_host=False)["python.pack"]
    ours = {name for name in modules_in(pack) if name.startswith("game/")}
    assert ours == {name for name in sources if name.endswith(".py")}


def test_a_module_that_nothing_imports_brings_its_library():
    source = b"import colorsys\ndef late():\n    from html import entities, parser"
    modules = modules_in(bytecode.library({"game/lazy.py": source}))
    assert {"game/lazy.py", "colorsys.py", "html/parser.py"} <= modules
    assert "smtplib.py" not in modules


def test_the_latest_archives_are_kept_unless_they_are_damaged(tmp_path, monkeypatch):
    def compile_(sources, _):
        compiled.append(sources["a.py"])
        return pack_of(sources["a.py"])

    compiled = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(bytecode, "_compile", compile_)
    cache_folder().mkdir()
    for source in (b"1", b"2", b"1"):
        assert modules_in(bytecode.library({"a.py": source})) == {source.decode()}
    assert compiled == [b"1", b"2"]
    for damage in (lambda _: b"", lambda pack: pack[:12], lambda pack: pack.replace(b"s1", b"s3")):
        for path in cache_folder().iterdir():
            path.write_bytes(damage(path.read_bytes()))
        assert modules_in(bytecode.library({"a.py": b"1"})) == {"1"}
    for number in range(20):
        bytecode.library({"a.py": b"%d" % number})
    assert len(list(cache_folder().iterdir())) == 8
