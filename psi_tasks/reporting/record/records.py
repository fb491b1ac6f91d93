"""A stored month's results as the flat records of `results` and of the SQL tables."""

from collections.abc import Iterable, Iterator

from psi_tasks.alerts.assessment import assess
from psi_tasks.alerts.context import ReportContext
from psi_tasks.stability.causes.score_shift import score_shift
from psi_tasks.stability.drift.results import RESULT_FIELDS, Record
from psi_tasks.stability.outcomes.figures import information_value

STORED_RESULT_FIELDS = (
    *RESULT_FIELDS,
    *("monitor", "acknowledged", "since", "missing_share", "score_shift", "bad_rate_shift", "iv"),
)


def result_records(monitor: str, context: ReportContext) -> Iterator[Record]:
    """The figures on outcomes are those of the product's first."""
    result, outcomes = context.result, {early.product: early for early in reversed(context.risk.at_once)}
    for record, assessment in zip(result.records(), assess(context), strict=True):
        verdict = assessment.verdict
        record = dict.fromkeys(STORED_RESULT_FIELDS) | record
        record |= {
            "monitor": monitor,
            "acknowledged": bool(assessment.acknowledgement),
            "since": assessment.since,
        }
        if verdict.psi is not None:
            frozen, counts = result.sides(verdict)
            shift, early = score_shift(frozen, counts), outcomes.get(verdict.product)
            record |= {"missing_share": counts.missing / counts.rows, "score_shift": shift and shift.points}
            if early and (rates := early.outcome.cohort.features.get(verdict.feature)):
                effect = early.effect_of(verdict.feature)
                record |= {"bad_rate_shift": effect.value if effect else None, "iv": information_value(rates)}
        yield record


def of_monitor(monitor: str, records: Iterable[Record]) -> Iterator[Record]:
    return (record | {"monitor": monitor} for record in records)
