"""One monitor, open for a run."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.months import Month, Months, as_months
from psi_tasks.pipeline.steps import evaluate, measure, report
from psi_tasks.pipeline.steps.delivering import deliver
from psi_tasks.pipeline.steps.delivering.queueing import DeliveryRequest
from psi_tasks.pipeline.steps.freezing import freeze
from psi_tasks.pipeline.steps.freezing.freeze import Frozen
from psi_tasks.pipeline.steps.outcomes.evaluate import evaluate_outcomes
from psi_tasks.pipeline.steps.outcomes.measure import measure_outcomes
from psi_tasks.pipeline.steps.progress import Sent, Summary
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.stability.drift.results import Result
from psi_tasks.stability.outcomes.records import OutcomeResult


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
        self.state.database.close()

    def freeze(
        self,
        *,
        new_version: bool = False,
        effective: str | int | None = None,
        products: Sequence[str] = (),
        reason: str | None = None,
        approved_by: str | None = None,
    ) -> Frozen:
        """Write a baseline version. `products` renews only those, and carries the others over."""
        from_month = None if effective is None else Month(effective)
        return freeze.freeze(
            self.state, freeze.FreezeOptions(new_version, from_month, products, reason, approved_by)
        )

    def add_to_baseline(self) -> Frozen:
        """Add the config's new outcomes and dimensions. The bins stay, so this is no renewal."""
        return freeze.add_to_baseline(self.state)

    def restore(self) -> list[Path]:
        """Write history's copy of each baseline whose file is missing or differs."""
        return freeze.restore(self.state)

    def measure(self, months: Months, *, force: bool = False) -> dict[Month, measure.Measured]:
        """Count months in the warehouse, and store the counts. `force` replaces whatever is stored."""
        return measure.measure(self.state, as_months(months), force)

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
        return evaluate.evaluate_months(self.state, as_months(months))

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
    ) -> list[Sent]:
        """Send what is news to each recipient, and all that is pending.

        `DeliveryRequest` explains the options.
        """
        request = DeliveryRequest(
            as_months(months), together, as_months(corrections), as_months(resend), as_digest, requested_at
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
