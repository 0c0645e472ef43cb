"""The generated pages and pictures in docs/ are those of today's product.

A page that takes minutes to make is not made again. It must agree with a quick sample of the same work, and
its input must still have the digest that it had then.
"""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from tools import catalogue, game_tables

from disputatio import game_names, load_game
from disputatio.analysis.measures import COLUMNS
from tests.experiments.test_pinned import PINS, digest

ROOT = Path(__file__).parents[1]
PROPERTIES = game_tables.PAGE.read_text(encoding="utf-8")
PINNED = json.loads(game_tables.PINNED.read_text(encoding="utf-8"))
# For each report, a digest of its experiment's pinned results as they were when its figures were made.
REPORTED = {"colouring": "576c525fea1b", "deliberation": "895a9af65ab2"}


def test_the_catalogue_is_up_to_date():
    assert catalogue.PAGE.read_text(encoding="utf-8") == catalogue.catalogue(), (
        "Run python tools/catalogue.py."
    )


def test_each_game_was_verified_with_the_rules_that_it_has_now():
    verified = json.loads(game_tables.VERIFIED.read_text(encoding="utf-8"))
    stale = [game for game in game_names() if verified.get(game) != game_tables.rules_digest(game)]
    assert not stale, f"Run python tools/game_tables.py {' '.join(stale)}"


def test_the_digest_of_a_game_follows_its_rules_and_not_its_wording(tmp_path):
    def after(old, new):
        text = load_game("dd").source.text.replace("extends(dc)", "extends(parent)")
        (tmp_path / "parent.pl").write_text(re.sub(old, new, load_game("dc").source.text), encoding="utf-8")
        (tmp_path / "dd.pl").write_text(text, encoding="utf-8")
        return game_tables.rules_digest(tmp_path / "dd.pl")

    same = after("^", "")
    assert same == after("^", '% A remark.\nexample("More", ["white: why(p)"]).\n') == after(r'\."\)', '!")')
    assert same != after(r"holds\(speaker", "holds(hearer")


def test_the_table_of_properties_agrees_with_the_pinned_searches():
    def moves(cell):
        return int(re.search(r"\d+", cell)[0])

    rows = game_tables.written_properties(PROPERTIES)
    assert list(rows) == game_names()
    for game, cells in rows.items():
        # The pins have no answer for the last property, all_rules_used.
        for cell, pin in zip(cells[:-1], PINNED[game].split(" | "), strict=False):
            assert (cell == "–") == (pin == "–"), game
            # The table's search is over more content, so it finds each fault that is within its depth.
            if pin.startswith("**no**"):
                assert cell != "yes" and (moves(cell) <= moves(pin) - ("no" not in cell)), game


def test_the_table_of_measures_is_up_to_date():
    fresh = game_tables.table(COLUMNS, game_tables.measure_rows(PINNED))
    assert game_tables.written_table(PROPERTIES, "measures") == fresh, "Run python tools/game_tables.py."


@pytest.mark.parametrize("name", REPORTED)
def test_an_experiment_runs_as_it_did_for_its_report(name):
    pins = [each for case, each in json.loads(PINS.read_text()).items() if case.startswith(name)]
    now = digest(value for each in pins for key, value in each.items() if key != "transcripts")
    assert REPORTED[name] == now, f"Renew the figures and plots of docs/reports/{name}.md, and then REPORTED."


def test_the_readmes_reply_tree_is_up_to_date(call, tmp_path):
    """Only the words and colours are compared, since the layout varies with the version of Graphviz."""

    def shown(path):
        picture = ElementTree.parse(path).getroot()
        colours = {each.get(paint) for each in picture.iter() for paint in ("fill", "stroke")}
        return " ".join(picture.itertext()).split(), colours

    call("check", "relevant", ROOT / "examples/paul_and_olga.txt", "--svg", "tree.svg")
    assert shown(ROOT / "docs/images/paul-and-olga.svg") == shown(tmp_path / "tree.svg"), (
        "Run disputatio check relevant examples/paul_and_olga.txt --svg docs/images/paul-and-olga.svg"
    )
