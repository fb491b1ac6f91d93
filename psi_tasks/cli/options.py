"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option


class AlertLevel(StrEnum):
    """The status from which a run ends with an exit code."""

    warning = "warning"
    critical = "critical"


class Format(StrEnum):
    """The forms in which a table can be printed."""

    table = "table"
    csv = "csv"
    json = "json"


class Export(StrEnum):
    """The forms in which a table can be printed or written."""

    table = "table"
    csv = "csv"
    json = "json"
    xlsx = "xlsx"


DEFAULT_CONFIG = Path("config.yaml")

ConfigOption = Annotated[Path, Option("--config", "-c", help="The monitor's config file.")]
FormatOption = Annotated[Format, Option("--format", help="How to print the data.")]
ExportOption = Annotated[Export, Option("--format", help="How to print or write the data.")]
Output = Annotated[Path | None, Option("--output", "-o", help="A file to write instead of printing.")]
Start = Annotated[str | None, Option(help="The first month, YYYY-MM.")]
End = Annotated[str | None, Option(help="The last month, YYYY-MM.")]
FailOn = Annotated[
    AlertLevel | None, Option(help="Exit 3 on an alert of this level or worse, or a data problem.")
]
AsFlow = Annotated[bool, Option("--prefect", help="Run as a Prefect flow.")]
BinsOption = Annotated[bool, Option("--bins", help="A row per bin instead of per feature.")]
Encoding = Annotated[str | None, Option(help="The encoding of a text file that is not UTF-8, such as gbk.")]
DecimalMark = Annotated[str | None, Option(help="A file's decimal mark, '.' or ',', if it is ambiguous.")]
SheetOption = Annotated[str | None, Option(help="The sheet of a workbook that has several.")]
Delimiter = Annotated[str | None, Option(help="What separates a text file's fields, such as '^' or tab.")]
HeaderRow = Annotated[int | None, Option(help="The line that holds the columns' names.")]
ColumnNameList = Annotated[
    str | None, Option(help="The columns of a file without a header, with commas between.")
]
