"""Tries all that a run needs, sends nothing, and lists every problem at once."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np

from psi_tasks.config.load import ConfigFile
from psi_tasks.config.model import Config
from psi_tasks.config.references import unknown_products
from psi_tasks.config.validation import at
from psi_tasks.delivery.chat import chat_sender
from psi_tasks.delivery.mail import mail_session
from psi_tasks.disk import write_whole
from psi_tasks.errors import InputError, PsiError, listed
from psi_tasks.pipeline.monitor import Monitor
from psi_tasks.pipeline.runs.lost_history import require_history_of_reports
from psi_tasks.pipeline.steps import coverage
from psi_tasks.pipeline.steps.freezing.changes import (
    additions,
    changed_binning,
    changed_scope,
    changed_window,
)
from psi_tasks.pipeline.steps.freezing.modelling import binning_plan_for, fit, streaming_note
from psi_tasks.pipeline.steps.freezing.snapshots import require_answer_on_snapshots
from psi_tasks.pipeline.steps.progress import tracked
from psi_tasks.pipeline.steps.samples import open_outcome, open_sample
from psi_tasks.reporting.renderer import Renderer
from psi_tasks.sources import open_source
from psi_tasks.sources.source import Selection, Source
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.binning.bins import Bins, Categories, Ranges
from psi_tasks.stability.counting.accumulator import Shape
from psi_tasks.stability.loads.census import Census
from psi_tasks.stability.values.arrays import as_typed, holds_numbers, read_categorical, read_numbers
from psi_tasks.stability.values.names import ALL, rows_by_name
from psi_tasks.stability.values.privacy import may_be_named

_TRIAL_ROWS = 2_000


class CheckResult(NamedTuple):
    """One line of what `check` found."""

    area: str
    text: str
    exit_code: int = 0
    """Not 0 for a problem."""


Remark = str | PsiError


def check(config_file: ConfigFile) -> list[CheckResult]:
    """Before the first freeze, the baseline's check is whether a freeze could start."""
    with Monitor(config_file) as monitor:
        return _findings(_Checker(monitor))


def _findings(checker: _Checker) -> list[CheckResult]:
    areas: dict[str, Callable[[], Iterator[Remark]]] = {
        "warehouse": checker.warehouse,
        "baseline": checker.baseline,
        "outcomes": checker.outcomes,
        "history": checker.history,
        "products": checker.product_names,
        "reports": checker.reports,
        "email": checker.email,
        "chat": checker.chat,
    }
    findings = [CheckResult("config", f"{len(checker.config.features)} features.")]
    for area in tracked("Checking", list(areas)):
        remarks: list[Remark] = []
        try:
            remarks.extend(areas[area]())
        except PsiError as error:
            remarks.append(error)
        findings += [
            CheckResult(area, str(remark), 0 if isinstance(remark, str) else remark.exit_code)
            for remark in remarks
        ]
    return findings


