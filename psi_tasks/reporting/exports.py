"""Results for other programs: CSV and JSON."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from psi_tasks.stability.drift.results import Record
from psi_tasks.stability.values.numerals import is_numeral


def to_json(records: Iterable[Record], fields: Sequence[str]) -> str:
    flat = [{name: record[name] for name in fields} for record in records]
    return json.dumps(flat, indent=1, ensure_ascii=False) + "\n"


def to_csv(records: Iterable[Record], fields: Sequence[str]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(fields)
    writer.writerows([_inert(record[name]) for name in fields] for record in records)
    return text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) and not is_numeral(value)
    return f"'{value}" if is_formula else value
