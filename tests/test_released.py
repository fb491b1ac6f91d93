"""What a release stored still opens, whole. The files in `released/` are never written again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "release", sorted((Path(__file__).parent / "released").iterdir()), ids=lambda it: it.name
)
def test_baselines_and_history_of_a_release_open_whole(site, release):
    shutil.copytree(release, site.folder, dirs_exist_ok=True)
    with closing(sqlite3.connect("history.db")) as history:
        history.executescript(Path("history.sql").read_text("utf-8"))
    stored = json.loads(Path("results.json").read_text("utf-8"))

    def psi_from_counts():
        sums = dict.fromkeys([(it["month"], it["product"], it["feature"]) for it in stored], 0)
        for it in site.results("--bins"):
            sums[it["month"], it["product"], it["feature"]] += it["contribution"]
        return list(sums.values())

    assert [{key: it[key] for key in stored[0]} for it in site.results()] == stored
    assert psi_from_counts() == pytest.approx([it["psi"] for it in stored], abs=1e-12)
    assert site.states()["2025-05"]["messages"] == "1 sent"
    assert "No baseline needs restoring" in site.ok("freeze", "--restore").out
