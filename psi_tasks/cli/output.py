"""Records as a table, CSV or JSON, and the exit code."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typer import Exit

from psi_tasks.cli.options import Format

if TYPE_CHECKING:
    from psi_tasks.stability.drift.results import Result
    from psi_tasks.stability.outcomes.records import OutcomeResult

from collections.abc import Collection

from psi_tasks.cli.options import AlertLevel

_LEVEL_WAS_MET = 3
_OUTCOMES_NOT_IN_TABLES = {
    *(
        "gini_low",
        "gini_high",
        "ks_low",
        "ks_high",
        "expected_bads",
        "baseline_ks",
        "baseline_goods",
        "baseline_bads",
    ),
}
_NOT_IN_TABLES = {"band", "critical", "baseline_rows", "baseline_version", "noise_level", "provisional"}


def print_results(
    stored: Sequence["Result"],
    bins: bool,
    form: Format,
    without: Iterable[str] = (),
    output: Path | None = None,
) -> None:
    from psi_tasks.stability.drift.results import BIN_FIELDS, RESULT_FIELDS

    hidden = {*without, *(_NOT_IN_TABLES if form == Format.table else ())}
    fields = [name for name in (BIN_FIELDS if bins else RESULT_FIELDS) if name not in hidden]
    records = [record for result in stored for record in (result.bin_records() if bins else result.records())]
    print_records(records, fields, form, output)


def print_outcomes(results: Sequence["OutcomeResult"], bins: bool, form: Format, output: Path | None) -> None:
    from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS

    hidden = _OUTCOMES_NOT_IN_TABLES if form == Format.table else ()
    fields = [name for name in (OUTCOME_BIN_FIELDS if bins else OUTCOME_FIELDS) if name not in hidden]
    records = [
        record for result in results for record in (result.all_bin_records() if bins else [result.record()])
    ]
    print_records(records, fields, form, output)


def print_records(
    records: list[dict[str, Any]], fields: Sequence[str], form: Format, output: Path | None = None
) -> None:
    from psi_tasks.cli.console import show_table
    from psi_tasks.reporting.exports import to_csv, to_json

    if form == Format.table:
        used = [
            name for name in fields if any(record[name] not in (None, "") for record in records)
        ] or fields
        show_table(used, [[record[name] for name in used] for record in records])
    else:
        text = (to_csv if form == Format.csv else to_json)(records, fields)
        # Excel takes a CSV file for UTF-8 only if it has the byte-order mark.
        emit(text.encode("utf-8-sig" if output and form == Format.csv else "utf-8"), output)


def emit(data: bytes, output: Path | None) -> None:
    from psi_tasks.cli.console import say, show_bytes
    from psi_tasks.disk import write_whole

    if output:
        write_whole(output, data)
        say(f"Wrote {output}")
    else:
        show_bytes(data)


def exit_if_met(levels_by_month: Iterable[Collection[str]], level: AlertLevel | None) -> None:
    if any(level in levels for levels in levels_by_month):
        raise Exit(_LEVEL_WAS_MET)