class _Checker:
    def __init__(self, monitor: Monitor) -> None:
        self._monitor, self._state, self.config = monitor, monitor.state, monitor.config
        self._due = self.config.last_complete_month()
        self._products: set[str] = set()

    def warehouse(self) -> Iterator[Remark]:
        config, settings = self.config, self.config.warehouse
        keys = [
            settings.date_column,
            settings.product_column,
            settings.id_column,
            settings.origination_column,
        ]
        columns = [
            *filter(None, keys),
            *(name for name, _ in config.binning_plan.every_spec()),
            *config.dimensions,
        ]
        with open_source(settings) as source:
            absent = [name for name in dict.fromkeys(columns) if name not in source.names]
            yield from (PsiError(source.names.describe_absent(name)) for name in absent)
            if settings.date_column in absent:
                return
            usable = settings.model_copy(
                update={key: None for key, value in dict(settings).items() if value in absent}
            )
            months = sorted({self._due, *([] if config.baseline.has_own_source else config.baseline.months)})
            config = config.model_copy(update={"warehouse": usable})
            census = source.census(coverage.warehouse_selection(config, months))
            rows = {month: census.rows(month) for month in months}
            for of_month in rows.values():
                self._products.update(
                    name
                    for name, count in of_month.items()
                    if may_be_named(name, count, config.binning_plan.named_products)
                )
            due = f"{rows[self._due][ALL]:,} rows in {self._due}, the last complete month"
            yield f"{source.description}: {due}."
            window = [rows[month][ALL] for month in config.baseline.months if month in rows]
            if (
                window
                and not config.baseline.has_own_source
                and not any(window)
                and not self._state.baseline_files
            ):
                yield InputError(
                    "The baseline's window has no rows. Check `baseline.start` and `baseline.end`."
                )
            if census.undated_rows:
                yield PsiError(
                    f"{census.undated_rows:,} rows have no usable date. Mend them, or use a `query`."
                )
            if census.rows_by_day:
                require_answer_on_snapshots(
                    config, source, max(month for month in months if rows[month][ALL])
                )
                yield from self._proof(source, coverage.warehouse_selection(config, months), census)
        if any(census.repeated_rows.values()):
            yield PsiError("Loans repeat within a month. Check for a double load.")

    def _proof(self, source: Source, selection: Selection, census: Census) -> Iterator[Remark]:
        shapes: dict[str, Shape] = {}

        def shapes_of(part: Selection) -> Mapping[str, Shape]:
            files = self._state.baseline_files
            shapes.update(
                coverage.shapes_to_count(self.config, files[-1], source.names)
                if files
                else _trial_shapes(self.config, source, part)
            )
            return shapes

        if (rows := source.prove(selection, census, shapes_of)) is not None:
            yield f"The engine and Python agree on the counts of {rows:,} rows."
            if streamed := source.streamed(selection, shapes):
                yield streaming_note(streamed)

    def baseline(self) -> Iterator[Remark]:
        config = self.config
        if not (files := self._state.baseline_files):
            self._try_modelling_sample()
            yield "Not frozen yet. Next: `psi-monitor freeze`."
            return
        latest = files[-1]
        self._products.update(*(baseline.products for baseline in files))
        yield f"Version {latest.version}, with {listed(latest.populations)}."
        renew = "Undo the change, or renew: `psi-monitor freeze --new-version --effective YYYY-MM`."
        if changed := changed_binning(config, latest):
            yield InputError(
                f"The config's binning of {listed(changed)} no longer matches the baseline. {renew}"
            )
        if changed_window(config, latest):
            yield InputError(f"`baseline.start` or `baseline.end` has changed since the freeze. {renew}")
        if changed_scope(config, latest):
            yield InputError(f"`snapshot` or `origination_column` has changed since the freeze. {renew}")
        lacking = {
            change
            for name, of in latest.populations.items()
            for change in coverage.unfrozen(config, name, of)
        }
        if lacking:
            yield InputError(f"The baseline has no bins for {listed(sorted(lacking))}. {renew}")

        if dimensions := additions(config, latest)[1]:
            yield InputError(
                f"The baseline is not split by {listed(dimensions)}. Run `psi-monitor freeze --dimensions`."
            )

    def outcomes(self) -> Iterator[Remark]:
        config, files = self.config, self._state.baseline_files
        unfrozen = additions(config, files[-1])[0] if files else []
        for name, outcome in config.outcomes.items():
            with open_outcome(config, outcome, [self._due]) as (source, selection):
                scores = [feature for feature, spec in config.binning_plan.every_spec() if spec.score]
                source.names.require(
                    dict.fromkeys(filter(None, [outcome.column or name, selection.date_column, *scores]))
                )
                yield f"{name} is in {source.description}."
            if name in unfrozen:
                is_mature = all(outcome.is_mature(month, self._due) for month in config.baseline.months)
                text = f"The baseline lacks {name}, or defines it otherwise."
                yield (
                    InputError(f"{text} Run `psi-monitor freeze --outcomes`.")
                    if is_mature
                    else f"{text} Its months are not yet mature."
                )

    def _try_modelling_sample(self) -> None:
        if self.config.baseline.scorecard or any(
            product.scorecard for product in self.config.products.values()
        ):
            # Whether a card fits its data shows only in doing all that a freeze does.
            fit(self.config, Notes())
        elif self.config.baseline.has_own_source or self.config.baseline.months:
            with open_sample(self.config, self.config.baseline.months) as (source, selection):
                needed = [*binning_plan_for(self.config, source, Notes()).columns(), selection.date_column]
                if not self.config.baseline.has_own_source:  # the warehouse's check has named the others
                    needed = [spec.target for _, spec in self.config.binning_plan.every_spec()]
                source.names.require(dict.fromkeys(filter(None, needed)))

    def history(self) -> Iterator[Remark]:
        evaluations = self._state.history.evaluations()
        self._products.update(
            *(evaluation.measurement.population_rows for evaluation in evaluations.values())
        )
        if self._state.history.known_baselines():
            self._state.baselines_for([self._due])
        require_history_of_reports(self._monitor)
        yield f"{len(evaluations)} months stored."

    def product_names(self) -> Iterator[Remark]:
        if self._products - {ALL} or not self.config.warehouse.product_column:
            unknown = unknown_products(self.config, self._products)
            yield from (InputError(at(product.place, product.complaint)) for product in unknown)

    def reports(self) -> Iterator[Remark]:
        Renderer(self.config).index(None)
        probe = self.config.report_folder / ".writable"
        write_whole(probe, "")
        probe.unlink(missing_ok=True)
        yield f"{self.config.report_folder} can be written."

    def email(self) -> Iterator[Remark]:
        if not (settings := self.config.email):
            yield "Not set up, so messages are only written to disk."
            return
        with mail_session(settings):
            tried = "login" if settings.username or settings.oauth else "connection"
            yield f"{settings.host} accepts the {tried}."

    def chat(self) -> Iterator[Remark]:
        for settings in self.config.chat:
            chat_sender(settings)
            yield "The URL is well formed."


def _trial_shapes(config: Config, source: Source, part: Selection) -> dict[str, Shape]:
    """Before there is a baseline: bins from the rows themselves, with some of their values as cuts."""
    specs = {name: spec for name, spec in config.binning_plan.every_spec() if name in source.names}
    features: dict[str, Bins] = {}
    for batch in islice(source.read(part, list(specs), _TRIAL_ROWS), 1):
        for name, column in batch.columns.items():
            spec = specs[name].over(config.binning)
            if spec.type == "numeric" or (spec.type is None and holds_numbers(column)):
                values = as_typed(read_numbers(column).values)
                features[name] = Ranges(
                    tuple(sorted({*(spec.edges or ()), *values[np.isfinite(values)][:10].tolist()}))
                )
            else:
                names = rows_by_name(dict.fromkeys(filter(None, read_categorical(column).raw_values[:20]), 1))
                features[name] = Categories(tuple(zip(names)), spec.case_sensitive)
    return {ALL: Shape(features)}
