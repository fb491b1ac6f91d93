"""The names that people see for features, products and dimensions."""

from psi_tasks.config.model import Config
from psi_tasks.reporting.text.words import Words
from psi_tasks.stability.settings import FeatureSpec
from psi_tasks.stability.values.names import ALL, match_key


class Labels:
    """With no config, everything keeps its own name."""

    def __init__(self, say: Words, config: Config | None = None, product_column: str | None = None) -> None:
        self.say, self._product_column = say, product_column
        specs = config.binning_plan.every_spec() if config else []
        self._specs = {match_key(name): spec for name, spec in reversed(specs)}
        self._products = (
            {match_key(name): own.label for name, own in config.products.items()} if config else {}
        )
        self._dimensions = (
            {match_key(name): own.label for name, own in config.dimensions.items()} if config else {}
        )

    def spec(self, feature: str) -> FeatureSpec:
        return self._specs.get(match_key(feature)) or FeatureSpec()

    def feature(self, name: str) -> str:
        return self.spec(name).label or name

    def product(self, name: str) -> str:
        if label := self._products.get(match_key(name)):
            return label
        if name == ALL:
            return self.say("all_loans")
        # A bare number would read as a figure.
        return self.say.name(name) if any(map(str.isalpha, name)) else self.say("product_code", code=name)

    def placed(self, title: str, product: str) -> str:
        return title if product == ALL else self.say("top.in", title=title, product=self.product(product))

    def column(self, name: str) -> str:
        label = self._dimensions.get(match_key(name))
        return label or (
            self.say("product_dimension") if name == self._product_column else self.feature(name)
        )

    def group(self, column: str, name: str) -> str:
        return (column == self._product_column and self._products.get(match_key(name))) or self.say.name(name)

    def of_group(self, column: str, name: str) -> dict[str, str]:
        """The blanks of a sentence about it."""
        return {"column": self.column(column), "group": self.group(column, name)}
