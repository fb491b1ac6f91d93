"""Stored months, put back together for people to read."""

from functools import cache, cached_property, lru_cache

from psi_tasks.config.load import ConfigFile
from psi_tasks.config.references import unknown_products
from psi_tasks.errors import PsiError, listed
from psi_tasks.months import Month
from psi_tasks.pipeline.coverage import changed_binning, changed_scope
from psi_tasks.pipeline.judging import pooled_counts
from psi_tasks.pipeline.monitor import Monitor, Months, as_months, open_monitor
from psi_tasks.reporting import Notice, Story
from psi_tasks.stability.counts import PeriodCounts
from psi_tasks.stability.results import PastMonth, Result
from psi_tasks.stability.settings import PsiSettings

TREND_MONTHS = 24


class Archive:
    """The results that were current when it was made."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self.judgements = monitor.history.judgements()
        self.past = cache(self._past)
        self._baseline = cache(monitor.history.baseline)
        self._counts = lru_cache(maxsize=2)(monitor.history.counts)

    def require(self, months: Months | None) -> list[Month]:
        """The months asked for, or all."""
        asked = list(self.judgements) if months is None else as_months(months)
        if unmeasured := [month for month in asked if month not in self.judgements]:
            raise PsiError(
                f"There are no results for {listed(unmeasured)}. "
                f"Measure first, with `psi-monitor run --month {unmeasured[0]}`."
            )
        return asked

    def result(self, month: Month) -> Result:
        judgement = self.judgements[month]
        measurement = judgement.measurement
        return Result(
            month=month,
            baseline=self._baseline(measurement.baseline_version),
            counts=pooled_counts(self._monitor.history, self._counts(measurement.id), judgement.pooled),
            settings=PsiSettings(**judgement.settings),
            verdicts=list(self.past(month).verdicts.values()),
            problems=judgement.problems,
            provisional=judgement.provisional,
            source=measurement.source,
            scope=measurement.scope,
            measured_at=judgement.measured_at,
            code_version=judgement.code_version,
        )

    def story(self, month: Month) -> Story:
        earlier = [it for it in self.judgements if 0 < month.ordinal - it.ordinal < TREND_MONTHS]
        previous = self._previous_counts(month)
        notices = [*self._config_notices, *self._unreported_empty_months(earlier)]
        return Story(self.result(month), [self.past(it) for it in earlier], previous, notices)

    def _past(self, month: Month) -> PastMonth:
        judgement = self.judgements[month]
        populations = self._baseline(judgement.measurement.baseline_version).populations
        return PastMonth(
            month,
            {name: population.frozen_in for name, population in populations.items()},
            {(it.product, it.feature): it for it in self._monitor.history.verdicts(judgement.id)},
            judgement.problems,
            judgement.provisional,
        )

    def _previous_counts(self, month: Month) -> PeriodCounts | None:
        before = month.shift(-1)
        if before not in self.judgements:
            return None
        then, now = self.past(before).frozen_in, self.past(month).frozen_in
        counts = self._counts(self.judgements[before].measurement.id)
        return {
            name: it for name, it in counts.items() if it.rows and name in now and then.get(name) == now[name]
        }

    @cached_property
    def _config_notices(self) -> list[Notice]:
        config, files = self._monitor.config, self._monitor.baseline_files
        products = {name for baseline in files for name in baseline.products}
        products.update(*(it.measurement.population_rows for it in self.judgements.values()))
        changed = tuple(changed_binning(config, files[-1])) if files else ()
        unknown = tuple(dict.fromkeys(it.name for it in unknown_products(config, products)))
        rescoped = tuple(changed_scope(config, files[-1])) if files else ()
        notices = (
            Notice("scope_changed", rescoped),
            Notice("binning_changed", changed),
            Notice("unknown_product", unknown),
        )
        return [notice for notice in notices if notice.names]

    def _unreported_empty_months(self, earlier: list[Month]) -> list[Notice]:
        if not (empty := [month for month in earlier if not self.judgements[month].measurement.rows]):
            return []
        outbox = self._monitor.outbox
        first_run, reported = outbox.first_run(), outbox.dispatched_months()
        names = tuple(month for month in empty if first_run and month > first_run and month not in reported)
        return [Notice("empty_months", names)] if names else []


def stored_results(config_file: ConfigFile, months: Months | None = None) -> list[Result]:
    with open_monitor(config_file) as monitor:
        archive = Archive(monitor)
        return [archive.result(month) for month in archive.require(months)]


def stored_trend(config_file: ConfigFile) -> list[PastMonth]:
    with open_monitor(config_file) as monitor:
        archive = Archive(monitor)
        return [archive.past(month) for month in archive.judgements]
