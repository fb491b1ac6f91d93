"""Acknowledgements, copies of what was sent, and the current results for plain SQL."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "psi_acknowledgements",
        Column("id", Integer, primary_key=True),
        *_columns(Text, "monitor at month kind feature owner reason until", nullable=False),
        *_columns(Text, "product given_from"),
        Column("psi", Double, nullable=False),
    )
    op.create_table(
        "psi_messages",
        Column("id", Integer, primary_key=True),
        *_columns(Text, "monitor at period channel subject", nullable=False),
        Column("baseline_version", Integer, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.add_column("psi_outbox", Column("message_id", Integer))
    op.create_table(
        "psi_current_months",
        *_columns(Text, "monitor month", primary_key=True),
        Column("digest", Text, nullable=False),
    )
    current = {
        "psi_current_results": [
            *_columns(Text, "feature band status reason data_problem since"),
            *_columns(
                Double, "psi p_value warning critical noise_level missing_share score_shift bad_rate_shift iv"
            ),
            *_columns(BigInteger, "rows baseline_rows baseline_version"),
            *_columns(Boolean, "provisional acknowledged"),
        ],
        "psi_current_bins": [
            *_columns(Text, "feature bin mark"),
            *_columns(BigInteger, "baseline_count current_count"),
            Column("contribution", Double),
        ],
        "psi_current_outcomes": [
            *_columns(Text, "outcome status impact reason"),
            *_columns(BigInteger, "rows known bads"),
            *_columns(Double, "bad_rate expected_bad_rate baseline_bad_rate expected_bads"),
            *_columns(Double, "gini baseline_gini ks baseline_ks gini_low gini_high ks_low ks_high"),
        ],
    }
    for name, columns in current.items():
        op.create_table(name, *_columns(Text, "monitor month product", nullable=False), *columns)
        op.create_index(f"{name}_month", name, ["monitor", "month"])


def _columns(kind: Any, names: str, **options: Any) -> list[Column[Any]]:
    return [Column(name, kind, **options) for name in names.split()]
