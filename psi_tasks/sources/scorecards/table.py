"""A scorecard laid out as a table: which column is which, and what each row says."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import pyarrow as pa

from psi_tasks import limits
from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.errors import InputError, PsiError, listed
from psi_tasks.sources.files.decimals import DecimalMarks
from psi_tasks.stability.scorecards.lines import Line
from psi_tasks.stability.scorecards.notation import TOTAL, Notation, split_members
from psi_tasks.stability.values.columns import ColumnNames, column_key
from psi_tasks.stability.values.names import ALL
from psi_tasks.stability.values.numerals import is_missing, is_numeral, parse_number

_SHARES = (
    "share",
    "pct",
    "percent(age)?",
    "proportion",
    "count distr",
    r"count( ?\(%\)| %)",
    "%",
    "(样本)?占比",
)
_HEADINGS = {
    "feature": (
        "feature",
        "variable",
        "characteristic",
        "(feature|variable|var) ?name",
        "name",
        "(特征|变量|指标)(名称?)?",
    ),
    "bin": ("bin", "attribute", "range", "value", "分箱", "(分箱)?区间", "取值"),
    "lower": ("(lower|low|min)( ?(bound|limit|edge|value))?", "from", "bin start", "下限", "下界"),
    "upper": ("(upper|high|max)( ?(bound|limit|edge|value))?", "to", "bin end", "上限", "上界"),
    "points": (
        *("points?", "score", "(scorecard|score|card|scaled|partial) ?(points?|score)", "pts"),
        *("分值", "得分", "分数", "评分"),
    ),
    "count": ("count", "baseline count", "样本数量?"),
    "share": tuple(rf"{word}( ?\(%\))?" for word in _SHARES),
    "total": ("total( (rows|count))?", "总样本数"),
    "product": ("product", "产品"),
}
_LIKE_POINTS = re.compile(r"(?<!cut )(?<!break )\b(points?|scores?|pts)\b|[评得]分|分[值数]")
_FIGURES = ("lower", "upper", "points", "count", "share", "total")
_BIN = ("bin", "lower", "upper")
_FIGURE_NAMES = {"points": "points", "count": "a count", "share": "a share"}
_BASE_POINTS = re.compile(
    r"base ?(points?|score)?|\(?intercept\)?|constant|offset|基础分|基准分|截距", re.IGNORECASE
)
_EVERY_PRODUCT = ("", "all", "*", ALL, "全部")
_REMARK = re.compile(r"[^\W\d][^:：]*[:：].*")


class ScorecardTable(NamedTuple):
    """A small table as text, with the line of each row."""

    name: str
    header: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    delimiter: str
    is_ordered: bool = True
    """A database returns rows in any order, so there a blank cannot mean "as above"."""


class _TableRow(NamedTuple):
    place: str
    cells: Mapping[str, str]
    """By role, with decimal points in the figures."""
    has_total_word: bool


def table_lines(
    table: ScorecardTable, settings: ScorecardSettings, product_column: str | None
) -> Iterator[tuple[str, Line]]:
    if len(table.rows) > limits.SCORECARD_LINES:
        raise InputError(
            f"{table.name} has more than {limits.SCORECARD_LINES:,} lines. Is it really a scorecard?"
        )
    places = _places(table, settings, product_column)
    is_toads = {"name", "value"} <= set(map(column_key, table.header))
    rows, decimal = _by_role(table, places, settings.decimal)
    for (product, feature), own_rows in _by_feature(table, rows, "feature" in places).items():
        bins = {tuple(row.cells[role] for role in _BIN) for row in own_rows}
        # A variable may be named `offset` too, but it has more than one bin.
        if _BASE_POINTS.fullmatch(feature.replace("_", " ")) and len(bins - {("", "", "")}) < 2:
            continue
        for row in own_rows:
            if line := _line(_without_its_number(row, own_rows), feature, is_toads):
                yield product, replace(line, total=line.total or settings.total, decimal=decimal)


def _by_feature(
    table: ScorecardTable, rows: Sequence[_TableRow], names_features: bool
) -> dict[tuple[str, str], list[_TableRow]]:
    """A table with no feature column, as optbinning's is, is of the feature that its file is named for."""
    # A spreadsheet often names the feature, or the product, only in its first row.
    products = Counter(row.cells["product"] for row in rows if row.cells["product"])
    fills_products = table.is_ordered and set(products.values()) == {1}
    feature, product = "" if names_features else table.name.partition(".")[0], ""
    remark = None
    grouped: dict[tuple[str, str], list[_TableRow]] = {}
    for row in rows:
        name = row.cells["feature"]
        has_bin = any(row.cells[role] and not TOTAL.fullmatch(row.cells[role]) for role in _BIN)
        if has_bin and remark and not name:
            raise InputError(
                f"{row.place}: the feature is blank, and '{remark}' above it may not name one. Fill it in."
            )
        if has_bin or not TOTAL.fullmatch(name):
            feature = name or (feature if table.is_ordered else "")
        elif not row.cells["bin"] and not row.cells["share"]:
            remark = name
            continue
        if name:
            remark = name if not has_bin and _REMARK.fullmatch(name) else None
        product = row.cells["product"] or (product if fills_products else "")
        population = ALL if product.casefold() in _EVERY_PRODUCT else product
        grouped.setdefault((population, feature), []).append(row)
    return grouped


