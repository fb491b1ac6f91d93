"""One monitor's baselines, measurements and judgements."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from psi_tasks.history import schema
from psi_tasks.history.connection import writing
from psi_tasks.history.records import Judgement, Measurement, Reading
from psi_tasks.months import Month
from psi_tasks.stability.baseline import FrozenBaseline
from psi_tasks.stability.counts import Counts, PeriodCounts, PopulationCounts
from psi_tasks.stability.names import digest
from psi_tasks.stability.problems import LoadFacts, Problem
from psi_tasks.stability.verdicts import Verdict

_VERDICT_FIELDS = [field.name for field in fields(Verdict)]


class KnownBaseline(NamedTuple):
    version: int
    effective: str | None
    hash: str


@dataclass(frozen=True)
class History:
    connection: sa.Connection
    monitor: str

    def known_baselines(self) -> list[KnownBaseline]:
        table = schema.baselines.c
        query = sa.select(table.version, table.effective, table.hash).where(table.monitor == self.monitor)
        return [KnownBaseline(*row) for row in self.connection.execute(query.order_by(table.version))]

    def baseline(self, version: int) -> FrozenBaseline:
        return FrozenBaseline.from_json(
            self.baseline_document(version), f"History's copy of baseline v{version}"
        )

    def baseline_document(self, version: int) -> str:
        table = schema.baselines.c
        query = sa.select(table.document).where(table.monitor == self.monitor, table.version == version)
        return str(self.connection.scalar(query))

    def add_readings(
        self, baseline: FrozenBaseline, readings: Iterable[tuple[Reading, PeriodCounts]]
    ) -> None:
        with writing(self.connection):
            if baseline.version not in [known.version for known in self.known_baselines()]:
                identity = KnownBaseline(baseline.version, baseline.effective, baseline.hash)._asdict()
                self._insert(schema.baselines, monitor=self.monitor, document=baseline.to_json(), **identity)
            for reading, counts in readings:
                own = {name: value for name, value in vars(reading).items() if name != "measurement"}
                self._insert(schema.readings, measurement_id=self._keep(reading.measurement, counts), **own)

    def _keep(self, measurement: Measurement, counts: PeriodCounts) -> int:
        row = {name: value for name, value in asdict(measurement).items() if name != "id"}
        packed = [
            {"population": population, "feature": feature, "packed": _pack(of_feature)}
            for population, counted in counts.items()
            for feature, of_feature in counted.features.items()
        ]
        identity = {"monitor": self.monitor, "month": measurement.month, "digest": digest([row, packed])}
        if same := self.connection.scalar(sa.select(schema.measurements.c.id).filter_by(**identity)):
            return int(same)
        new = self._insert(schema.measurements, **(row | identity))
        if packed:
            self.connection.execute(schema.counts.insert(), [{"measurement_id": new, **it} for it in packed])
        return new

    def readings(self) -> dict[Month, Reading]:
        """The current reading of each month."""
        rows, measurements = self._rows_of(schema.readings), self._measurements()
        readings = [
            Reading(measurements[it.measurement_id], it.started_at, it.provisional, it.forced) for it in rows
        ]
        return _by_month({it.measurement.month: it for it in sorted(readings, key=lambda it: it.precedence)})

    def counts(self, measurement_id: int) -> PeriodCounts:
        header, table = schema.measurements.c, schema.counts.c
        rows = self.connection.execute(
            sa.select(header.population_rows).filter_by(id=measurement_id)
        ).scalar_one()
        counts = {population: PopulationCounts(count) for population, count in rows.items()}
        query = sa.select(table.population, table.feature, table.packed).filter_by(
            measurement_id=measurement_id
        )
        for population, feature, packed in self.connection.execute(query):
            counts[population].features[feature] = _unpack(packed)
        return counts

    def add_judgements(self, judged: Iterable[tuple[Judgement, list[Verdict]]]) -> None:
        """Leaves out any that a rival run has stored meanwhile, or has overtaken with a newer reading."""
        with writing(self.connection):
            readings, current = self.readings(), self.judgements()
            for judgement, verdicts in judged:
                month, measurement_id = judgement.measurement.month, judgement.measurement.id
                is_stored = month in current and current[month].digest == judgement.digest
                if is_stored or readings[month].measurement.id != measurement_id:
                    continue
                row = {
                    name: it for name, it in asdict(judgement).items() if name not in ("id", "measurement")
                }
                new = self._insert(schema.judgements, measurement_id=measurement_id, **row)
                rows = [
                    {"judgement_id": new, "position": position}
                    | {it: getattr(verdict, it) for it in _VERDICT_FIELDS}
                    for position, verdict in enumerate(verdicts)
                ]
                if rows:
                    self.connection.execute(schema.verdicts.insert(), rows)

    def judgements(self) -> dict[Month, Judgement]:
        """The current judgement of each month."""
        rows, measurements = self._rows_of(schema.judgements), self._measurements()
        latest = {measurements[row.measurement_id].month: row._asdict() for row in rows}
        for row in latest.values():
            row["measurement"] = measurements[row.pop("measurement_id")]
            row["problems"] = [Problem(**problem) for problem in row["problems"]]
        return _by_month({month: Judgement(**row) for month, row in latest.items()})

    def verdicts(self, judgement_id: int) -> list[Verdict]:
        table = schema.verdicts.c
        query = sa.select(*(table[name] for name in _VERDICT_FIELDS)).filter_by(judgement_id=judgement_id)
        return [Verdict(*row) for row in self.connection.execute(query.order_by(table.position)).all()]

    def _measurements(self) -> dict[int, Measurement]:
        table = schema.measurements.c
        query = sa.select(*(table[field.name] for field in fields(Measurement))).filter_by(
            monitor=self.monitor
        )
        return {
            row.id: replace(
                Measurement(**row._asdict()), month=Month(row.month), facts=LoadFacts(**row.facts)
            )
            for row in self.connection.execute(query)
        }

    def _rows_of(self, table: sa.Table) -> list[Any]:
        """Read these before the measurements that they point at, since a rival may be adding both."""
        query = (
            sa.select(table).join(schema.measurements).where(schema.measurements.c.monitor == self.monitor)
        )
        return list(self.connection.execute(query.order_by(table.c.id)))

    def _insert(self, table: sa.Table, **values: Any) -> int:
        key = self.connection.execute(table.insert(), values).inserted_primary_key
        return int(key[-1]) if key else 0


def _by_month(items: Mapping[Month, Any]) -> dict[Month, Any]:
    return dict(sorted(items.items()))


def _pack(counts: Counts) -> dict[str, Any]:
    return {name: value for name, value in vars(counts).items() if value}


def _unpack(packed: dict[str, Any]) -> Counts:
    groups = {
        dimension: {group: tuple(bins) for group, bins in of_dimension.items()}
        for dimension, of_dimension in packed.get("groups", {}).items()
    }
    return replace(Counts(**packed), bins=tuple(packed["bins"]), groups=groups)
