"""A scorecard laid out as a table: which column is which, and what each row says."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pyarrow as pa

from psi_tasks import limits
from psi_tasks.config.sources import ScorecardSettings
from psi_tasks.errors import InputError, PsiError, listed
from psi_tasks.sources.files.decimals import DecimalMarks
from psi_tasks.stability.scorecards.lines import Line
from psi_tasks.stability.scorecards.notation import TOTAL, Notation, split_members
from psi_tasks.stability.values.names import ALL, ColumnNames, column_key
from psi_tasks.stability.values.numerals import is_missing, parse_number

_HEADINGS = {
    "feature": "feature|variable|characteristic|(feature|variable|var) ?name|name|(特征|变量|指标)(名称?)?",
    "bin": "bin|attribute|range|value|分箱|(分箱)?区间|取值",
    "lower": "(lower|low|min)( ?(bound|limit|edge|value))?|from|bin start|下限|下界",
    "upper": "(upper|high|max)( ?(bound|limit|edge|value))?|to|bin end|上限|上界",
    "points": "points|score|分值|得分|分数",
    "count": "count|baseline count|样本数量?",
    "share": "share|pct|percent(age)?|proportion|count distr|count|%|(样本)?占比",
    "total": "total( (rows|count))?|总样本数",
    "product": "product|产品",
}
_FIGURES = ("lower", "upper", "points", "count", "share", "total")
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


def table_lines(
    table: ScorecardTable, settings: ScorecardSettings, product_column: str | None
) -> Iterator[tuple[str, Line]]:
    """A table with no feature column, as optbinning's is, is of the feature that its file is named for."""
    if len(table.rows) > limits.SCORECARD_LINES:
        raise InputError(
            f"{table.name} has more than {limits.SCORECARD_LINES:,} lines. Is it really a scorecard?"
        )
    places = _places(table, settings, product_column)
    is_toads = {"name", "value"} <= set(map(column_key, table.header))
    rows = _by_role(table, places, settings.decimal)
    # A spreadsheet often names the feature, or the product, only in its first row.
    fills_products = table.is_ordered and set(
        Counter(row["product"] for _, row, _ in rows if row["product"]).values()
    ) == {1}
    feature, product = "" if "feature" in places else table.name.partition(".")[0], ""
    for number, row, cells in rows:
        place = f"{table.name}, line {number}"
        has_total_word = any(TOTAL.fullmatch(cell) for cell in cells)
        if not TOTAL.fullmatch(row["feature"]):
            feature = row["feature"] or (feature if table.is_ordered else "")
        elif not row["bin"] and not row["share"]:
            continue
        product = row["product"] or (product if fills_products else "")
        members, is_from_bounds = _members(row, is_toads)
        if not members and has_total_word:
            members = ("Total",)
        figures = [role for role in ("points", "count", "share") if not is_missing(row[role])]
        if not members and (not figures or _BASE_POINTS.fullmatch(feature.replace("_", " "))):
            continue
        if not members or not feature:
            what = (
                f"'{feature}' has a {figures[0].rstrip('s')} but no bin"
                if not members
                else "the feature is blank"
            )
            raise InputError(f"{place}: {what}. Fill it in; the bin of missing values is written `missing`.")
        points, count, share, total = (
            _figure(row, role, place) for role in ("points", "count", "share", "total")
        )
        rows_in, rows_of = (
            None if figure is None else int(figure) for figure in (count, total or settings.total)
        )
        line = Line(members, place, feature, points, rows_in, share, rows_of, is_from_bounds)
        yield ALL if product.casefold() in _EVERY_PRODUCT else product, line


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
    for role, pattern in _HEADINGS.items():
        # The first of its words that the table has, so that `bin` wins over `value`.
        for word in re.split(r"\|(?![^(]*\))", pattern):
            suffix = (
                r"( ?\(%\)| %)" if role == "share" and word == "count" else r"( ?\(%\))?" * (role == "share")
            )
            found = [place for place, heading in enumerate(headings) if re.fullmatch(word + suffix, heading)]
            if free := [place for place in found if place not in places.values()]:
                places.setdefault(role, free[0])
    if not {"lower", "upper"} <= places.keys():
        places = {role: place for role, place in places.items() if role not in ("lower", "upper")}
    if not places.keys() & {"bin", "lower"}:
        raise InputError(
            f"{table.name} has no column `bin`, nor `lower` and `upper`. It has {listed(table.header, 12)}. "
            "Name its columns, as in `scorecard: {file: card.csv, columns: {feature: Item, bin: Band}}`."
        )
    return places


def _by_role(
    table: ScorecardTable, places: Mapping[str, int], decimal: str | None
) -> list[tuple[int, dict[str, str], list[str]]]:
    """Each row's line, its cells by role with decimal points, and all its cells."""
    width, rows = len(table.header), []
    for number, written in table.rows:
        cells = [cell.strip() for cell in written]
        filled = [cell for cell in cells if cell]
        if any(cells[width:]):
            raise InputError(
                f'{table.name}, line {number} has more fields than the header. Put "quotes" around a bin '
                "that "
                "has a comma."
            )
        is_remark = len(filled) < width - 1 and bool(filled) and all(map(_REMARK.fullmatch, filled))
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
    return [
        (number, {role: columns[role][index].strip() if role in columns else "" for role in _HEADINGS}, cells)
        for index, (number, cells) in enumerate(rows)
    ]


def _members(row: Mapping[str, str], is_toads: bool) -> tuple[tuple[str, ...], bool]:
    """And whether they came from the bounds. Beside those, a bin may be just a number or a name."""
    label, lower, upper = row["bin"], row["lower"], row["upper"]
    has_bounds = not (is_missing(lower) and is_missing(upper))
    if (
        not has_bounds
        or Notation().interval(label)
        or (label and (is_missing(label) or TOTAL.fullmatch(label)))
    ):
        text = label or lower or upper
        return ((toad_members if is_toads else split_members)(text) if text else ()), False
    if lower == upper or (parse_number(lower) is None and not upper):
        return split_members(lower), False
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
