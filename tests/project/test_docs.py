"""The manual's examples run, and nothing is left out of it."""

import doctest
import json
import re
import shlex
import shutil
from typing import get_args

import jsonschema
import pytest
import typer
import yaml

from psi_tasks.cli import app
from psi_tasks.config.load import load_config
from psi_tasks.config.schema import json_schema
from psi_tasks.reporting.record.records import STORED_RESULT_FIELDS
from psi_tasks.reporting.record.summary import SUMMARY_FIELDS
from psi_tasks.stability.drift.problems import ProblemKind
from psi_tasks.stability.drift.results import BIN_FIELDS
from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS
from tests.support.installs import ROOT

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))}
SCHEMA = json.loads(json_schema())


def text_of(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, language)])


def commands(group=None, prefix=""):
    for name, command in (group or typer.main.get_command(app)).commands.items():
        yield from (
            commands(command, f"{name} ") if hasattr(command, "commands") else [(prefix + name, command)]
        )


@pytest.fixture
def clone(site):
    shutil.copy(ROOT / "config.yaml", site.folder)
    shutil.copytree(ROOT / "examples", site.folder / "examples")
    return site


@pytest.mark.parametrize("page", [page for page in PAGES if "psi-monitor " in "".join(blocks(page, "sh"))])
def test_commands_run(clone, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("psi-monitor "):
            assert clone.attempt(*shlex.split(line, comments=True)[1:]).code == 0, line


@pages_with("pycon")
def test_sessions_print_what_is_shown(clone, page):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    assert doctest.DocTestRunner().run(session).failed == 0


@pages_with("python")
def test_programs_run(clone, page, capsys):
    exec("".join(blocks(page, "python")), {})
    assert capsys.readouterr().out


@pages_with("yaml")
def test_settings_load_and_fit_the_schema(clone, page, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", text_of(page)):
        monkeypatch.setenv(name, "set")
    example = yaml.safe_load(clone.config.read_text("utf-8"))
    for block in blocks(page, "yaml"):
        settings = example | yaml.safe_load(block)
        jsonschema.validate(settings, SCHEMA)
        clone.config.write_text(yaml.safe_dump(settings))
        assert load_config(clone.config).name == example["name"]


def test_the_scorecard_example_freezes(clone):
    (clone.folder / "card.csv").write_text(*blocks("scorecards.md", "csv"))
    clone.settings = yaml.safe_load(clone.config.read_text("utf-8"))
    clone.configure(baseline={"scorecard": "card.csv"}, features={"monthly_income": {"edges": None}}).ok(
        "freeze"
    )
    clone.run("2026-12")
    assert {"[5000, 8000)", "-999", "app | branch"} < {record["bin"] for record in clone.results("--bins")}


def test_the_example_config_judges_each_product_by_its_own_threshold(clone):
    clone.ok("freeze")
    clone.run("2026-12")
    assert {record["product"]: record["warning"] for record in clone.results()} == {
        "(all)": 0.1,
        "cash_loan": 0.05,
        "mortgage": 0.15,
    }


def test_every_command_and_option_is_documented():
    lines = text_of("commands.md").splitlines()
    for name, command in commands():
        [line] = [line for line in lines if re.match(rf"\| `{name}\b", line)]
        for option in command.params:
            names = [flag for flag in (*option.opts, *option.secondary_opts) if flag.startswith("--")]
            assert not names or "--config" in names or any(f"`{name}" in line for name in names), (
                name,
                names,
            )


def test_every_setting_field_and_problem_is_documented():
    settings = {key for model in (SCHEMA, *SCHEMA["$defs"].values()) for key in model["properties"]}
    # `book` only ever stands for other problems, in the message of someone who sees some products.
    kinds = set(get_args(ProblemKind)) - {"book"}
    for page, names in {
        "configuration.md": settings,
        "report.md": {*STORED_RESULT_FIELDS, *BIN_FIELDS, *OUTCOME_FIELDS, *OUTCOME_BIN_FIELDS},
        "operations.md": kinds,
    }.items():
        assert names - set(re.findall(r"`([a-z_]+)`", text_of(page))) == set()


def test_each_common_error_is_one_that_the_code_gives():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "psi_tasks").rglob("*.py"))
    quoted = re.findall(r"^\| `([^`]+)`", text_of("errors.md"), re.MULTILINE)
    assert quoted and [words for words in quoted if words not in source] == []


def test_the_published_schema_is_current_and_catches_a_misspelt_key():
    assert (ROOT / "docs/config.schema.json").read_text() == json_schema(), "run `make schema`"
    with pytest.raises(jsonschema.ValidationError, match="treshold"):
        jsonschema.validate(yaml.safe_load((ROOT / "config.yaml").read_text()) | {"treshold": 1}, SCHEMA)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_every_field_of_a_summary_is_described():
    assert not [name for name in SUMMARY_FIELDS if f"`{name}`" not in text_of("record.md")]
