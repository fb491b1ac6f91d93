"""A table of snapshots that the config does not declare as one. Its repeats would fake certainty."""

from dataclasses import replace

from psi_tasks.config.model import Config
from psi_tasks.errors import InputError
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import coverage
from psi_tasks.sources.roles.column_sample import sample_columns
from psi_tasks.sources.roles.key_columns import REPEATS_OF_SNAPSHOTS, loan_id, with_dates
from psi_tasks.sources.source import Source
from psi_tasks.stability.values.names import ALL


def require_answer_on_snapshots(config: Config, source: Source, month: Month) -> None:
    warehouse = config.warehouse
    if warehouse.snapshot or not (column := warehouse.id_column or _likely_id(config, source)):
        return
    census = source.census(replace(coverage.warehouse_selection(config, [month]), id_column=column))
    dates = sum(map(bool, census.rows_by_day.get(month, {}).get(ALL, [])))
    rows, repeated = census.rows(month)[ALL], census.repeated_rows.get(month, 0)
    if dates > 1 and repeated >= REPEATS_OF_SNAPSHOTS * rows:
        raise InputError(
            f"{repeated:,} of the {rows:,} rows in {month} repeat a value of '{column}'. Is this a table of "
            "snapshots? If so, set `warehouse.snapshot: last`. If every row is to count, set `snapshot: all`."
        )


def _likely_id(config: Config, source: Source) -> str | None:
    features = source.names.present(config.binning_plan.columns())
    others = [name for name in source.names if name not in map(source.names.actual, features)]
    date_column = source.names.actual(config.warehouse.date_column)
    if others == [date_column]:
        return None
    columns = sample_columns(source, config.warehouse.date_format, [*others, date_column])
    [dates] = [column for column in columns if column.name == date_column]
    found = loan_id(with_dates(columns, dates), dates)
    return found.name if found else None
