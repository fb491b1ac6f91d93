"""A synthetic monitor that needs no server, network or mail account."""

from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

from psi_tasks import clock
from psi_tasks.config.load import load_config
from psi_tasks.demo.book import BASELINE_MONTHS, MONITORED_MONTHS, synthetic_book
from psi_tasks.disk import write_whole
from psi_tasks.errors import InputError
from psi_tasks.months import Month

_TEMPLATE = files(__name__).joinpath("config.yaml").read_text(encoding="utf-8")


def set_up(folder: Path) -> tuple[Path, list[Month]]:
    """The config and the months to monitor. An earlier demo in the folder is taken up as it is."""
    path = folder / "config.yaml"
    if not path.exists():
        if folder.is_dir() and (
            taken := {entry.name for entry in folder.iterdir()} & {"loans.duckdb", "scorecard.csv"}
        ):
            raise InputError(f"{folder} already has {min(taken)}. Name a new folder for the demo.")
        end = Month.last_complete(clock.now(), ZoneInfo("UTC")).shift(-MONITORED_MONTHS)
        write_whole(path, _TEMPLATE.replace("START", end.shift(1 - BASELINE_MONTHS)).replace("END", end))
    elif not path.read_bytes().startswith(_TEMPLATE.splitlines()[0].encode()):
        raise InputError(f"{path} is not the demo's. Name a new folder for the demo.")
    window = load_config(path).baseline.months
    if not (folder / "scorecard.csv").exists():
        write_whole(folder / "scorecard.csv", files(__name__).joinpath("scorecard.csv").read_bytes())
    if not (folder / "loans.duckdb").exists():
        _write_warehouse(folder / "loans.duckdb", window[0])
    return path, window[-1].shift(1).through(window[-1].shift(MONITORED_MONTHS))


def _write_warehouse(path: Path, first_month: Month) -> None:
    import duckdb

    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with duckdb.connect(draft) as connection:
        connection.from_arrow(synthetic_book(first_month)).create("loans")
    draft.replace(path)
