"""The PSI of two files' columns, with no config and no history."""

from functools import partial
from pathlib import Path

from psi_tasks import limits
from psi_tasks.config.sources import SourceSettings
from psi_tasks.config.validation import validated
from psi_tasks.errors import InputError, listed
from psi_tasks.pipeline.progress import announce
from psi_tasks.pipeline.propose import with_dates
from psi_tasks.pipeline.survey import REASONS, survey
from psi_tasks.reporting import Notice, Story
from psi_tasks.stability.adhoc import compare_rows, freeze_rows
from psi_tasks.stability.learning import Notes
from psi_tasks.stability.names import is_among
from psi_tasks.stability.profile import Profile
from psi_tasks.stability.recipe import Recipe
from psi_tasks.stability.scorecard_lines import Scorecards
from psi_tasks.stability.settings import FeatureSpec, PsiSettings, Thresholds
from psi_tasks.warehouse.files import FileSource
from psi_tasks.warehouse.source import Selection


def compare_files(baseline: Path, current: Path, **reading: str | int | None) -> tuple[Story, list[str]]:
    """The result, and notes on why columns were left out. `reading` has settings for both files."""
    given = {key: value for key, value in reading.items() if value}
    before, after = (
        FileSource(validated(SourceSettings, {"file": it, **given})) for it in (baseline, current)
    )
    notes = Notes()
    announce("Reading the baseline")
    features = _shared_features(before, after, notes)
    profile = Profile(
        Recipe(features), Scorecards(), text_may_be_numeric=before.text_may_be_numeric, bounded=True
    )
    frozen = freeze_rows(profile, partial(before.read, Selection()), before.description, notes)
    announce("Counting")
    read = partial(after.read, Selection())
    result = compare_rows(
        frozen, read, after.names.present(features), Thresholds(), PsiSettings(), after.description
    )
    left_out = tuple(name for name in before.names if name and not is_among(name, features))
    return Story(result, notices=[Notice("left_out", left_out)] if left_out else []), list(notes)


def _shared_features(before: FileSource, after: FileSource, notes: Notes) -> dict[str, FeatureSpec]:
    for name in after.names:
        if name and name not in before.names:
            notes.add(f"only in {after.description}, so left out.", name)
    features = {}
    columns = survey(before)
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
