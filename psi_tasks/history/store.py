"""One monitor's baselines, measurements and evaluations."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from psi_tasks.history import schema
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.history.records import Evaluation, Measurement, Reading, RiskEvaluation
from psi_tasks.months import Month
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.counting.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.drift.problems import Problem
from psi_tasks.stability.drift.verdicts import Verdict
from psi_tasks.stability.loads.census import LoadFacts
from psi_tasks.stability.loads.check import Load
from psi_tasks.stability.outcomes.impact import Impact
from psi_tasks.stability.values.digests import digest

_VERDICT_FIELDS = [field.name for field in fields(Verdict)]


class KnownBaseline(NamedTuple):
    """A baseline version that stored results refer to."""

    version: int
    effective: str | None
    hash: str


@dataclass(frozen=True)
class History:
    """The methods that add to it belong inside the caller's `writing` block."""

    database: HistoryDatabase
    monitor: str

    def known_baselines(self) -> list[KnownBaseline]:
        table = schema.baselines.c
        query = sa.select(table.version, table.effective, table.hash).where(table.monitor == self.monitor)
        return [KnownBaseline(*row) for row in self.database.execute(query.order_by(table.version))]

    def baseline(self, version: int) -> FrozenBaseline:
        return FrozenBaseline.from_json(
            self.baseline_document(version), f"History's copy of baseline v{version}"
        )

    def baseline_document(self, version: int) -> str:
        query = sa.select(schema.baselines.c.document).filter_by(monitor=self.monitor, version=version)
        return str(self.database.execute(query).scalar())

    def add_baseline(self, baseline: FrozenBaseline, document: str) -> None:
        identity = KnownBaseline(baseline.version, baseline.effective, baseline.hash)._asdict()
        self._insert(schema.baselines, monitor=self.monitor, document=document, **identity)

    def add_reading(self, reading: Reading, counts: PeriodCounts) -> None:
        own = {name: value for name, value in vars(reading).items() if name != "measurement"}
        self._insert(schema.readings, measurement_id=self._keep(reading.measurement, counts), **own)

    def _keep(self, measurement: Measurement, counts: PeriodCounts) -> int:
        row = {name: value for name, value in vars(measurement).items() if name != "id"}
        row["facts"] = vars(measurement.facts)
        packed = [
            {"population": population, "feature": feature, "packed": _pack(of_feature)}
            for population, counted in counts.items()
            for feature, of_feature in counted.features.items()
        ]
        identity = {"monitor": self.monitor, "month": measurement.month, "digest": digest([row, packed])}
        if same := self.database.execute(sa.select(schema.measurements.c.id).filter_by(**identity)).scalar():
            return int(same)
        new = self._insert(schema.measurements, **(row | identity))
        if packed:
            self.database.execute(
                schema.counts.insert(), [{"measurement_id": new, **item} for item in packed]
            )
        return new

    def all_readings(self) -> list[Reading]:
        """In the order in which they started, refused ones too."""
        rows, measurements = self._rows_of(schema.readings), self._measurements()
        for row in rows:
            row["measurement"] = measurements[row.pop("measurement_id")]
            del row["id"]
        return sorted((Reading(**row) for row in rows), key=lambda reading: reading.started_at)

    def readings(self) -> dict[Month, Reading]:
        """The current reading of each month."""
        return current_readings(self.all_readings())

    def counts(self, measurement_id: int) -> PeriodCounts:
        header, table = schema.measurements.c, schema.counts.c
        rows = self.database.execute(
            sa.select(header.population_rows).filter_by(id=measurement_id)
        ).scalar_one()
        counts = {population: PopulationCounts(count) for population, count in rows.items()}
        query = sa.select(table.population, table.feature, table.packed).filter_by(
            measurement_id=measurement_id
        )
        for population, feature, packed in self.database.execute(query):
            counts[population].features[feature] = _unpack(packed)
        return counts

    def bins(self, measurement_id: int, population: str) -> dict[str, list[int]]:
        """Each feature's counts by bin."""
        table = schema.counts.c
        query = sa.select(table.feature, table.packed["bins"]).filter_by(
            measurement_id=measurement_id, population=population
        )
        return dict(self.database.execute(query).all())

    def counted_loads(self, scope: str) -> dict[Month, Load]:
        """Months that were counted in the source only to learn what is usual."""
        table = schema.loads.c
        query = sa.select(table.month, table.population_rows, table.facts).filter_by(
            monitor=self.monitor, scope=scope
        )
        return {
            Month(month): Load(Month(month), rows, LoadFacts(**facts))
            for month, rows, facts in self.database.execute(query)
        }

    def add_counted_loads(self, scope: str, loads: Iterable[Load]) -> None:
        known = self.counted_loads(scope)
        for load in loads:
            if load.month not in known:
                identity = {"monitor": self.monitor, "scope": scope, "month": load.month}
                row = {"population_rows": load.rows, "facts": vars(load.facts)}
                self.database.execute(schema.loads.insert(), identity | row)

    def add_evaluations(self, evaluated: Iterable[tuple[Evaluation, list[Verdict]]]) -> None:
        """Leaves out any that a rival run has stored meanwhile, or has overtaken with a newer reading."""
        readings, current = self.readings(), self.evaluations()
        for evaluation, verdicts in evaluated:
            month, measurement_id = evaluation.measurement.month, evaluation.measurement.id
            is_stored = month in current and current[month].digest == evaluation.digest
            if is_stored or readings[month].measurement.id != measurement_id:
                continue
            row = {
                name: value for name, value in vars(evaluation).items() if name not in ("id", "measurement")
            }
            row["problems"] = list(map(asdict, evaluation.problems))
            row["risk"] = asdict(evaluation.risk)
            new = self._insert(schema.evaluations, measurement_id=measurement_id, **row)
            rows = [
                {"judgement_id": new, "position": position}
                | {name: getattr(verdict, name) for name in _VERDICT_FIELDS}
                for position, verdict in enumerate(verdicts)
            ]
            if rows:
                self.database.execute(schema.verdicts.insert(), rows)

    def all_evaluations(self) -> dict[int, Evaluation]:
        """By id, oldest first, superseded ones too."""
        rows, measurements = self._rows_of(schema.evaluations), self._measurements()
        for row in rows:
            row["measurement"] = measurements[row.pop("measurement_id")]
            row["problems"] = [Problem(**problem) for problem in row["problems"]]
            impacts = [Impact(**impact) for impact in row["risk"].pop("impacts", [])]
            row["risk"] = RiskEvaluation(**row["risk"], impacts=impacts)
        return {row["id"]: Evaluation(**row) for row in rows}

    def evaluations(self) -> dict[Month, Evaluation]:
        """The current evaluation of each month."""
        return current_evaluations(self.all_evaluations())

    def verdicts(self, evaluation: Evaluation) -> list[Verdict]:
        table = schema.verdicts.c
        query = sa.select(*(table[name] for name in _VERDICT_FIELDS)).filter_by(judgement_id=evaluation.id)
        return [Verdict(*row) for row in self.database.execute(query.order_by(table.position)).all()]

    def _measurements(self) -> dict[int, Measurement]:
        table = schema.measurements.c
        query = sa.select(*(table[field.name] for field in fields(Measurement))).filter_by(
            monitor=self.monitor
        )
        return {
            row.id: replace(
                Measurement(**row._asdict()), month=Month(row.month), facts=LoadFacts(**row.facts)
            )
            for row in self.database.execute(query)
        }

    def _rows_of(self, table: sa.Table) -> list[dict[str, Any]]:
        """Read these before the measurements that they point at, since a rival may be adding both."""
        query = (
            sa.select(table).join(schema.measurements).where(schema.measurements.c.monitor == self.monitor)
        )
        return [row._asdict() for row in self.database.execute(query.order_by(table.c.id))]

    def _insert(self, table: sa.Table, **values: Any) -> int:
        key = self.database.execute(table.insert(), values).inserted_primary_key
        return int(key[-1]) if key else 0


def current_readings(readings: Iterable[Reading]) -> dict[Month, Reading]:
    latest = {reading.measurement.month: reading for reading in readings if not reading.refusal}
    return dict(sorted(latest.items()))


def current_evaluations(evaluations: Mapping[int, Evaluation]) -> dict[Month, Evaluation]:
    latest = {evaluation.measurement.month: evaluation for evaluation in evaluations.values()}
    return dict(sorted(latest.items()))


def _pack(counts: Counts) -> dict[str, Any]:
    return {name: value for name, value in vars(counts).items() if value}


def _unpack(packed: dict[str, Any]) -> Counts:
    groups = {
        dimension: {group: tuple(bins) for group, bins in of_dimension.items()}
        for dimension, of_dimension in packed.get("groups", {}).items()
    }
    return replace(Counts(**packed), bins=tuple(packed["bins"]), groups=groups)
