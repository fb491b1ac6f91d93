"""One monitor, open for a run."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Self

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.errors import PsiError
from psi_tasks.history.outbox import period_of
from psi_tasks.months import Month, Months, as_months, month_range
from psi_tasks.pipeline.record import audit
from psi_tasks.pipeline.record.current import update_tables
from psi_tasks.pipeline.steps import measure, report
from psi_tasks.pipeline.steps.delivering import deliver
from psi_tasks.pipeline.steps.delivering.queueing import DeliveryRequest
from psi_tasks.pipeline.steps.evaluating import evaluate
from psi_tasks.pipeline.steps.explain import explain_alerts, explain_by_hand
from psi_tasks.pipeline.steps.freezing import freeze
from psi_tasks.pipeline.steps.freezing.freeze import Frozen
from psi_tasks.pipeline.steps.outcomes.evaluate import evaluate_outcomes
from psi_tasks.pipeline.steps.outcomes.measure import measure_outcomes
from psi_tasks.pipeline.steps.progress import Sent, Summary
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.pipeline.watching.watch import Watched, watch
from psi_tasks.reporting.record.audit import records_between
from psi_tasks.reporting.text.answer import Answer
from psi_tasks.stability.drift.results import Record, Result
from psi_tasks.stability.outcomes.records import OutcomeResult
from psi_tasks.stability.values.names import ALL


class Monitor:
    """Holds a config, its baselines and its history, and offers the steps. Use it in a `with` block."""

    def __init__(self, config_file: ConfigFile) -> None:
        self.config = load_config(config_file)
        self.state = MonitorState(self.config)
        self.stored = StoredResults(self.state)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        # A history that was just migrated gets its SQL tables here. One that is read only does without.
        with closing(self.state.database), suppress(PsiError):
            if self.state.database.is_open:
                update_tables(self.state, self.stored)

    def freeze(
        self,
        *,
        new_version: bool = False,
        effective: str | int | None = None,
        products: Sequence[str] = (),
        reason: str | None = None,
        approved_by: str | None = None,
        dry_run: bool = False,
    ) -> Frozen:
        """Write a baseline version. `products` renews only those, and carries the others over."""
        from_month = None if effective is None else Month(effective)
        return freeze.freeze(
            self.state, freeze.FreezeOptions(new_version, from_month, products, reason, approved_by, dry_run)
        )

    def add_to_baseline(self) -> Frozen:
        """Add the config's new outcomes and dimensions. The bins stay, so this is no renewal."""
        return freeze.add_to_baseline(self.state)

    def restore(self) -> list[Path]:
        """Write history's copy of each baseline whose file is missing or differs."""
        return freeze.restore(self.state)

    def measure(
        self, months: Months, *, force: bool = False, more_follow: bool = False
    ) -> dict[Month, measure.Measured]:
        """Count months in the warehouse, and store the counts. `force` replaces whatever is stored.

        With `more_follow`, undated rows are left for a later month to report.
        """
        return measure.measure(self.state, as_months(months), force, more_follow)

    def measure_outcomes(
        self, months: Months, *, reread: Months = (), force: bool = False, told_with: Month | None = None
    ) -> None:
        """Count the outcomes of these months if they are mature, and of those that matured as they ended.

        Settled ones are read again only if they are in `reread`, and `force` then replaces them.
        """
        measure_outcomes(self.state, as_months(months), as_months(reread), force, told_with)

    def evaluate(self, months: Months) -> list[Month]:
        """Judge stored months by the config as it now is, with no query.

        Returns every month whose results were stored anew, with later ones that depend on these.
        """
        evaluate_outcomes(self.state, as_months(months))
        revised = evaluate.evaluate_months(self.state, as_months(months))
        update_tables(self.state, self.stored)
        return revised

    def explain_alerts(self, month: str | int) -> None:
        """Look for the causes of a stored month's leading alerts, for its report to tell."""
        explain_alerts(self.state, self.stored, Month(month))

    def report(self, months: Months) -> list[Summary]:
        """Write each month's report and message, and the index."""
        return report.report(self.state, self.stored, as_months(months))

    def deliver(
        self,
        months: Months,
        *,
        together: bool = False,
        corrections: Months = (),
        resend: Months = (),
        as_digest: bool = False,
        requested_at: datetime | None = None,
        retry: bool = True,
    ) -> list[Sent]:
        """Send what is news to each recipient, and all that is pending.

        `DeliveryRequest` explains the options.
        """
        request = DeliveryRequest(
            as_months(months),
            together,
            as_months(corrections),
            as_months(resend),
            as_digest,
            requested_at,
            retry,
        )
        return deliver.deliver(self.state, self.stored, request)

    def results(self, months: Months | None = None) -> list[Result]:
        """The current stored results, by default of every month."""
        self.stored.refresh()
        return [self.stored.result(month) for month in self.stored.require(months)]

    def outcomes(self, months: Months | None = None) -> list[OutcomeResult]:
        """What each month's scores implied and, once it is mature, how its loans did."""
        self.stored.refresh()
        return self.stored.outcome_results(months)

    def audit(self, start: str | int | None = None, end: str | int | None = None) -> list[Record]:
        """What was measured, changed, accepted and sent that bears on these months, oldest first."""
        return records_between(audit.events(self.state, self.stored), *month_range(start, end))

    def write_messages(
        self, folder: Path, start: str | int | None = None, end: str | int | None = None
    ) -> list[Path]:
        """Write history's copy of each message on these months, with its report."""
        return audit.write_messages(self.state, folder, *month_range(start, end))

    def explain(
        self,
        feature: str,
        month: str | int | None = None,
        *,
        product: str | None = None,
        against: str | int | None = None,
        by: str | None = None,
    ) -> Answer:
        """What accounts for a shift, or its split by a column, by day or by week. Nothing is stored.

        `against` is a month or START:END, in place of the baseline's rows.
        """
        asked = (
            max(self.state.history.readings(), default=self.config.last_complete_month())
            if month is None
            else Month(month)
        )
        ends = (
            [] if against is None else [Month(end) for end in re.split(r":|\.\.", str(against), maxsplit=1)]
        )
        reference = ends[0].through(ends[-1]) if ends else []
        found = explain_by_hand(self.state, feature, asked, product or ALL, reference, by)
        return self.state.renderer.answer(found, asked, period_of(reference) if reference else None)

    def watch(self, through: date | None = None, days: int = 7, *, email: bool = True) -> Watched:
        """Judge the last days, and tell each recipient once of what cannot wait."""
        return watch(self.state, self.stored, through, days, email)
