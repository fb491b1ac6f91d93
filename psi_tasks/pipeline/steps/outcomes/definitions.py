"""Which of the baseline's outcomes are still those of the config."""

from collections.abc import Sequence

from psi_tasks.config.model import Config
from psi_tasks.pipeline.steps.coverage import product_column
from psi_tasks.stability.baseline.frozen import FrozenBaseline, FrozenOutcome
from psi_tasks.stability.values.names import ALL


def frozen_outcomes(config: Config, baseline: FrozenBaseline, name: str) -> dict[str, FrozenOutcome]:
    """By population, where it is still defined as the config defines it."""
    return {
        product: outcome
        for product, population in baseline.populations.items()
        if (outcome := population.frozen_outcomes.get(name))
        and outcome.is_defined_by(name, config.outcomes[name])
        and (product == ALL or product_column(config, baseline))
    }


def outcomes_for(
    config: Config, baseline: FrozenBaseline, files: Sequence[FrozenBaseline]
) -> tuple[FrozenBaseline, dict[str, dict[str, FrozenOutcome]]]:
    """The version that has most of the config's outcomes on this one's bins; and those, by name and
    population.
    """

    def outcomes_of(version: FrozenBaseline) -> dict[str, dict[str, FrozenOutcome]]:
        frozen_in = {product: population.frozen_in for product, population in baseline.populations.items()}
        return {
            name: {
                product: outcome
                for product, outcome in frozen_outcomes(config, version, name).items()
                if version.populations[product].frozen_in == frozen_in.get(product)
            }
            for name in config.outcomes
        }

    versions = [baseline, *(file for file in files if file.version > baseline.version)]
    best = max(reversed(versions), key=lambda version: sum(map(len, outcomes_of(version).values())))
    return best, outcomes_of(best)
