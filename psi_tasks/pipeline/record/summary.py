"""Several monitors' month or quarter, from their histories alone."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from psi_tasks import clock
from psi_tasks.alerts.recipients import recipients_of
from psi_tasks.config.load import ConfigFile, load_config, load_valid_basics
from psi_tasks.config.model import Config
from psi_tasks.errors import DeliveryError, InputError, PsiError
from psi_tasks.history.outbox import period_of
from psi_tasks.history.run_log import RunEvent
from psi_tasks.months import Month
from psi_tasks.pipeline.steps import channels
from psi_tasks.pipeline.steps.state import MonitorState
from psi_tasks.pipeline.steps.stored_results import StoredResults
from psi_tasks.reporting.record.summary import MonitorLine, figures_of, status_of, worst
from psi_tasks.reporting.renderer import Renderer


@dataclass(frozen=True)
class MonitorsSummary:
    """The monitors of a summary. The first that could be read gives it its language."""

    period: str
    last_month: Month
    lines: list[MonitorLine]
    config: Config
    can_be_sent: bool
    """Not if the first config could not be read."""

    def page(self, folder: Path | None) -> str:
        """Its links lead from that folder. Without one it has none."""
        return Renderer(self.config).summary(self.period, self.lines, folder)

    def send(self) -> list[str]:
        """To those who see all of the first monitor. Returns who has it."""
        config = self.config
        everyone = recipients_of(config).items()
        to = {
            name: recipient
            for name, recipient in everyone
            if config.email and recipient.address in config.email.to
        }
        if not self.can_be_sent:
            raise InputError(
                "Nothing was sent: a summary goes to `email.to` of the first config, which has a fault."
            )
        if not to:
            raise InputError("A summary goes to `email.to` of the first config, which has none. Set it.")
        message = Renderer(config).summary_message(self.period, self.lines)
        receipts = channels.send_at_once(config, to, message, (f"summary-{self.last_month}", self.page(None)))
        sent = [name for name, receipt in receipts.items() if receipt.state == "sent"]
        state = MonitorState(config)
        with closing(state.database):
            state.run_log.add(
                RunEvent(self.last_month, "summarised", None, message.subject, name) for name in sent
            )
        if faults := channels.faults_of(receipts):
            raise DeliveryError("\n".join(faults))
        return sent


def summarise(files: Sequence[ConfigFile], period: str | None = None) -> MonitorsSummary:
    """A monitor that cannot be read gets a line that says so. By default the period is the last month."""
    configs: dict[Path, Config | PsiError] = {}
    for file in files:
        try:
            configs[Path(file).resolve()] = load_config(file, only_history=True)
        except PsiError as error:
            configs[Path(file).resolve()] = error
    if not (first := next((config for config in configs.values() if isinstance(config, Config)), None)):
        raise InputError("\n".join(map(str, configs.values())))
    name, months = _period(period, first.last_complete_month())
    lines = {}
    for path, config in configs.items():
        basics = config if isinstance(config, Config) else load_valid_basics(path)
        monitor = basics.name if basics and basics.name != path.stem else f"{path.parent.name}/{path.name}"
        try:
            if isinstance(config, PsiError):
                raise config
            # Two configs with one name and one history are one monitor.
            lines[config.name, config.history.url.get_secret_value()] = _line(config, name, months)
        except PsiError as error:
            lines[monitor, str(path)] = MonitorLine(
                monitor=monitor, period=name, status="error", error=str(error)
            )
    is_unfinished = not name.endswith(months[-1]) and len(months) < 3
    title = f"{name} ({period_of(months)})" if is_unfinished else name
    return MonitorsSummary(
        title, months[-1], list(lines.values()), first, first is next(iter(configs.values()))
    )


def _period(text: str | None, last_complete: Month) -> tuple[str, list[Month]]:
    """Its name, and its months that have ended."""
    if quarter := re.fullmatch(r"(\d{4})[- ]?Q([1-4])", (text or "").strip().upper()):
        last = Month(f"{quarter[1]}-{3 * int(quarter[2])}")
        name, months = f"{quarter[1]}-Q{quarter[2]}", last.shift(-2).through(last)
    else:
        try:
            name = Month(text or last_complete)
        except InputError:
            raise InputError(
                f"'{text}' is not a period. Write a month or a quarter, as in 2026-12 or 2026-Q4."
            ) from None
        months = [name]
    if months[0] > last_complete:
        raise InputError(f"No month of {name} has ended. Name {last_complete} or an earlier period.")
    return name, [month for month in months if month <= last_complete]


def _line(config: Config, period: str, months: list[Month]) -> MonitorLine:
    state = MonitorState(config)
    with closing(state.database):
        stored = StoredResults(state)
        stored.refresh()
        measured = [month for month, evaluation in stored.evaluations.items() if not evaluation.provisional]
        by_month = {
            month: status_of(stored.past(month)) if month in measured else "missing" for month in months
        }
        so_far, figures = [month for month in measured if month <= months[-1]], {}
        if so_far:
            told = stored.outcomes.told_by(stored.evaluations[month] for month in so_far)
            # A backfill also tells of loans that matured after the period. They serve only if no others do.
            matured = [
                result
                for result in told
                if result.month and result.month.shift(result.outcome.after_months) <= months[-1]
            ]
            view = state.renderer.overview(stored.context(so_far[-1]))
            figures = figures_of(view, matured or told, months[-1])
        report = config.report_folder / str(figures.get("last_month")) / "report.html"
        return MonitorLine(
            monitor=config.name,
            period=period,
            status=worst(list(by_month.values())),
            by_month=by_month,
            stopped=max(measured, default="") < min(months[-1], config.month_due(clock.now())),
            data_problems=sum(bool(stored.past(month).problems) for month in months if month in measured),
            report=report if report.is_file() else None,
            **figures,
        )
