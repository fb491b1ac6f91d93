"""The run log, refused readings, loads counted in the source, outcomes, and what each message told."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("psi_measurements", Column("source_path", Text))
    op.add_column("psi_measurements", Column("lenders", JSON, nullable=False, server_default="{}"))
    op.add_column("psi_readings", Column("refusal", Text))
    op.add_column("psi_readings", Column("most_rows", BigInteger, nullable=False, server_default="0"))
    op.add_column("psi_readings", Column("settled_rows", BigInteger, nullable=False, server_default="0"))
    op.add_column("psi_judgements", Column("new_levels", JSON, nullable=False, server_default="[]"))
    op.add_column("psi_judgements", Column("risk", JSON, nullable=False, server_default="{}"))
    op.add_column("psi_outbox", Column("evaluations", JSON, nullable=False, server_default="{}"))
    op.add_column("psi_outbox", Column("requested", Boolean, nullable=False, server_default=sa.false()))
    op.add_column("psi_outbox", Column("queued_at", Text, nullable=False, server_default=""))
    with op.batch_alter_table("psi_outbox") as outbox:
        outbox.drop_column("fingerprint")
    op.create_table(
        "psi_loads",
        Column("monitor", Text, primary_key=True),
        Column("scope", Text, primary_key=True),
        Column("month", Text, primary_key=True),
        Column("population_rows", JSON, nullable=False),
        Column("facts", JSON, nullable=False),
    )
    op.create_table(
        "psi_cohorts",
        Column("id", Integer, primary_key=True),
        Column("monitor", Text, nullable=False),
        Column("month", Text, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("baseline_version", Integer, nullable=False),
        Column("source", Text, nullable=False),
        Column("started_at", Text, nullable=False),
        Column("forced", Boolean, nullable=False),
        Column("told_with", Text),
        Column("failure", Text),
        Column("settings", JSON, nullable=False),
        Column("performances", JSON, nullable=False),
        Column("counts", JSON, nullable=False),
    )
    op.create_table(
        "psi_searches",
        Column("measurement_id", Integer, ForeignKey("psi_measurements.id"), primary_key=True),
        Column("product", Text, primary_key=True),
        Column("feature", Text, primary_key=True),
        Column("found", JSON, nullable=False),
    )
    op.create_table(
        "psi_runs",
        Column("id", Integer, primary_key=True),
        Column("monitor", Text, nullable=False),
        Column("at", Text, nullable=False),
        Column("month", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("evaluation_id", Integer, ForeignKey("psi_judgements.id")),
        Column("cause", Text),
        Column("recipient", Text),
    )

    tables = sa.MetaData()
    tables.reflect(op.get_bind(), only=lambda name, _: name.startswith("psi_"))
    measurements = {row.id: row for row in _rows(tables.tables["psi_measurements"])}
    judgements: dict[tuple[str, str], list[Any]] = {}
    for row in _rows(tables.tables["psi_judgements"]):
        measurement = measurements[row.measurement_id]
        judgements.setdefault((measurement.monitor, measurement.month), []).append(row)
    _mark_readings(tables.tables["psi_readings"], measurements)
    _note_what_was_told(tables.tables["psi_outbox"], judgements)
    _start_the_run_log(tables.tables["psi_runs"], _rows(tables.tables["psi_dispatches"]), judgements)
    op.drop_table("psi_dispatches")


def _rows(table: sa.Table) -> list[Any]:
    return list(op.get_bind().execute(sa.select(table).order_by(*table.primary_key)))


def _mark_readings(readings: sa.Table, measurements: dict[int, Any]) -> None:
    """An empty reading that was not forced never replaced one that had rows, or was."""
    rows = sorted(_rows(readings), key=lambda row: row.started_at)
    months_with_evidence = set()
    for row in rows:
        measurement = measurements[row.measurement_id]
        month, size = (measurement.monitor, measurement.month), measurement.population_rows["(all)"]
        if size or row.forced:
            months_with_evidence.add(month)
        is_refused = not (size or row.forced) and month in months_with_evidence
        changes = {"most_rows": size, "refusal": "fewer_rows" if is_refused else None}
        op.get_bind().execute(readings.update().filter_by(id=row.id), changes)


def _note_what_was_told(outbox: sa.Table, judgements: dict[tuple[str, str], list[Any]]) -> None:
    for row in _rows(outbox):
        told: dict[str, int] = {}
        for (monitor, month), of_month in judgements.items():
            if monitor == row.monitor and row.period[:7] <= month <= row.period[-7:]:
                earlier = [
                    judged for judged in of_month if judged.judged_at[:19] <= (row.claimed_at or "9")[:19]
                ]
                told |= {month: earlier[-1].id} if earlier else {}
        changes = {"evaluations": told, "requested": ".." in row.period, "queued_at": row.claimed_at or ""}
        op.get_bind().execute(outbox.update().filter_by(id=row.id), changes)


def _start_the_run_log(
    runs: sa.Table, dispatches: list[Any], judgements: dict[tuple[str, str], list[Any]]
) -> None:
    """The latest unbroken run of mailed months counts as due. An old month that was run by hand does not."""
    for (monitor, month), of_month in sorted(judgements.items()):
        periods = [row.period for row in dispatches if row.monitor == monitor]
        mailed_from_here = sorted(period for period in periods if ".." not in period and period >= month)
        is_due = month in periods and _months_between(month, mailed_from_here[-1]) < len(mailed_from_here)
        shared = {"monitor": monitor, "month": month, "at": of_month[-1].judged_at}
        if is_due:
            op.get_bind().execute(runs.insert(), shared | {"kind": "due"})
        if any(period[:7] <= month <= period[-7:] for period in periods):
            op.get_bind().execute(
                runs.insert(), shared | {"kind": "delivered", "evaluation_id": of_month[-1].id}
            )


def _months_between(first: str, last: str) -> int:
    return 12 * (int(last[:4]) - int(first[:4])) + int(last[5:]) - int(first[5:])
