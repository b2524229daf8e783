"""docs/library.md is true, and the library costs the page and the command nothing."""

import doctest
import inspect
import re
import subprocess
import sys
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

import memory_match
from memory_match_site import BuildError, build, odds
from memory_match_site.cli import main
from memory_match_site.toolchain import node, runtime
from tests.reference import REFERENCE

GUIDE = Path(__file__).parents[2] / "docs" / "library.md"
PACKAGES = ("memory_match", "memory_match_site", "memory_match_site.odds")


def documented(owner):
    """The names in the guide's table for `owner`, each with its signature if it has one."""
    table = GUIDE.read_text("utf-8").split(f"| In `{owner}` |")[1].split("\n\n")[0]
    return dict(re.findall(r"^\| `(\w+)(.*?)`", table, re.MULTILINE))


def test_the_guides_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("name", PACKAGES)
def test_the_guide_lists_exactly_what_is_exported(name):
    package, listed = import_module(name), documented(name)
    assert sorted(listed) == sorted(package.__all__)
    assert set(listed) <= set(dir(package))
    assert not hasattr(package, "nothing")
    assert not doctest.testmod(package).failed
    for export, signature in listed.items():
        assert getattr(package, export).__doc__
        if signature:
            parameters = inspect.signature(getattr(package, export)).parameters.values()
            bare = [each.replace(annotation=each.empty) for each in parameters]
            assert str(inspect.Signature(bare)) == signature


def test_the_guide_lists_exactly_the_attributes():
    game = memory_match.play(memory_match.Game("AABB"), 0, 1, 2, 3)
    for value in (game, memory_match.review(game)):
        public = {name for name in dir(value) if not name.startswith("_")}
        assert set(documented(type(value).__name__)) == public


def test_importing_the_packages_loads_nothing_more():
    script = "import sys, memory_match, memory_match_site; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split()
    ours = {name for name in loaded if name.startswith("memory_match")}
    packages = {"memory_match", "memory_match_site"}
    assert ours == packages | {f"{package}.errors" for package in packages}


def test_the_library_does_not_ship_in_the_page():
    shipped = b"".join(runtime.library(node.packages()))
    assert b"memory_match/rules/game.py" in shipped
    assert b"memory_match/scripting" not in shipped
    assert b"dataclasses.py" not in runtime.library(node.packages()).first


@pytest.mark.parametrize(
    ("files", "out", "deck"),
    [
        ({}, "dist", "-missing.csv"),
        ({"deck.csv": "dog,perro\n"}, "dist", "deck.csv"),
        ({"memory-match.toml": 'titel = "Zoo"'}, "dist", None),
        ({"memory-match.toml": '[start]\ndeck = "zoo"'}, "dist", None),
        ({"notes.txt": "mine"}, "notes.txt", None),
    ],
)
def test_a_failed_build_says_what_the_command_says(tmp_path, monkeypatch, capsys, files, out, deck):
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    with pytest.raises(BuildError) as failure:
        build(out, decks=deck or ())
    assert main(["build", "--out", out, *([f"--deck={deck}"] if deck else [])]) == 1
    assert capsys.readouterr().err == f"error: {failure.value}\n"


@pytest.mark.parametrize("pairs", [1, 2, 7, 24])
def test_exact_odds_match_the_reference_and_the_floating_ones(pairs):
    turns = Fraction(REFERENCE["mean_turns"][str(pairs)]["exact"])
    assert odds.expected_turns(pairs, exact=True) == turns
    chances = odds.miss_distribution(pairs, exact=True)
    assert sum(chances) == 1
    assert odds.miss_distribution(pairs) == pytest.approx(chances, rel=1e-11, abs=0)


@pytest.mark.parametrize(
    "matrix", [odds.transition_matrix, odds.transient_matrix, odds.fundamental_matrix]
)
def test_a_matrix_is_all_fractions_or_all_floats(matrix):
    exact = matrix(4, exact=True)
    assert set(map(type, exact.flat)) == {Fraction}
    assert matrix(4) == pytest.approx(exact.astype(float))


@pytest.mark.parametrize(
    ("function", "options", "most"),
    [
        (odds.states, {}, 50),
        (odds.transition_matrix, {}, 50),
        (odds.fundamental_matrix, {"exact": True}, 24),
        (odds.expected_turns, {}, 500),
        (odds.miss_distribution, {"exact": True}, 100),
    ],
)
def test_a_size_past_the_limit_is_refused(function, options, most):
    for pairs in (0, most + 1, 2.5):
        with pytest.raises(ValueError, match=f"from 1 to {most}, not {pairs}"):
            function(pairs, **options)
