"""Reading a scorecard: a table in a file or the warehouse, or what toad, optbinning and scorecardpy write."""

import json
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from psi_tasks import limits
from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.errors import InputError
from psi_tasks.sources import open_source
from psi_tasks.sources.files import matching_files, open_file
from psi_tasks.sources.files.delimited import DelimitedFile
from psi_tasks.sources.files.workbook import Workbook
from psi_tasks.sources.scorecards.table import ScorecardTable, table_lines, toad_members
from psi_tasks.sources.source import Selection
from psi_tasks.stability.scorecards.lines import Line
from psi_tasks.stability.values.arrays import decoded
from psi_tasks.stability.values.names import ALL, match_key, spell

_MODEL_FILES = {
    "a pickle": (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05", ".pkl", ".pickle", ".joblib"),
    "PMML or other XML": (b"<?xml", b"<PMML", ".pmml", ".xml"),
}


def read_scorecard(
    settings: ScorecardSettings, product_column: str | None
) -> dict[str, dict[str, list[Line]]]:
    """Lines by population and feature. A card without a column of products is all under `(all)`."""
    cards: dict[str, dict[str, list[Line]]] = {}
    first_spellings: dict[str, str] = {}
    for product, line in _lines(settings, product_column):
        product, feature = (
            first_spellings.setdefault(match_key(name), name) for name in (product, line.feature)
        )
        cards.setdefault(product, {}).setdefault(feature, []).append(line)
    return cards


def _lines(settings: ScorecardSettings, product_column: str | None) -> Iterator[tuple[str, Line]]:
    if not settings.file:
        yield from table_lines(_fetched(settings), settings, product_column)
    for path in matching_files(settings.file) if settings.file else []:
        _refuse_a_model(path)
        if path.suffix.lower() == ".json":
            yield from ((ALL, line) for line in _toad_lines(path))
            continue
        file = open_file(path, settings)
        if isinstance(file, DelimitedFile | Workbook):
            table = ScorecardTable(
                path.name, file.names, file.numbered_rows(limits.SCORECARD_LINES + 1), file.delimiter
            )
        else:
            table = _fetched(settings.model_copy(update={"file": path}))
        yield from table_lines(table, settings, product_column)


def _fetched(settings: ScorecardSettings) -> ScorecardTable:
    rows: list[tuple[int, list[str]]] = []
    with open_source(settings) as source:
        names = list(source.names)
        for batch in source.read(Selection(), names):
            for cells in zip(*(decoded(batch.columns[name]).to_pylist() for name in names), strict=True):
                texts = [cell if isinstance(cell, str) else spell(cell) or "" for cell in cells]
                rows.append((len(rows) + 1, texts))
            if len(rows) > limits.SCORECARD_LINES:
                break
    return ScorecardTable(source.description, names, rows, delimiter=",", is_ordered=bool(settings.file))


def _refuse_a_model(path: Path) -> None:
    try:
        with path.open("rb") as file:
            start = file.read(200).lstrip(b"\xef\xbb\xbf \r\n")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    for kind, signs in _MODEL_FILES.items():
        if any(
            start.startswith(sign) if isinstance(sign, bytes) else path.suffix.lower() == sign
            for sign in signs
        ):
            raise InputError(
                f"{path} is {kind}, which is not read. Export the model's bins as a table with `feature` "
                "and `bin`."
            )


def _toad_lines(path: Path) -> list[Line]:
    try:
        rules = json.loads(path.read_bytes())
        return [
            Line(members, path.name, name, points)
            for name, rule in rules.items()
            for members, points in _toad_rule(rule)
        ]
    except ValueError, TypeError, AttributeError, OSError:
        raise InputError(
            f"{path} is not what toad's `Combiner.export` or `ScoreCard.export` writes. Export it again."
        ) from None


def _toad_rule(rule: Any) -> list[tuple[tuple[str, ...], float | None]]:
    if isinstance(rule, dict):
        return [(toad_members(text), float(points)) for text, points in rule.items()]
    if any(isinstance(group, list | str) for group in rule):
        groups = [group if isinstance(group, list) else [group] for group in rule]
        return [(tuple(spell(member) or "missing" for member in group), None) for group in groups]
    cuts = [float(cut) for cut in rule if cut is not None and math.isfinite(cut)]
    return [((f"[{low!r}, {high!r})",), None) for low, high in pairwise([-math.inf, *cuts, math.inf])]
