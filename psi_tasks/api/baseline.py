"""A baseline in a notebook."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import pandas as pd

from psi_tasks import limits
from psi_tasks.api.details import DETAIL_FIELDS, bin_rows
from psi_tasks.api.frame import Frame
from psi_tasks.config.validation import validated
from psi_tasks.disk import write_whole
from psi_tasks.errors import InputError
from psi_tasks.stability.adhoc import compare_rows, freeze_rows, outcomes_of_rows, with_outcomes_of_rows
from psi_tasks.stability.baseline.fit import Notes
from psi_tasks.stability.baseline.frozen import FrozenBaseline
from psi_tasks.stability.baseline.profile import Profile, infer_type
from psi_tasks.stability.binning.plan import BinningPlan
from psi_tasks.stability.drift.results import RESULT_FIELDS, Result
from psi_tasks.stability.outcomes.records import OUTCOME_BIN_FIELDS, OUTCOME_FIELDS
from psi_tasks.stability.scorecards.lines import Scorecards
from psi_tasks.stability.settings import Binning, FeatureSpec, OutcomeSpec, PsiSettings, Thresholds
from psi_tasks.stability.values.columns import ColumnNames
from psi_tasks.stability.values.names import ALL, is_among

if TYPE_CHECKING:
    from psi_tasks.reporting.text.answer import Answer, Page


@dataclass(frozen=True)
class Baseline:
    """Bins and counts frozen from a modelling sample."""

    frozen: FrozenBaseline
    notes: tuple[str, ...] = ()
    """What freezing found, such as spellings that were merged."""
    _sample: Frame | None = field(default=None, repr=False, compare=False)

    @classmethod
    def freeze(
        cls,
        frame: pd.DataFrame,
        features: Iterable[str] | Mapping[str, Mapping[str, Any] | None] | None = None,
        *,
        product_column: str | None = None,
        scorecard: str | PathLike[str] | pd.DataFrame | None = None,
        dimensions: Iterable[str] = (),
        outcomes: Iterable[str] | Mapping[str, Mapping[str, Any] | None] = (),
        **binning: Any,
    ) -> Baseline:
        """`features`, `outcomes` and `binning` are as in the config. The default is all columns."""
        table = Frame(frame)
        default = validated(Binning, binning)
        labels = {name: validated(OutcomeSpec, spec, name) for name, spec in _by_name(outcomes or ()).items()}
        cards = _scorecards(scorecard, table, product_column)
        if features is None and cards.by_population:
            features = dict.fromkeys(name for card in cards.by_population.values() for name in card)
        no_features = [default.target or "", *(spec.column or name for name, spec in labels.items())]
        given = _by_name(
            [name for name in table.names if not is_among(name, no_features)]
            if features is None
            else features
        )
        if not 0 < len(given) <= limits.FEATURES:
            raise InputError(f"Give between 1 and {limits.FEATURES:,} features.")
        specs = {name: validated(FeatureSpec, spec, name) for name, spec in given.items()}
        binning_plan = BinningPlan(
            specs,
            default,
            product_column=product_column,
            dimensions=list(_by_name(dimensions or ())),
            keeps_every_name=True,
        )
        baseline = replace(cls._freeze(table, binning_plan, cards), _sample=table)
        return replace(
            baseline, frozen=with_outcomes_of_rows(baseline.frozen, binning_plan, labels, table.read)
        )

    @classmethod
    def _freeze(cls, table: Frame, binning_plan: BinningPlan, cards: Scorecards) -> Baseline:
        notes = Notes()
        profile = Profile(binning_plan, cards, text_may_be_numeric=False, bounded=False)
        frozen = freeze_rows(profile, table.read, "DataFrame", notes)
        exempt = tuple(name for name, spec in binning_plan.features.items() if not spec.range_check)
        scores = tuple(name for name, spec in binning_plan.features.items() if spec.score)
        return cls(replace(frozen, range_exempt=exempt or None, scores=scores or None), tuple(notes))

    def compare(
        self,
        frame: pd.DataFrame,
        *,
        thresholds: Mapping[str, Any] | None = None,
        range_check: bool | Mapping[str, bool] | None = None,
        **psi: Any,
    ) -> pd.DataFrame:
        """A row per feature and product. `thresholds` and `psi` take what the config's keys take.

        `range_check`, for all features or by feature, overrides what `freeze` was given.
        """
        result = self._result(Frame(frame), thresholds or {}, psi, range_check)
        columns = [name for name in RESULT_FIELDS if name not in ("month", "provisional")]
        figures = dict.fromkeys(["psi", "p_value", "noise_level"], float)
        return pd.DataFrame(result.records(), columns=columns).astype(figures)

    def details(self, frame: pd.DataFrame, **psi: Any) -> pd.DataFrame:
        """A row per bin."""
        result = self._result(Frame(frame), {}, psi)
        rows = [
            (verdict.product, verdict.feature, *line)
            for verdict in result.verdicts
            for line in bin_rows(result, verdict)
        ]
        return pd.DataFrame(rows, columns=["product", "feature", *DETAIL_FIELDS])

    def outcomes(
        self,
        frame: pd.DataFrame,
        *,
        thresholds: Mapping[str, Any] | None = None,
        bins: bool = False,
        **psi: Any,
    ) -> pd.DataFrame:
        """A row per product and outcome, or per bin.

        An outcome whose column the frame lacks is `immature`.
        """
        table, levels = Frame(frame), validated(Thresholds, thresholds or {}, "thresholds")
        if not any(population.outcomes for population in self.frozen.populations.values()):
            raise InputError("This baseline has no outcomes. Give `outcomes` to `freeze`.")
        results = outcomes_of_rows(
            self._result(table, thresholds or {}, psi), table.read, table.names, levels
        )
        records = [
            record
            for result in results
            for record in (result.all_bin_records() if bins else [result.record()])
        ]
        return pd.DataFrame(records, columns=list(OUTCOME_BIN_FIELDS if bins else OUTCOME_FIELDS)).drop(
            columns="month"
        )

    def report(self, frame: pd.DataFrame, *, thresholds: Mapping[str, Any] | None = None, **psi: Any) -> Page:
        """The pipeline's report. A notebook shows it inline, and `html` is the page."""
        from psi_tasks.alerts.context import ReportContext
        from psi_tasks.reporting.renderer import Renderer
        from psi_tasks.reporting.text.answer import Page

        result = replace(self._result(Frame(frame), thresholds or {}, psi), source="DataFrame")
        return Page(Renderer(None).report(ReportContext(result)))

    def explain(
        self,
        frame: pd.DataFrame,
        feature: str,
        *,
        product: str | None = None,
        against: pd.DataFrame | None = None,
        by: str | None = None,
        date_column: str | None = None,
        **psi: Any,
    ) -> Answer:
        """As the command does. The reference is the frame that was frozen, unless `against` gives another."""
        from psi_tasks.explaining.frames import explain_frames
        from psi_tasks.reporting.renderer import Renderer

        reference = self._sample if against is None else Frame(against)
        if reference is None:
            raise InputError("A loaded baseline has no rows. Give the modelling sample as `against`.")
        if not isinstance(by, str | None):
            raise InputError("Give `by` one column's name, or day, or week.")
        if by in ("day", "week") and not date_column:
            raise InputError(f"To split by {by}, give `date_column`.")
        sides = reference.as_source(), Frame(frame).as_source()
        settings = validated(PsiSettings, psi)
        found = explain_frames(
            self.frozen,
            feature,
            ALL if product is None else str(product),
            sides,
            by,
            date_column,
            settings,
            is_against_baseline=against is None,
        )
        return Renderer(None).answer(found, against=None if against is None else "the reference")

    def _result(
        self,
        table: Frame,
        thresholds: Mapping[str, Any],
        psi: Mapping[str, Any],
        range_check: bool | Mapping[str, bool] | None = None,
    ) -> Result:
        present = table.names.present(self.frozen.columns)
        settings = validated(Thresholds, thresholds, "thresholds"), validated(PsiSettings, psi)
        return compare_rows(
            self.frozen, table.read, present, *settings, range_exempt=self._range_exempt(range_check)
        )

    def _range_exempt(self, range_check: bool | Mapping[str, bool] | None) -> list[str]:
        columns = ColumnNames(self.frozen.columns, "the baseline")
        checked = dict.fromkeys(self.frozen.range_exempt or (), False)
        if range_check is not None:
            given = range_check if isinstance(range_check, Mapping) else dict.fromkeys(columns, range_check)
            for name, value in given.items():
                spec = validated(FeatureSpec, {"range_check": value}, str(name))
                checked[columns.actual(str(name))] = spec.range_check
        return [name for name, is_checked in checked.items() if not is_checked]

    def save(self, path: str | PathLike[str]) -> None:
        """An existing file is never overwritten."""
        write_whole(Path(path), self.frozen.to_json(), overwrite=False)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Baseline:
        return cls(FrozenBaseline.read(Path(path)))

    def __repr__(self) -> str:
        return f"<Baseline {self.frozen.hash[:12]}: {len(self.frozen.columns)} features>"


