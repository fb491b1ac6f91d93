"""Pieces of SQL text that are the same on every engine."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import batched
from typing import NamedTuple

NEVER = "1 = 0"


class SqlType(Enum):
    """As much of a column's type as counting needs."""

    INTEGER = auto()
    DECIMAL = auto()
    REAL = auto()
    DOUBLE = auto()
    BOOLEAN = auto()
    TEXT = auto()
    DATE = auto()
    """Where it is known to have no time of day."""
    LOCAL_TIME = auto()
    """A date, or a timestamp without a zone."""
    INSTANT = auto()
    UNKNOWN = auto()

    @property
    def is_number(self) -> bool:
        return self in (SqlType.INTEGER, SqlType.DECIMAL, SqlType.REAL, SqlType.DOUBLE)

    @property
    def is_local(self) -> bool:
        return self in (SqlType.DATE, SqlType.LOCAL_TIME)


class Column(NamedTuple):
    """A quoted column name, or any other expression."""

    sql: str
    kind: SqlType


def select(outputs: Sequence[str], origin: str, where: str | None = None) -> str:
    return f"SELECT {', '.join(outputs)}\nFROM {origin}" + (f"\nWHERE {where}" if where else "")


def alias(index: int) -> str:
    return f"psi_{index}"


def grouped(
    keys: Sequence[str], inputs: Sequence[str], aggregates: Sequence[str], origin: str, where: str | None
) -> str:
    """The keys and then the aggregates, which refer to `inputs[i]` as `alias(i)`.

    Expressions are named in a subquery, because engines disagree on what GROUP BY may hold.
    """
    named = [f"{sql} AS {alias(index)}" for index, sql in enumerate([*inputs, *keys])]
    if not named:
        return select(aggregates, origin, where)
    groups = [alias(index) for index in range(len(inputs), len(named))]
    outputs = [*groups, *(f"\n  {aggregate}" for aggregate in aggregates)]
    query = select(outputs, f"(\n{select(named, origin, where)}\n) psi_rows")
    return f"{query}\nGROUP BY {', '.join(groups)}" if groups else query


def first_true(conditions: Sequence[str], results: Sequence[str]) -> str:
    """The result for the first true condition, else the last result.

    Each condition must imply the next, so that the engine can search by halves.
    """
    if not conditions:
        return results[0]
    half = (len(conditions) - 1) // 2
    lower = first_true(conditions[:half], results[: half + 1])
    upper = first_true(conditions[half + 1 :], results[half + 1 :])
    # A further WHEN costs the engine less than a further CASE.
    rest = upper.removeprefix("CASE ") if half + 1 < len(conditions) else f"ELSE {upper} END"
    return f"CASE WHEN {conditions[half]} THEN {lower} {rest}"


def any_of(conditions: Sequence[str]) -> str:
    """Nested by halves, since engines limit the depth of an expression."""
    if len(conditions) < 2:
        return conditions[0] if conditions else NEVER
    half = len(conditions) // 2
    return f"({any_of(conditions[:half])} OR {any_of(conditions[half:])})"


def among(sql: str, literals: Sequence[str]) -> list[str]:
    """Conditions of which one holds for each listed value. Some engines take only 1,000 values a list."""
    return [f"{sql} IN ({', '.join(some)})" for some in batched(literals, 1000, strict=False)]


class RowSet(NamedTuple):
    """Some rows of a table or query. Without an expression for the period, they are all in period 0."""

    origin: str
    where: str | None = None
    period: str | None = None

    def narrowed(self, condition: str | None) -> RowSet:
        return self._replace(where=" AND ".join(filter(None, [self.where, condition])) or None)

    def by_period(self, keys: Sequence[str], inputs: Sequence[str], aggregates: Sequence[str]) -> str:
        """As `grouped`, with the period, if there is one, as the first key."""
        return grouped([*filter(None, [self.period]), *keys], inputs, aggregates, self.origin, self.where)
