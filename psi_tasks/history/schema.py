"""The tables as they are today. Any change here needs a migration, and a new `REVISION`."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

REVISION = "0003"
VERSION_TABLE = "psi_schema_version"

metadata = MetaData()

baselines = Table(
    "psi_baselines",
    metadata,
    Column("monitor", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("effective", Text),
    Column("hash", Text, nullable=False),
    Column("document", Text, nullable=False),
)

# What a month was found to hold. Reading the same again adds only a reading.
measurements = Table(
    "psi_measurements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("monitor", Text, nullable=False),
    Column("month", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("baseline_version", Integer, nullable=False),
    Column("source", Text, nullable=False),
    Column("source_key", Text, nullable=False),
    Column("source_path", Text),
    Column("lenders", JSON, nullable=False),
    Column("scope", Text, nullable=False),
    Column("population_rows", JSON, nullable=False),
    Column("facts", JSON, nullable=False),
    Column("code_version", Text, nullable=False),
    UniqueConstraint("monitor", "month", "digest", name="psi_measurements_content"),
)

counts = Table(
    "psi_counts",
    metadata,
    Column("measurement_id", ForeignKey("psi_measurements.id"), primary_key=True),
    Column("population", Text, primary_key=True),
    Column("feature", Text, primary_key=True),
    Column("packed", JSON, nullable=False),
)

readings = Table(
    "psi_readings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("measurement_id", ForeignKey("psi_measurements.id"), nullable=False),
    Column("started_at", Text, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("forced", Boolean, nullable=False),
    Column("refusal", Text),
    Column("most_rows", BigInteger, nullable=False),
    Column("settled_rows", BigInteger, nullable=False),
)

# Months that were counted in the source only to learn what is usual.
loads = Table(
    "psi_loads",
    metadata,
    Column("monitor", Text, primary_key=True),
    Column("scope", Text, primary_key=True),
    Column("month", Text, primary_key=True),
    Column("population_rows", JSON, nullable=False),
    Column("facts", JSON, nullable=False),
)

evaluations = Table(
    "psi_judgements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("measurement_id", ForeignKey("psi_measurements.id"), nullable=False),
    Column("digest", Text, nullable=False),
    Column("measured_at", Text, nullable=False),
    Column("judged_at", Text, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("thresholds", JSON, nullable=False),
    Column("pooled", JSON, nullable=False),
    Column("problems", JSON, nullable=False),
    Column("new_levels", JSON, nullable=False),
    Column("risk", JSON, nullable=False),
    Column("code_version", Text, nullable=False),
)

verdicts = Table(
    "psi_verdicts",
    metadata,
    Column("judgement_id", ForeignKey("psi_judgements.id"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("product", Text, nullable=False),
    Column("feature", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("warning", Double, nullable=False),
    Column("critical", Double, nullable=False),
    Column("rows", BigInteger, nullable=False),
    Column("baseline_rows", BigInteger),
    Column("psi", Double),
    Column("band", Text),
    Column("p_value", Double),
    Column("noise_level", Double),
    Column("reason", Text),
)

cohorts = Table(
    "psi_cohorts",
    metadata,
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

searches = Table(
    "psi_searches",
    metadata,
    Column("measurement_id", Integer, ForeignKey("psi_measurements.id"), primary_key=True),
    Column("product", Text, primary_key=True),
    Column("feature", Text, primary_key=True),
    Column("found", JSON, nullable=False),
)

runs = Table(
    "psi_runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("monitor", Text, nullable=False),
    Column("at", Text, nullable=False),
    Column("month", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("evaluation_id", ForeignKey("psi_judgements.id")),
    Column("cause", Text),
    Column("recipient", Text),
)

outbox = Table(
    "psi_outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("monitor", Text, nullable=False),
    Column("period", Text, nullable=False),
    Column("recipient", Text, nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("evaluations", JSON, nullable=False),
    Column("requested", Boolean, nullable=False),
    Column("queued_at", Text, nullable=False),
    Column("correction", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("claimed_at", Text),
    Column("message_id", Integer),
    UniqueConstraint("monitor", "period", "recipient", "sequence", name="psi_outbox_message"),
)


def _columns(kind: Any, names: str, **options: Any) -> list[Column[Any]]:
    return [Column(name, kind, **options) for name in names.split()]


messages = Table(
    "psi_messages",
    metadata,
    Column("id", Integer, primary_key=True),
    *_columns(Text, "monitor at period channel subject", nullable=False),
    Column("baseline_version", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

acknowledgements = Table(
    "psi_acknowledgements",
    metadata,
    Column("id", Integer, primary_key=True),
    *_columns(Text, "monitor at month kind feature owner reason until", nullable=False),
    *_columns(Text, "product given_from"),
    Column("psi", Double, nullable=False),
)

current_months = Table(
    "psi_current_months",
    metadata,
    *_columns(Text, "monitor month", primary_key=True),
    Column("digest", Text, nullable=False),
)


def _current(name: str, *columns: Column[Any]) -> Table:
    place = _columns(Text, "monitor month product", nullable=False)
    return Table(name, metadata, *place, *columns, Index(f"{name}_month", "monitor", "month"))


_current(
    "psi_current_results",
    *_columns(Text, "feature band status reason data_problem since"),
    *_columns(Double, "psi p_value warning critical noise_level missing_share score_shift bad_rate_shift iv"),
    *_columns(BigInteger, "rows baseline_rows baseline_version"),
    *_columns(Boolean, "provisional acknowledged"),
)
_current(
    "psi_current_bins",
    *_columns(Text, "feature bin mark"),
    *_columns(BigInteger, "baseline_count current_count"),
    Column("contribution", Double),
)
_current(
    "psi_current_outcomes",
    *_columns(Text, "outcome status impact reason"),
    *_columns(BigInteger, "rows known bads"),
    *_columns(Double, "bad_rate expected_bad_rate baseline_bad_rate expected_bads"),
    *_columns(Double, "gini baseline_gini ks baseline_ks gini_low gini_high ks_low ks_high"),
)
