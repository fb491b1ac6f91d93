"""Settings for where rows come from and where files go."""

import codecs
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PrivateAttr,
    SecretStr,
    field_validator,
    model_validator,
)

from psi_tasks.config.locations import ConfigPath, DatabaseUrl
from psi_tasks.months import Month
from psi_tasks.stability.settings import Name, OutcomeSpec, Settings


def _split_names(given: Any) -> Any:
    return [name.strip() for name in given.split(",")] if isinstance(given, str) else given


Seconds = Annotated[float, Field(gt=0, le=86_400)]


class TableSettings(Settings):
    """A table, a query or files."""

    url: DatabaseUrl | None = None
    """A SQLAlchemy URL, with `table` or `query`."""
    dialect: Literal["generic", "stream"] | None = None
    """`generic` for an engine that only speaks another's protocol; `stream` counts in Python."""
    table: Name | None = None
    query: str | None = Field(None, min_length=1)
    file: ConfigPath | None = None
    """A CSV, TSV, Parquet, SAS or xlsx file, or a glob of them."""
    encoding: str = "utf-8"
    """Of a text file."""
    decimal: Literal[".", ","] | None = None
    """A file's decimal mark, where its numbers could be read both ways."""
    sheet: Name | None = None
    """Of a workbook that has more than one."""
    delimiter: str | None = None
    """Of a text file: one character, or `tab`."""
    header_row: int | None = Field(None, ge=1, le=1000)
    """The line that holds the columns' names."""
    column_names: Annotated[list[str], BeforeValidator(_split_names)] = []
    """For a file without a header; with `header_row`, in place of the header's."""
    timeout_seconds: Seconds = 3600
    """The longest that connecting, or a query, may take."""

    _variables: dict[str, str] = PrivateAttr({})

    def model_post_init(self, context: Any) -> None:
        self._variables = (context or {}).get("variables", {}).get(self.query, {})

    @property
    def query_may_hold_secrets(self) -> bool:
        return bool(self._variables)

    def without_secrets(self, sql: str) -> str:
        """With each variable of `query` as it was written."""
        for name, value in sorted(self._variables.items(), key=lambda item: -len(item[1])):
            sql = sql.replace(value, f"${{{name}}}") if value else sql
        return sql

    @field_validator("encoding")
    @classmethod
    def _check_encoding(cls, name: str) -> str:
        try:
            return codecs.lookup(name).name
        except LookupError:
            raise ValueError("is not a known encoding. Common ones are utf-8, gbk and cp1252") from None

    @field_validator("delimiter")
    @classmethod
    def _check_delimiter(cls, text: str | None) -> str | None:
        character = {"tab": "\t", "\\t": "\t", "\\x01": "\x01", "\\001": "\x01", "space": " "}.get(
            str(text).lower(), text
        )
        if character is not None and not (
            len(character) == 1 and character.isascii() and character not in '"\r\n'
        ):
            raise ValueError('should be one character in quotes, such as "|", or `tab`')
        return character

    @model_validator(mode="after")
    def _check_one_origin(self) -> Self:
        if self.file and (self.url or self.table or self.query):
            raise ValueError("give either `file`, or `url` with `table` or `query`")
        if self.url and not (self.table or self.query):
            raise ValueError("`url` needs a `table` or a `query`")
        if self.table and self.query:
            raise ValueError("give `table` or `query`, not both")
        return self


class SourceSettings(TableSettings):
    """A source of loans, with the columns that give their date and product."""

    date_column: Name | None = None
    date_format: Name | None = None
    """A strptime pattern, `excel` or `sas`."""
    product_column: Name | None = None

    @field_validator("date_format")
    @classmethod
    def _check_date_format(cls, pattern: str | None) -> str | None:
        if pattern and pattern.lower() in ("excel", "sas"):
            return pattern.lower()
        if pattern and not (re.search("%[Yy]", pattern) and re.search("%[mbBj]", pattern)):
            raise ValueError('should be `excel`, `sas` or a pattern with year and month, such as "%d/%m/%Y"')
        return pattern


class ScorecardSettings(TableSettings):
    """A scorecard whose bins are taken as they are."""

    columns: dict[
        Literal["feature", "bin", "lower", "upper", "points", "count", "share", "total", "product"], Name
    ] = {}
    """The table's own heading for each of these."""
    total: int | None = Field(None, ge=1)
    """The rows that its shares are of."""

    @model_validator(mode="after")
    def _check_origin(self) -> Self:
        if not (self.file or self.table or self.query):
            raise ValueError("give `file`, `table` or `query`")
        return self


def _as_file(given: Any) -> Any:
    return {"file": given} if isinstance(given, str) else given


Scorecard = Annotated[
    ScorecardSettings, BeforeValidator(_as_file, json_schema_input_type=str | ScorecardSettings)
]


class Warehouse(SourceSettings):
    """The source that is counted each month."""

    date_column: Name
    snapshot: Literal["last", "all"] | None = None
    """Where loans repeat: `last` counts only the month's last snapshot, and `all` every row."""
    id_column: Name | None = None
    """A loan counted twice is then a data problem."""
    origination_column: Name | None = None
    """Count only loans booked in the month."""
    count_undated: bool = True
    """Count the rows that have no date, which is the one query that reads every month."""

    @model_validator(mode="after")
    def _check_origin(self) -> Self:
        if not (self.url or self.file):
            raise ValueError("give `url` with `table` or `query`, or give `file`")
        return self


class SampleSettings(SourceSettings):
    """Loans that may live apart from the warehouse's table."""

    columns: dict[Name, Name] = {}
    """Its own name for a column."""

    @property
    def has_own_source(self) -> bool:
        return bool(self.file or self.table or self.query)


class Outcome(OutcomeSpec, SampleSettings):
    """Which loans went bad, where that is found, and when it is known."""

    after_months: int = Field(ge=0, le=120)
    """A month's outcomes are read once this long has passed since its end."""

    def is_mature(self, month: Month, last_complete: Month) -> bool:
        return last_complete.ordinal - month.ordinal >= self.after_months


class BaselineSettings(SampleSettings):
    """The modelling sample, and where its frozen versions are kept."""

    start: Month | None = None
    end: Month | None = None
    directory: ConfigPath = Field(Path("baselines"), validate_default=True)
    scorecard: Scorecard | None = None
    """A table of bins to use instead of learning them."""

    @property
    def months(self) -> list[Month]:
        return self.start.through(self.end) if self.start and self.end else []

    @model_validator(mode="after")
    def _check_window(self) -> Self:
        if bool(self.start) != bool(self.end):
            raise ValueError("give both `start` and `end`")
        if not (self.months or self.has_own_source or self.scorecard):
            raise ValueError(
                "give `start` and `end`, a modelling sample of its own, or a `scorecard` with counts"
            )
        return self


class HistorySettings(Settings):
    """The database that keeps results."""

    url: DatabaseUrl = Field(SecretStr("sqlite:///history.db"), validate_default=True)
    """SQLite, or PostgreSQL where several machines share it."""

    @field_validator("url")
    @classmethod
    def _check_engine(cls, url: SecretStr) -> SecretStr:
        if not re.match(r"postgresql|sqlite[\w+]*:///(?!:memory:).", url.get_secret_value()):
            raise ValueError("should be a SQLite file, as in sqlite:///history.db, or a postgresql:// URL")
        return url


class ReportSettings(Settings):
    """Where reports are written, and by which templates."""

    directory: ConfigPath = Field(Path("reports"), validate_default=True)
    templates: ConfigPath | None = None
    """A folder whose files replace the built-in templates of the same name."""