def _scorecards(
    given: str | PathLike[str] | pd.DataFrame | None, table: Frame, product_column: str | None
) -> Scorecards:
    if given is None:
        return Scorecards()
    if not isinstance(given, str | PathLike | pd.DataFrame):
        raise InputError("Give `scorecard` as a file, or as one DataFrame with a row for each bin.")
    from psi_tasks.config.sources import ScorecardSettings
    from psi_tasks.sources.scorecards.reader import read_scorecard

    with TemporaryDirectory() as folder:
        if isinstance(given, pd.DataFrame):
            given.to_csv(path := Path(folder, "scorecard.csv"), index=False)
        else:
            path = Path(given)
        cards = read_scorecard(ScorecardSettings(file=path), product_column)
    columns = table.arrays(sorted(table.names.present(name for card in cards.values() for name in card)))
    return Scorecards(
        cards, {name: kind for name, values in columns.items() if (kind := infer_type(values, True))}
    )


def _by_name(given: Iterable[str] | Mapping[str, Mapping[str, Any] | None]) -> dict[str, Mapping[str, Any]]:
    settings = (
        given if isinstance(given, Mapping) else dict.fromkeys([given] if isinstance(given, str) else given)
    )
    return {str(name): of_name or {} for name, of_name in settings.items()}
