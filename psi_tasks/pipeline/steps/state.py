"""What the steps share in one run: the config, the baselines and the history, each opened once."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from psi_tasks.config.model import Config
from psi_tasks.errors import PsiError
from psi_tasks.history.acknowledgements import AcknowledgementLog
from psi_tasks.history.cohorts import CohortStore
from psi_tasks.history.connection import HistoryDatabase
from psi_tasks.history.current import CurrentTables
from psi_tasks.history.outbox import Outbox
from psi_tasks.history.records import Measurement, Reading
from psi_tasks.history.run_log import RunLog
from psi_tasks.history.searches import SearchStore
from psi_tasks.history.store import History
from psi_tasks.months import Month
from psi_tasks.pipeline.steps.coverage import was_refrozen_on
from psi_tasks.reporting.renderer import Renderer
from psi_tasks.stability.baseline.frozen import FrozenBaseline, in_force


class MonitorState:
    """A config together with its history and baseline files."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.database = HistoryDatabase(config.history.url)
        self.history = History(self.database, config.name)
        self.cohorts = CohortStore(self.database, config.name)
        self.searches = SearchStore(self.database)
        self.outbox = Outbox(self.database, config.name)
        self.run_log = RunLog(self.database, config.name)
        self.acknowledgements = AcknowledgementLog(self.database, config.name)
        self.current_tables = CurrentTables(self.database, config.name)
        self._by_hash: dict[str, FrozenBaseline] = {}
        self.stored_baseline = cache(self._stored_baseline)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.config)

    @cached_property
    def baseline_files(self) -> list[FrozenBaseline]:
        paths = self.config.baseline_folder.glob("v*")
        names = [re.fullmatch(r"v([1-9]\d*)\.json", path.name) for path in paths]
        baselines = []
        for version in sorted(int(name[1]) for name in names if name):
            path = self.config.baseline_path(version)
            baseline = FrozenBaseline.read(path)
            if baseline.version != version:
                raise PsiError(f"{path} holds version {baseline.version}. Give it back its own name.")
            self._by_hash[baseline.hash] = baseline
            baselines.append(baseline)
        return baselines

    def forget_baseline_files(self) -> None:
        vars(self).pop("baseline_files", None)

    def _stored_baseline(self, version: int) -> FrozenBaseline:
        """The one that stored results of this version were counted by, whatever has become of its file."""
        [known] = [known for known in self.history.known_baselines() if known.version == version]
        if known.hash not in self._by_hash:
            self._by_hash[known.hash] = self.history.baseline(version)
        return self._by_hash[known.hash]

    def baseline_of(self, measurement: Measurement) -> FrozenBaseline:
        return self.stored_baseline(measurement.baseline_version).shared(measurement.lenders)

    def baseline_versions(self) -> list[FrozenBaseline]:
        """History's, and the files that no result has used yet."""
        known = {
            known.version: self.stored_baseline(known.version) for known in self.history.known_baselines()
        }
        every = {baseline.version: baseline for baseline in self.baseline_files} | known
        return [every[version] for version in sorted(every)]

    def keep_baseline(self, baseline: FrozenBaseline) -> None:
        """Gives history its copy. It belongs inside the caller's `writing` block."""
        if baseline.version not in [known.version for known in self.history.known_baselines()]:
            self.history.add_baseline(
                baseline, self.config.baseline_path(baseline.version).read_text("utf-8")
            )

    def with_additions(self, baseline: FrozenBaseline) -> FrozenBaseline:
        """The latest version that has its bins."""
        later = [file for file in self.baseline_files if file.version > baseline.version]
        return next((file for file in reversed(later) if file.has_bins_of(baseline)), baseline)

    def have_same_bins(self, version: int, other: int) -> bool:
        return version == other or self.stored_baseline(version).has_bins_of(self.stored_baseline(other))

    def baselines_for(self, months: Iterable[Month]) -> dict[Month, FrozenBaseline]:
        readings = self.history.readings()
        return {
            month: self._baseline_for(month, readings.get(month)).shared(self.config.baseline_from)
            for month in months
        }

    def _baseline_for(self, month: Month, stored: Reading | None) -> FrozenBaseline:
        baseline = self._in_force(month)
        if stored and stored.measurement.rows and not stored.provisional:
            version = stored.measurement.baseline_version
            # Judged against itself, the month would lose the verdict that it has.
            if was_refrozen_on(baseline, month, version):
                return self.with_additions(self.stored_baseline(version))
        return baseline

    def _in_force(self, month: Month) -> FrozenBaseline:
        """Refuses to judge by another version than the one in force, as a machine with stale files would."""
        known = self.history.known_baselines()
        if not self.baseline_files and not known:
            raise PsiError(
                f"There is no baseline in {self.config.baseline_folder}. Run `psi-monitor freeze`."
            )
        chosen = in_force(self.baseline_files, month) if self.baseline_files else None
        if chosen and (chosen.effective or "") > month:
            chosen = None
        due = max((version for version in known if (version.effective or "") <= month), default=None)
        if chosen and (not due or chosen.version > due.version or chosen.hash == due.hash):
            return chosen
        path = self.config.baseline_path(due.version if due else 1)
        state = "is not the baseline that history has" if path.exists() else "is missing, but is in force"
        raise PsiError(
            f"{path} {state} for {month}. Bring back the right file, "
            "or have history's copy written with `psi-monitor freeze --restore`."
        )
