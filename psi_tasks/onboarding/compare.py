"""The PSI of two files' columns, with no config and no history."""

from functools import partial
from pathlib import Path

from psi_tasks import limits
from psi_tasks.alerts.context import ReportContext
from psi_tasks.alerts.notices import Notice
from psi_tasks.config.sources import SourceSettings
from psi_tasks.config.validation import validated
from psi_tasks.errors import InputError, listed
from psi_tasks.pipeline.steps.progress import announce
from psi_tasks.sources.files import FileSource
from psi_tasks.sources.roles.column_sample import REASONS, sample_columns
from psi_tasks.sources.roles.key_columns import with_dates
from psi_tasks.sources.source import Selection
from psi_tasks.stability.adhoc import compare_rows, freeze_rows
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.profile import Profile
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec, PsiSettings, Thresholds
from psi_tasks.stability.values.names import is_among


def compare_files(
    baseline: Path, current: Path, **reading: str | int | None
) -> tuple[ReportContext, list[str]]:
    """The result, and notes on why columns were left out. `reading` has settings for both files."""
    given = {key: value for key, value in reading.items() if value}
    before, after = (
        FileSource(validated(SourceSettings, {"file": side, **given})) for side in (baseline, current)
    )
    if before.description == after.description:
        before.description, after.description = str(baseline), str(current)
    notes = Notes()
    announce("Reading the baseline")
    features = _shared_features(before, after, notes)
    profile = Profile(
        BinningPlan(features), Scorecards(), text_may_be_numeric=before.text_may_be_numeric, bounded=True
    )
    frozen = freeze_rows(profile, partial(before.read, Selection()), before.description, notes)
    announce("Counting")
    read = partial(after.read, Selection())
    result = compare_rows(
        frozen, read, after.names.present(features), Thresholds(), PsiSettings(), after.description
    )
    left_out = tuple(name for name in before.names if name and not is_among(name, features))
    return ReportContext(result, notices=[Notice("left_out", left_out)] if left_out else []), list(notes)


def _shared_features(before: FileSource, after: FileSource, notes: Notes) -> dict[str, FeatureSpec]:
    for name in after.names:
        if name and name not in before.names:
            notes.add(f"only in {after.description}, so left out.", name)
    features = {}
    columns = sample_columns(before)
    if dates := [column for column in columns if column.role == "date"]:
        columns = with_dates(columns, max(dates, key=lambda column: column.completeness))
    for column in columns:
        if column.name.strip():
            # A column that starts empty may fill later, and one that stays so is a data problem.
            if column.role in ("numeric", "categorical", "empty"):
                features[column.name.strip()] = FeatureSpec(
                    type="numeric" if column.is_numeric_text else None
                )
            else:
                notes.add(f"left out as {REASONS[column.role]}.", column.name)
    if not after.names.present(features):
        raise InputError(
            f"The files share no column that can be compared. {before.description} has "
            f"{listed(before.names)}, and {after.description} has {listed(after.names)}."
        )
    if len(features) > limits.FEATURES:
        raise InputError(f"The files share more than {limits.FEATURES:,} columns. Compare fewer at a time.")
    return features