def _without_its_number(row: _TableRow, rows: Sequence[_TableRow]) -> _TableRow:
    """Where the bins beside a feature's bounds are numbered, a number is no special value."""
    label = row.cells["bin"]
    if _has_bounds(row.cells) or not label.isdecimal():
        return row
    if not any(_has_bounds(other.cells) and other.cells["bin"].isdecimal() for other in rows):
        return row
    if row.cells["lower"] and row.cells["upper"] and int(label) <= len(rows):
        return row._replace(cells={**row.cells, "bin": "missing"})
    raise InputError(
        f"{row.place}: the bin '{label}' has a number but no bounds. Write `missing` for its number, or "
        "put a special value in both bounds."
    )


def _line(row: _TableRow, feature: str, is_toads: bool) -> Line | None:
    cells, place = row.cells, row.place
    members, is_from_bounds = _members(cells, is_toads)
    figures = [name for role, name in _FIGURE_NAMES.items() if not is_missing(cells[role])]
    has_total_word = len(members) == 1 and any(
        cells[role] == members[0] and TOTAL.fullmatch(cells[role]) for role in _BIN
    )
    if not members and row.has_total_word:
        if is_missing(cells["count"]) and is_missing(cells["share"]):
            return None
        members, cells, has_total_word = ("Total",), {**cells, "points": ""}, True
    if not members and not figures:
        return None
    if not members or not feature:
        what = "the feature is blank" if members else f"'{feature}' has {figures[0]} but no bin"
        raise InputError(f"{place}: {what}. Fill it in; the bin of missing values is written `missing`.")
    points, count, share, total = (
        _figure(cells, role, place) for role in ("points", "count", "share", "total")
    )
    rows_in, rows_of = (None if figure is None else int(figure) for figure in (count, total))
    return Line(
        members,
        place,
        feature,
        points,
        rows_in,
        share,
        rows_of,
        is_from_bounds,
        has_total_word=has_total_word,
    )


def toad_members(text: str) -> tuple[str, ...]:
    return split_members(text) if text.startswith(("[", "(")) else tuple(text.split(","))


def _places(table: ScorecardTable, settings: ScorecardSettings, product_column: str | None) -> dict[str, int]:
    """The column of each role that the table has."""
    names = ColumnNames(table.header, table.name)
    try:
        places: dict[str, int] = {role: names.index(name) for role, name in settings.columns.items()}
    except PsiError as error:
        raise InputError(f"{error} Check the scorecard's `columns`.") from None
    if product_column and product_column in names:
        places.setdefault("product", names.index(product_column))
    headings = [re.sub(r"[_\s]+", " ", column_key(name)) for name in table.header]
    for role, words in _HEADINGS.items():
        # The first of its words that the table has, so that `bin` wins over `value`.
        for word in words:
            found = [place for place, heading in enumerate(headings) if re.fullmatch(word, heading)]
            if free := [place for place in found if place not in places.values()]:
                places.setdefault(role, free[0])
    if not {"lower", "upper"} <= places.keys():
        places = {role: place for role, place in places.items() if role not in ("lower", "upper")}
    if not places.keys() & {"bin", "lower"}:
        raise InputError(
            f"{table.name} has no column `bin`, nor `lower` and `upper`. It has {listed(table.header, 12)}. "
            "Name its columns, as in `scorecard: {file: card.csv, columns: {feature: Item, bin: Band}}`."
        )
    for place, heading in enumerate(headings):
        if "points" in places or place in places.values() or not _LIKE_POINTS.search(heading):
            continue
        if any(
            is_numeral(cell.replace(",", "")) for _, cells in table.rows for cell in cells[place : place + 1]
        ):
            raise InputError(
                f"The column '{table.header[place]}' of {table.name} may hold the points. If so, name it in "
                f"the scorecard's `columns`, as in `{{points: {table.header[place]}}}`. If not, rename it."
            )
    return places


