"""Our side: a frozen monitor, driven through Python or the command line."""

import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import yaml

from benchmarks.books import MONTH
from benchmarks.timing import Timed, timed
from psi_tasks.pipeline.freeze import freeze
from psi_tasks.pipeline.measure import measure
from psi_tasks.pipeline.monitor import Monitor

PROPOSED = "proposed.yaml"
"""For `init`, which overwrites no config."""

# A child's `ru_maxrss` starts at its parent's size, so the child reports its own peak.
_COMMAND_WITH_PEAK = """
import atexit, sys
from psi_tasks.cli import main
atexit.register(lambda: print(*[it for it in open("/proc/self/status") if "VmHWM" in it], file=sys.stderr))
main()
"""


class TimedMonitor:
    def __init__(self, parent, warehouse, features, sample=None, **more):
        """Without a modelling sample, the month itself is the baseline."""
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.config = self.folder / "config.yaml"
        settings = {
            "name": "bench",
            "warehouse": {"date_column": "day", **warehouse},
            "baseline": {"file": str(sample)} if sample else {"start": MONTH, "end": MONTH},
            "features": features,
        }
        self.config.write_text(yaml.safe_dump(settings | more))
        self._empty_history = None
        if sample:
            freeze(self.config)
            self._empty_history = (self.folder / "history.db").read_bytes()

    def measure(self, months=MONTH):
        """With the PSI of the whole book, by feature."""
        seconds = timed(lambda: measure(self.config, months), self._forget).seconds
        verdicts = self.result().verdicts
        return Timed(
            seconds, {verdict.feature: verdict.psi for verdict in verdicts if verdict.product == "(all)"}
        )

    def measure_outcomes(self, months):
        def work():
            with Monitor(self.config) as monitor:
                monitor.measure_outcomes(months)

        return timed(work, self._forget)

    def command(self, *arguments, is_first=True):
        """With the peak memory in GB. Unless it `is_first`, it finds what the last command left."""

        def run():
            program = [sys.executable, "-c", _COMMAND_WITH_PEAK, *arguments]
            done = subprocess.run(program, cwd=self.folder, capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stderr
            return int(done.stderr.split()[-2]) / 1e6

        return timed(run, self._forget if is_first else partial((self.folder / PROPOSED).unlink, True))

    def result(self):
        with Monitor(self.config) as monitor:
            return monitor.results()[-1]

    def _forget(self):
        """Each timed run has all of its work still to do."""
        shutil.rmtree(self.folder / "reports", ignore_errors=True)
        if self._empty_history:
            (self.folder / "history.db").write_bytes(self._empty_history)
        else:
            (self.folder / "baselines/bench/v1.json").unlink(missing_ok=True)
