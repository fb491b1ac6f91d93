"""Reading a scorecard's bins: a plain table, or what toad, optbinning and scorecardpy write."""

import json
import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from psi_tasks.config.sources import SourceSettings
from psi_tasks.errors import InputError
from psi_tasks.stability.names import match_key, spell
from psi_tasks.stability.numerals import parse_number
from psi_tasks.stability.scorecard import Line, split_members
from psi_tasks.warehouse.files import FileSource, matching_files
from psi_tasks.warehouse.source import Selection

_HEADERS = {
    "feature": ("feature", "variable", "name", "特征", "变量"),
    "bin": ("bin", "value", "分箱"),
    "points": ("points", "score", "分值", "得分"),
    "count": ("count", "baseline_count", "样本数"),
}


def read_scorecard(pattern: Path, encoding: str) -> dict[str, list[Line]]:
    """A table with no feature column, as optbinning's is, is of the feature that its file is named for."""
    features: dict[str, list[Line]] = {}
    first_spellings: dict[str, str] = {}
    for path in matching_files(pattern):
        for name, line in (
            _toad_lines(path) if path.suffix.lower() == ".json" else _table_lines(path, encoding)
        ):
            features.setdefault(first_spellings.setdefault(match_key(name), name), []).append(line)
    return features


def _table_lines(path: Path, encoding: str) -> Iterator[tuple[str, Line]]:
    source = FileSource(SourceSettings(file=path, encoding=encoding))
    found = {role: next(filter(source.names.__contains__, names), None) for role, names in _HEADERS.items()}
    if not found["bin"]:
        raise InputError(f"{path} has no column `bin`. A scorecard has `feature`, `bin`, and maybe `points`.")
    columns = {role: name for role, name in found.items() if name}
    feature = path.name.partition(".")[0]
    for batch in source.read(Selection(), list(columns.values())):
        for cells in zip(*(batch.columns[name].to_pylist() for name in columns.values()), strict=True):
            row = {
                role: "" if it is None else str(it).strip() for role, it in zip(columns, cells, strict=True)
            }
            # A spreadsheet often names the feature only in its first row.
            feature = row.get("feature") or feature
            if row["bin"]:
                points, count = (_figure(row.get(role, ""), role, feature) for role in ("points", "count"))
                is_toad = columns["bin"] == "value"
                members = _toad_members(row["bin"]) if is_toad else split_members(row["bin"])
                yield feature, Line(members, points, None if count is None else int(count))


def _figure(text: str, role: str, feature: str) -> float | None:
    number = parse_number(text)
    if number is not None and math.isnan(number):
        return None
    if number is None or math.isinf(number) or (role == "count" and (number < 0 or number % 1)):
        kind = "a whole number of rows" if role == "count" else "a number"
        raise InputError(f"The scorecard's {role} for '{feature}': '{text}' should be {kind}.")
    return number


def _toad_members(text: str) -> tuple[str, ...]:
    return split_members(text) if text.startswith(("[", "(")) else tuple(text.split(","))


def _toad_lines(path: Path) -> list[tuple[str, Line]]:
    try:
        rules = json.loads(path.read_bytes())
        return [(name, line) for name, rule in rules.items() for line in _toad_rule(rule)]
    except (ValueError, TypeError, AttributeError, OSError):
        raise InputError(
            f"{path} is not what toad's `Combiner.export` or `ScoreCard.export` writes. Export it again."
        ) from None


def _toad_rule(rule: Any) -> list[Line]:
    if isinstance(rule, dict):
        return [Line(_toad_members(text), float(points)) for text, points in rule.items()]
    if any(isinstance(group, list | str) for group in rule):
        groups = [group if isinstance(group, list) else [group] for group in rule]
        return [Line(tuple(spell(member) or "missing" for member in group)) for group in groups]
    cuts = [float(cut) for cut in rule if cut is not None and math.isfinite(cut)]
    return [Line((f"[{low!r}, {high!r})",)) for low, high in pairwise([-math.inf, *cuts, math.inf])]
