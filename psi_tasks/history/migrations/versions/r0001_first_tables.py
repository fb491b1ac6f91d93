"""The first tables."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "psi_baselines",
        Column("monitor", Text, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("effective", Text),
        Column("hash", Text, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "psi_measurements",
        Column("id", Integer, primary_key=True),
        Column("monitor", Text, nullable=False),
        Column("month", Text, nullable=False),
        Column("digest", Text, nullable=False),
        Column("baseline_version", Integer, nullable=False),
        Column("source", Text, nullable=False),
        Column("source_key", Text, nullable=False),
        Column("scope", Text, nullable=False),
        Column("population_rows", JSON, nullable=False),
        Column("facts", JSON, nullable=False),
        Column("code_version", Text, nullable=False),
        UniqueConstraint("monitor", "month", "digest", name="psi_measurements_content"),
    )
    op.create_table(
        "psi_counts",
        Column("measurement_id", Integer, ForeignKey("psi_measurements.id"), primary_key=True),
        Column("population", Text, primary_key=True),
        Column("feature", Text, primary_key=True),
        Column("packed", JSON, nullable=False),
    )
    op.create_table(
        "psi_readings",
        Column("id", Integer, primary_key=True),
        Column("measurement_id", Integer, ForeignKey("psi_measurements.id"), nullable=False),
        Column("started_at", Text, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("forced", Boolean, nullable=False),
    )
    op.create_table(
        "psi_judgements",
        Column("id", Integer, primary_key=True),
        Column("measurement_id", Integer, ForeignKey("psi_measurements.id"), nullable=False),
        Column("digest", Text, nullable=False),
        Column("measured_at", Text, nullable=False),
        Column("judged_at", Text, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("settings", JSON, nullable=False),
        Column("thresholds", JSON, nullable=False),
        Column("pooled", JSON, nullable=False),
        Column("problems", JSON, nullable=False),
        Column("code_version", Text, nullable=False),
    )
    op.create_table(
        "psi_verdicts",
        Column("judgement_id", Integer, ForeignKey("psi_judgements.id"), primary_key=True),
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
    op.create_table(
        "psi_dispatches",
        Column("monitor", Text, primary_key=True),
        Column("period", Text, primary_key=True),
    )
    op.create_table(
        "psi_outbox",
        Column("id", Integer, primary_key=True),
        Column("monitor", Text, nullable=False),
        Column("period", Text, nullable=False),
        Column("recipient", Text, nullable=False),
        Column("sequence", Integer, nullable=False),
        Column("fingerprint", Text, nullable=False),
        Column("correction", Boolean, nullable=False),
        Column("state", Text, nullable=False),
        Column("detail", Text, nullable=False),
        Column("claimed_at", Text),
        UniqueConstraint("monitor", "period", "recipient", "sequence", name="psi_outbox_message"),
    )
