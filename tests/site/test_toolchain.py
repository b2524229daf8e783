import re
from concurrent.futures import ThreadPoolExecutor
from queue import Queue

from memory_match_site import WEB, progress
from memory_match_site.messages import say
from memory_match_site.toolchain import bundle, cache, node, runtime
from tests.site.test_build import ROOT

BROWSERS = dict(re.fullmatch(r"([a-z]+)(.+)", each).groups() for each in bundle._BROWSERS)
# The first versions with each feature that the page cannot do without, from MDN's tables.
NEEDS = {
    ":has(": {"chrome": 105, "firefox": 121, "safari": 15.4},
    "color-mix(": {"chrome": 111, "firefox": 113, "safari": 16.2},
    "DecompressionStream": {"chrome": 80, "firefox": 113, "safari": 16.4},
    "userActivation": {"chrome": 72, "firefox": 120, "safari": 16.4},
}


def test_the_targets_have_what_the_page_needs():
    sources = [*WEB.glob("scripts/**/*.ts*"), *WEB.glob("styles/**/*.css")]
    code = "".join(file.read_text("utf-8") for file in sources)
    for feature, first_versions in NEEDS.items():
        assert feature in code
        for browser, version in first_versions.items():
            assert float(BROWSERS[browser]) >= version, (feature, browser)


def test_the_readme_and_the_page_name_the_browsers_that_the_build_targets():
    for text in ((ROOT / "README.md").read_text("utf-8"), say("loading-failed")):
        named = re.findall(r"(chrome|firefox|safari)\s(\d+(?:\.\d+)?)", text.lower())
        assert set(named) == set(BROWSERS.items())


def test_a_build_says_when_it_waits_for_another(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMORY_MATCH_CACHE", str(tmp_path))
    said = Queue()
    monkeypatch.setattr(progress, "say", said.put)
    with ThreadPoolExecutor() as pool, cache.lock("runtime"):
        assert said.empty()
        second = pool.submit(cache.remembered, "runtime", [], lambda: b"made")
        assert said.get(timeout=15).startswith("Waiting for another build")
        assert not second.done()
    assert second.result() == b"made"


def test_the_tools_and_the_standard_modules_that_only_they_use_are_in_the_late_library():
    first, learn, late = runtime.library(node.packages())
    for file in (b"api/editor.py", b"api/class_book.py", b"app/course.py", b"html/entities.py"):
        assert file in late
        assert file not in first
    for file in (b"app/homework.py", b"fsrs/scheduler.py", b"dataclasses.py"):
        assert [file in each for each in (first, learn, late)] == [False, True, False]
    # The engine imports these only inside functions, and a first game reaches them.
    for file in (b"analysis/opponent.py", b"api/review.py", b"fractions.py"):
        assert file in first
        assert file not in late


def test_no_style_makes_each_added_element_restyle_the_whole_page(dist):
    page = (dist / "index.html").read_text("utf-8")
    assert re.findall(r"(?:html|:root):has\([^()]*\)[ >][^{]*", page) == []
