"""A config together with its history and baseline files."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from psi_tasks.config.load import ConfigFile, load_config
from psi_tasks.config.model import Config
from psi_tasks.errors import PsiError
from psi_tasks.history.connection import connect
from psi_tasks.history.outbox import Outbox
from psi_tasks.history.store import History
from psi_tasks.months import Month
from psi_tasks.stability.baseline import FrozenBaseline, in_force

Months = str | int | Iterable[str | int]


def as_months(months: Months) -> list[Month]:
    return sorted({Month(month) for month in ([months] if isinstance(months, str | int) else months)})


def read_baselines(config: Config) -> list[FrozenBaseline]:
    names = [re.fullmatch(r"v([1-9]\d*)\.json", path.name) for path in config.baseline_folder.glob("v*")]
    baselines = []
    for version in sorted(int(name[1]) for name in names if name):
        path = config.baseline_path(version)
        baselines.append(FrozenBaseline.read(path))
        if baselines[-1].version != version:
            raise PsiError(f"{path} holds version {baselines[-1].version}. Give it back its own name.")
    return baselines


@dataclass(frozen=True)
class Monitor:
    config: Config
    history: History
    outbox: Outbox

    @cached_property
    def baseline_files(self) -> list[FrozenBaseline]:
        return read_baselines(self.config)

    def baseline_for(self, month: Month) -> FrozenBaseline:
        """Refuses to judge by another version than the one in force, as a machine with stale files would."""
        known = self.history.known_baselines()
        if not self.baseline_files and not known:
            raise PsiError(
                f"There is no baseline in {self.config.baseline_folder}. Run `psi-monitor freeze`."
            )
        chosen = in_force(self.baseline_files, month) if self.baseline_files else None
        if chosen and (chosen.effective or "") > month:
            chosen = None
        due = max((it for it in known if (it.effective or "") <= month), default=None)
        if chosen and (not due or chosen.version > due.version or chosen.hash == due.hash):
            return chosen
        path = self.config.baseline_path(due.version if due else 1)
        state = "is not the baseline that history has" if path.exists() else "is missing, but is in force"
        raise PsiError(
            f"{path} {state} for {month}. Bring back the right file, "
            "or have history's copy written with `psi-monitor freeze --restore`."
        )


@contextmanager
def open_monitor(config_file: ConfigFile) -> Iterator[Monitor]:
    config = load_config(config_file)
    with connect(config.history.url) as connection:
        yield Monitor(config, History(connection, config.name), Outbox(connection, config.name))
