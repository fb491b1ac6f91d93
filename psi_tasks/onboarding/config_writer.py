"""The first config of a monitor, written for a table or file."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from psi_tasks.config.sources import ScorecardSettings, SourceSettings
from psi_tasks.config.validation import validated
from psi_tasks.errors import InputError, listed
from psi_tasks.months import Month
from psi_tasks.onboarding.propose import OUTCOMES, Proposal, propose
from psi_tasks.sources.scorecards.reader import read_scorecard

_DATABASE_FILES = {
    ".db": "sqlite",
    ".sqlite": "sqlite",
    ".sqlite3": "sqlite",
    ".duckdb": "duckdb",
    ".ddb": "duckdb",
}
_URL_VARIABLE = "WAREHOUSE_URL"
_OUTCOMES = """\
# For bad rates, Gini and KS, give the model's score `score: true`, and say which loans went bad.
# outcomes:
#   {column}:
#     after_months: 12  # the fixed window that the outcome covers
#     bad: [1]          # the values that count as bad
"""
_LAST_SECTIONS = """\
thresholds:
  warning: 0.10
  critical: 0.25

# Without this section, the message is only written to disk.
# email:
#   host: smtp.example.com
#   username: ${SMTP_USER}
#   password: ${SMTP_PASSWORD}
#   from: psi@example.com
#   to: [risk@example.com]
"""


@dataclass(frozen=True)
class ProposedConfig:
    """The config that `init` writes, with what the user should know of it."""

    text: str
    notes: list[str]
    last_month: Month


def write_config(
    source: str, config_file: Path, scorecard: Path | None = None, **options: str | int | None
) -> ProposedConfig:
    """`options` are settings of the `warehouse` section."""
    given = {
        key: str(value)
        for key, value in options.items()
        if value and value != SourceSettings.model_fields[key].default
    }
    notes: list[str] = []
    scheme, _, path = (
        source.rpartition(":///") if re.match(r"(sqlite|duckdb):///", source) else ("", "", source)
    )
    scheme = scheme or ("" if "://" in source else _DATABASE_FILES.get(Path(path).suffix.lower(), ""))
    if scheme and "?" not in path:
        key, used, written = (
            "url",
            f"{scheme}:///{path}",
            _scalar(f"{scheme}:///{_beside(config_file, path)}"),
        )
    elif "://" in source:
        key, used, written = "url", source, _without_secrets(source, notes)
    else:
        key, used, written = "file", source, _scalar(_beside(config_file, source))
    if key == "url" and not given.keys() & {"table", "query"}:
        given["table"] = _only_table(used)
    variables = _variables_of(scorecard) if scorecard else []
    proposal = propose(validated(SourceSettings, {key: used, **given}), variables)
    given.pop("date_column", None)
    title = given.get("table") or (
        Path(path.partition("?")[0]).name.partition(".")[0] if scheme or key == "file" else ""
    )
    warehouse = [f"{key}: {written}", *(f"{name}: {_scalar(value)}" for name, value in given.items())]
    notes += [f"Left out as {reason}: {listed(names)}." for reason, names in proposal.left_out.items()]
    if OUTCOMES in proposal.left_out:
        notes.append("Confirm those outcomes: any that is known at application belongs under `features`.")
    if proposal.has_few_rows:
        rows = proposal.rows_in(proposal.window)
        notes.append(
            f"The baseline's months have only {rows:,} rows, which is few: small shifts will not show."
        )
    if len(proposal.months) == 1:
        notes.append("There is only one month, so it is the baseline. Later months will be compared with it.")
    card = [f"scorecard: {_scalar(_beside(config_file, str(scorecard)))}"] if scorecard else []
    return ProposedConfig(_text(title, warehouse, card, proposal), notes, proposal.months[-1])


def _variables_of(scorecard: Path) -> list[str]:
    cards = read_scorecard(ScorecardSettings(file=scorecard), None)
    if not cards:
        raise InputError(f"{scorecard} has no bins. A scorecard has `feature`, `bin`, and maybe `points`.")
    return list(dict.fromkeys(name for card in cards.values() for name in card))


def _beside(config_file: Path, path: str) -> str:
    whole, folder = Path(path).expanduser().absolute(), config_file.absolute().parent
    return (whole.relative_to(folder) if whole.is_relative_to(folder) else whole).as_posix()


def _without_secrets(url: str, notes: list[str]) -> str:
    if not re.search(r"://[^/]*:.*@|\?", url):
        return _scalar(url)
    variable = next((name for name, value in os.environ.items() if value == url and name != "_"), None)
    if not variable:
        notes.append(f"The URL may hold a secret, so it was not written. Export it as {_URL_VARIABLE}.")
    return f"${{{variable or _URL_VARIABLE}}}"


def _only_table(url: str) -> str:
    from psi_tasks.sources.sql.database import list_tables

    address = validated(SourceSettings, {"url": url, "table": "any"}).url
    tables = list_tables(address) if address else []
    if len(tables) != 1:
        raise InputError(f"Name a table with --table. There are: {listed(tables, 20) or 'none in sight'}.")
    return tables[0]


def _text(title: str, warehouse: list[str], card: list[str], proposal: Proposal) -> str:
    name = re.sub(r"\W+", "-", title).strip("-_")[:60].strip("-") or "loans"
    left_out = [
        f"# Left out as {why}: {listed(map(_scalar, names), 20)}" for why, names in proposal.left_out.items()
    ]
    features = [
        f"- {_scalar(column.name.strip())}{': {type: numeric}' if column.is_numeric_text else ''}"
        for column in proposal.features
    ]
    sections = {
        "warehouse": [*warehouse, *_key_columns(proposal)],
        "baseline": [
            f"# There are rows from {proposal.months[0]} to {proposal.months[-1]}. "
            "Choose the months that the model was built on.",
            f"start: {proposal.window[0]}",
            f"end: {proposal.window[-1]}",
            *card,
        ],
        "features": [*features, *left_out],
    }
    blocks = ["".join([f"{key}:\n", *(f"  {line}\n" for line in lines)]) for key, lines in sections.items()]
    if outcomes := proposal.left_out.get(OUTCOMES):
        blocks.append(_OUTCOMES.format(column=_scalar(outcomes[0])))
    return "\n".join(
        [f"name: {name}\ntimezone: UTC  # decides where months begin\n", *blocks, _LAST_SECTIONS]
    )


def _key_columns(proposal: Proposal) -> list[str]:
    lines = [f"date_column: {_scalar(proposal.date_column)}"]
    few_valued = [
        column.name
        for column in proposal.features
        if column.role != "numeric" and column.has_more_values_than(1) and not column.is_varied
    ]
    if proposal.product_column:
        lines.append(f"product_column: {_scalar(proposal.product_column)}")
    elif few_valued:
        lines.append(f"# product_column: {_scalar(few_valued[0])}  # judges each product on its own bins")
    if proposal.id_column:
        lines.append(f"id_column: {_scalar(proposal.id_column)}  # a loan counted twice is a data problem")
    if proposal.snapshot:
        lines.append("snapshot: last  # loans repeat, so only each month's latest date is counted")
    if proposal.origination_column:
        lines.append(f"# origination_column: {_scalar(proposal.origination_column)}  # new loans only")
    return lines


def _scalar(text: str) -> str:
    """YAML for exactly this text."""
    is_plain = re.fullmatch(r"[\w/][\w./*-]*(://[\w./@:-]*\w)?", text) and text.lower() != "null"
    return text if is_plain else json.dumps(text.replace("${", "$${"), ensure_ascii=False)
