"""The configured table or query: how to name it in FROM, and its columns."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from psi_tasks.config.sources import TableSettings
from psi_tasks.connections import describe_url
from psi_tasks.errors import PsiError, TransientError, listed, suggest
from psi_tasks.sources.dialects.expressions import Column, RowSet, SqlType
from psi_tasks.sources.sql.session import Session
from psi_tasks.stability.values.columns import ColumnNames
from psi_tasks.stability.values.digests import digest

_NAME_PART = re.compile(r'\s*(?:"((?:[^"]|"")+)"|`([^`]+)`|\[([^]]+)]|([^.]+?))\s*(?:\.|$)')
_COMMENT = r"--[^\n]*+|/\*(?>.*?\*/)"
# Quotes and comments are matched only to be passed over.
_LAST_SEMICOLON = re.compile(
    rf"""('[^']*'|"[^"]*"|`[^`]*`|{_COMMENT})|;(?:[\s;]|{_COMMENT})*+\Z""", re.DOTALL
)


class Relation:
    """The configured table or query, with its columns' names and types."""

    def __init__(self, session: Session, settings: TableSettings, renamed: Mapping[str, str] | None) -> None:
        assert settings.url
        self._session, self._dialect = session, session.dialect
        session.connect()
        self.is_table = not settings.query
        if settings.query:
            query = _LAST_SEMICOLON.sub(r"\1", settings.query).strip()
            what = f"query {digest(query)[:8]}"
            self.sql = f"(\n{query}\n) psi_source"
            columns = _describe_query(session, self.sql, settings.query_may_hold_secrets)
        else:
            what = f"table {settings.table}"
            self.sql, columns = _find_table(session, str(settings.table))
        self.description = f"{describe_url(settings.url)}, {what}"
        self.names = ColumnNames([name for name, _ in columns], self.description, renamed)
        self._columns = columns

    def column(self, name: str) -> Column:
        actual, kind = self._columns[self.names.index(name)]
        return Column(self._dialect.quote(actual), kind)

    def typed(self, names: Sequence[str], rows: RowSet) -> dict[str, Column]:
        """Where the engine does not state a type, these rows may show it."""
        self.names.require(names)
        unknown = [name for name in dict.fromkeys(names) if self.column(name).kind is SqlType.UNKNOWN]
        found = self._dialect.typed(list(map(self.column, unknown)), rows, self._session.all_rows)
        for place, column in zip(map(self.names.index, unknown), found, strict=True):
            self._columns[place] = self._columns[place][0], column.kind
        return {name: self.column(name) for name in names}

    def confuses(self, column: Column) -> set[str]:
        if column.kind is not SqlType.TEXT:
            return set()
        return self._dialect.confuses(column, self.sql, self._session.all_rows)


def table_names(session: Session) -> list[str]:
    """As they would be written in `table`."""
    return sorted(".".join(_written(part) for part in row[:2] if part) for row in session.table_names())


def _written(part: str) -> str:
    return '"' + part.replace('"', '""') + '"' if re.search(r'[.`"[]|^\s|\s$', part) else part


def _parts(table: str) -> list[str]:
    return [quoted.replace('""', '"') or "".join(others) for quoted, *others in _NAME_PART.findall(table)]


def _describe_query(session: Session, sql: str, may_hold_secrets: bool) -> list[tuple[str, SqlType]]:
    try:
        return session.describe(sql, withhold_message=may_hold_secrets)
    except TransientError:
        raise
    except PsiError as error:
        raise PsiError(f"{error} Check `query`: it must be a single SELECT.") from None


def _find_table(session: Session, table: str) -> tuple[str, list[tuple[str, SqlType]]]:
    def described(parts: list[str]) -> tuple[str, list[tuple[str, SqlType]]]:
        sql = ".".join(map(session.dialect.quote, parts))
        return sql, session.describe(sql)

    parts = _parts(table)
    try:
        return described(parts)
    except TransientError:
        raise
    except PsiError as error:
        refusal = error
    known = []
    with suppress(PsiError):
        known = table_names(session)
    for candidate in _other_spellings(parts, known):
        with suppress(PsiError):
            return described(candidate)
    hint = suggest(table, set(known) - {table}) or (f" There are: {listed(known)}." if known else "")
    raise PsiError(f"The table '{table}' cannot be read. {refusal} Check `table`.{hint}")


def _other_spellings(parts: list[str], known: list[str]) -> list[list[str]]:
    """The name in lower and in upper case, as SQL would fold it, and then as the one listed table that
    it can mean.
    """
    folded = [part.lower() for part in parts]
    meant = [
        theirs if ".".join(theirs).lower() == ".".join(folded) else [*folded[: -len(theirs)], *theirs]
        for theirs in map(_parts, known)
        if ".".join(theirs).lower() in (".".join(folded[-len(theirs) :]), ".".join(folded))
    ]
    return [folded, [part.upper() for part in parts], *meant[: len(meant) == 1]]
