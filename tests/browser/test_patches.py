"""Each way in which we bend PyScript, MicroPython or Pyodide: that it works, and that it is still needed.

When the half that runs the untouched runtime fails after an upgrade, remove the patch with its test.
"""

import html
import json

import pytest

from game.site.bundles import runtimes

from .player import BLOCK_STORAGE
from .scripts import answer_of, with_python

pytestmark = pytest.mark.slow

IPAD_CHROME = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "CriOS/140 Version/11.1.1 Safari/605.1.15"
)
# Whether the solver starts: true, or false once it has reported an error.
SOLVER_STARTS = "new Promise((done) => paciencia.startWorker(() => done(true), () => done(false)))"


@pytest.fixture(scope="module")
def untouched():
    """PyScript and MicroPython as published."""
    config = {"interpreter": "./micropython.mjs", "plugins": ["!error", "!py-editor"]}
    page = f"""<!doctype html><script type="module" src="core.js"></script><body>
<script type="mpy" config="{html.escape(json.dumps(config))}">\nimport js, sys\n</script>"""
    paths = [*runtimes.PYSCRIPT.glob("dist/*.js"), *runtimes.MICROPYTHON.glob("micropython.*")]
    return {path.name: path.read_bytes() for path in paths} | {"index.html": page.encode()}


@pytest.fixture
def run(profile, serve):
    def answered(files, code, **options):
        page = profile(**options).new_page()
        page.goto(serve(with_python(files, code)).address)
        return answer_of(page)

    return answered


@pytest.fixture
def first_error(profile, serve):
    def thrown(files, code="", **options):
        page = profile(errors_expected=True, **options).new_page()
        watch = """window.error = new Promise((done) => {
          onerror = done;
          onunhandledrejection = ({ reason }) => done(`${reason}`);
          console.error = (text) => done(`${text}`);
        })"""
        page.add_init_script(watch)
        page.goto(serve(with_python(files, code)).address)
        return page.evaluate("error")

    return thrown


def test_chrome_for_ipad_starts(visit, untouched, first_error):
    assert visit("deal=10", user_agent=IPAD_CHROME).hint()
    assert "requires Safari" in first_error(untouched, "raise ValueError", user_agent=IPAD_CHROME)


def test_denied_storage_raises_no_error(visit, untouched, first_error):
    assert visit("deal=10", script=BLOCK_STORAGE)["status"] == "playing"
    assert "denied" in first_error(untouched, "raise ValueError", script=BLOCK_STORAGE)


def test_attempt_catches_what_micropython_cannot(site, untouched, run, first_error):
    assert run(site, "answer(js.paciencia.attempt('JSON', 'parse', '{'))") is False
    code = """
        try:
            js.JSON.parse("{")
        except BaseException:
            js.console.error("caught")
    """
    assert "JSON" in first_error(untouched, code)


def test_pyscripts_python_helpers_are_skipped(site, untouched, run):
    code = "answer('pyscript' in sys.modules)"
    assert (run(site, code), run(untouched, code)) == (False, True)


def test_no_plug_in_is_fetched(site, untouched, profile, serve):
    def fetches_the_editor(files):
        host, page = serve(with_python(files, "answer(1)")), profile().new_page()
        page.goto(host.address)
        answer_of(page)
        return any("py-editor" in path for path in host.asked)

    assert (fetches_the_editor(site), fetches_the_editor(untouched)) == (False, True)


def test_garbage_is_collected_less_often(site, untouched, run):
    # The page sets it by a timer, which fires before this one.
    code = "__import__('js').setTimeout(lambda: answer(__import__('gc').threshold()), 200)"
    assert 0 < run(untouched, code) * 10 < run(site, code)


def test_imports_look_in_fewer_places(site, untouched, run):
    code = "answer(sys.path)"
    assert run(site, code) == [".frozen", ""]
    assert run(untouched, code) == ["", ".frozen", "/lib"]


def test_modules_are_imported_without_javascripts_file_system(site, run):
    code = "answer([__import__('uos').listdir('/'), 'game/web/start/app.mpy' in memory.files])"
    on_disk, is_in_memory = run(site, code)
    assert "bundle" in on_disk and "game" not in on_disk and is_in_memory


def test_a_read_with_a_size_takes_fewer_calls(untouched, run):
    code = """
        import _pyscript
        with open("long", "w") as file:
            file.write("x" * 100_000)
        spy = "const read = FS.read, calls = []; FS.read = (...given) => (calls.push(1), read(...given)); return calls"
        calls = js.Function("FS", spy)(_pyscript.interpreter.FS)
        open("long", "rb").read(100_000)
        sized = calls.length
        open("long", "rb").read()
        answer([sized, calls.length - sized])
    """
    sized, unsized = run(untouched, code)
    assert sized <= 2 and unsized > 100


def test_a_missing_wasm_file_is_reported(visit, host, site):
    host.refused.append("pyodide.asm.wasm")
    page = visit("deal=10", errors_expected=True).page
    assert page.evaluate(SOLVER_STARTS) is False
    alone = """(address) => new Promise(async (done) => {
      console.warn = () => setTimeout(done, 0, "only logged");
      const { loadPyodide } = await import(address);
      loadPyodide().catch(() => done("rejected"));
    })"""
    loader = next(host.address + path for path in site if path.endswith("/pyodide.mjs"))
    assert page.evaluate(alone, loader) == "only logged"


@pytest.mark.parametrize(("touch_points", "patched", "uses_gc"), [(5, True, False), (5, False, True), (0, True, True)])
def test_pyodide_avoids_wasm_gc_on_an_ipad(visit, serve, site, touch_points, patched, uses_gc):
    """An iPad calls itself a Mac. Pyodide's main module is streamed, so a compiled buffer is one that uses wasm-gc."""
    worker = json.loads(site["solver.json"])["worker"]
    spy = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
      WebAssembly.compile = () => new Promise(() => postMessage("gc"));"""
    script = site[worker].decode()
    script = spy + (script if patched else script.replace("navigator.maxTouchPoints ??=", ""))
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = visit("embed=1&deal=10", at=serve(site | {worker: script.encode()}), script=touch).page
    first_message = page.evaluate("new Promise((done, failed) => paciencia.startWorker(done, failed))")
    assert (first_message == "gc") == uses_gc