def _by_role(
    table: ScorecardTable, places: Mapping[str, int], decimal: str | None
) -> tuple[list[_TableRow], str | None]:
    """The rows, and the table's decimal mark if anything shows it."""
    width, rows = len(table.header), []
    for number, written in table.rows:
        cells = [cell.strip() for cell in written]
        filled = [cell for cell in cells if cell]
        if any(cells[width:]):
            raise InputError(
                f'{table.name}, line {number} has more fields than the header. Put "quotes" around a bin '
                "that has a comma."
            )
        # Text where a feature or a bin belongs may be one, colon or not.
        is_named = any(
            any(cells[place : place + 1]) for role, place in places.items() if role in ("feature", *_BIN)
        )
        is_remark = len(filled) < width - 1 and not is_named and all(map(_REMARK.fullmatch, filled))
        if cells[:width] != [name.strip() for name in table.header] and not is_remark:
            rows.append((number, [*cells, *[""] * width][:width]))
    wanted = {place: table.header[place] for role, place in places.items() if role in _FIGURES}
    batch = pa.record_batch(
        [
            pa.array([cells[place] if place in wanted else "" for _, cells in rows], pa.string())
            for place in range(width)
        ],
        list(map(str, range(width))),
    )
    figures = DecimalMarks(table.name, decimal, table.delimiter).with_points(batch, wanted)
    columns = {
        role: figures[place].to_pylist() if place in wanted else [cells[place] for _, cells in rows]
        for role, place in places.items()
    }
    by_role = [
        _TableRow(
            f"{table.name}, line {number}",
            {role: columns[role][index].strip() if role in columns else "" for role in _HEADINGS},
            any(map(TOTAL.fullmatch, cells)),
        )
        for index, (number, cells) in enumerate(rows)
    ]
    if not decimal and any(figures[place] != batch[place] for place in wanted):
        decimal = ","
    has_points = any(re.search(r"\.\d", row.cells[role]) for row in by_role for role in _FIGURES)
    return by_role, decimal or ("." if has_points or table.delimiter != ";" else None)


def _has_bounds(row: Mapping[str, str]) -> bool:
    return not (is_missing(row["lower"]) and is_missing(row["upper"]))


def _members(row: Mapping[str, str], is_toads: bool) -> tuple[tuple[str, ...], bool]:
    """And whether they came from the bounds. Beside those, a bin may be just a number or a name."""
    label, lower, upper = row["bin"], row["lower"], row["upper"]
    if (
        not _has_bounds(row)
        or Notation().interval(label)
        or (label and (is_missing(label) or TOTAL.fullmatch(label)))
    ):
        text = label or lower or upper
        return ((toad_members if is_toads else split_members)(text) if text else ()), False
    if lower == upper or (parse_number(lower) is None and not upper):
        return split_members(lower), is_numeral(lower)
    return (f"{'-inf' if is_missing(lower) else lower} ~ {'inf' if is_missing(upper) else upper}",), True


def _figure(row: Mapping[str, str], role: str, place: str) -> float | None:
    number = parse_number(row[role])
    if number is not None and math.isnan(number):
        return None
    is_rows = role in ("count", "total")
    if number is None or math.isinf(number) or (role != "points" and number < 0) or (is_rows and number % 1):
        kind = (
            "a whole number of rows"
            if is_rows
            else "a number"
            if role == "points"
            else "a share, such as 12.5%"
        )
        hint = " If these are shares, head the column `share`." if is_rows and number and number % 1 else ""
        raise InputError(
            f"{place}: the {role} of the bin '{row['bin']}', '{row[role]}', should be {kind}.{hint}"
        )
    return number
