"""Keeping the SQL tables equal to what `results` prints."""

from psi_tasks.months import Month
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.record.records import of_monitor, result_records
from psi_tasks.stability.values.digests import digest
from psi_tasks.version import __version__


def update_tables(state: MonitorState, stored: StoredResults) -> None:
    if not _outdated(state, stored):
        return
    name = state.config.name
    with state.database.writing():
        for month, inputs in _outdated(state, stored).items():
            contexts = [stored.context(month)] if month in stored.evaluations else []
            records = {
                "results": [record for context in contexts for record in result_records(name, context)],
                "bins": [
                    record
                    for context in contexts
                    for record in of_monitor(name, context.result.bin_records())
                ],
                "outcomes": list(
                    of_monitor(name, (result.record() for result in stored.outcome_results(month)))
                ),
            }
            state.current_tables.replace(month, inputs, records)


def _outdated(state: MonitorState, stored: StoredResults) -> dict[Month, str]:
    """With a digest of all that its rows depend on. An alert's age depends on every earlier month."""
    stored.refresh()
    written, outdated = state.current_tables.digests(), {}
    for month in sorted({*stored.evaluations, *stored.outcomes.months()}):
        so_far = [evaluation.id for earlier, evaluation in stored.evaluations.items() if earlier <= month]
        accepted = [
            acceptance.terms.model_dump() for acceptance in stored.accepted if acceptance.covers(month)
        ]
        inputs = digest([so_far, accepted, stored.outcomes.inputs_of(month), __version__])
        if written.get(month) != inputs:
            outdated[month] = inputs
    return outdated
