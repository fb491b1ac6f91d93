"""Records as a table, CSV or JSON, and the exit code."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typer import Exit

from psi_tasks.cli.options import Export, Format
from psi_tasks.errors import InputError

if TYPE_CHECKING:
    from psi_tasks.stability.drift.results import Result

from collections.abc import Collection

from psi_tasks.cli.options import AlertLevel

_LEVEL_WAS_MET = 3
NOT_IN_TABLES = {
    *("monitor", "band", "critical", "baseline_rows", "baseline_version", "noise_level", "provisional"),
    *("missing_share", "score_shift", "gini_low", "gini_high", "ks_low", "ks_high", "expected_bads"),
    *("baseline_ks", "baseline_goods", "baseline_bads"),
}


def print_result(result: Result, bins: bool, form: Format, without: Iterable[str]) -> None:
    """Of one that is not stored."""
    from psi_tasks.stability.drift.results import BIN_FIELDS, RESULT_FIELDS

    hidden = {*without, *(NOT_IN_TABLES if form == Format.table else ())}
    fields = [name for name in (BIN_FIELDS if bins else RESULT_FIELDS) if name not in hidden]
    print_records(list(result.bin_records() if bins else result.records()), fields, form)


def form_of(form: Export, output: Path | None) -> Export:
    """Unless it is given, that of the file's suffix."""
    if not output or form != Export.table:
        return form
    if output.suffix.lower() not in (".csv", ".json", ".xlsx"):
        raise InputError(f"Name the file .csv, .json or .xlsx, or give --format, to write {output}.")
    return Export(output.suffix.lower()[1:])


def export(
    tables: Mapping[str, tuple[Sequence[str], list[dict[str, Any]]]], form: Export, output: Path | None
) -> None:
    """A workbook has all the tables, and the other forms only the first."""
    from psi_tasks.reporting.workbook import plain_workbook

    name, (fields, records) = next(iter(tables.items()))
    if form == Export.xlsx:
        emit_workbook(plain_workbook(tables), output, name.lower())
    else:
        print_records(records, fields, Format(form), output)


def emit_workbook(data: bytes, output: Path | None, name: str) -> None:
    emit(data, output or (Path(f"{name}.xlsx") if sys.stdout.isatty() else None))


def print_records(
    records: list[dict[str, Any]], fields: Sequence[str], form: Format, output: Path | None = None
) -> None:
    from psi_tasks.cli.console import show_table
    from psi_tasks.reporting.exports import to_csv, to_json

    if form == Format.table:
        used = [
            name
            for name in fields
            if any(record[name] not in (None, "") and record[name] is not False for record in records)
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
