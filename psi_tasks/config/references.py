"""Names in a config that point at nothing. A threshold under a misspelt name would silently never apply."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from psi_tasks.config.model import Config
from psi_tasks.config.validation import KeyPath
from psi_tasks.errors import listed, suggest
from psi_tasks.stability.values.names import ALL, match_key


class Unknown(NamedTuple):
    """A name in the config that matches no feature or product."""

    place: KeyPath
    name: str
    complaint: str


def unknown_features(config: Config) -> list[Unknown]:
    known = {name for name, _ in config.binning_plan.every_spec()}
    return _unknown(_feature_references(config), known, "is not among the features.")


def unknown_products(config: Config, products: Collection[str]) -> list[Unknown]:
    """A product that is still to come, or has gone, is declared with `from` or `until`."""
    declared = [
        name
        for name, product in config.products.items()
        if product.since or product.until or product.baseline_from
    ]
    complaint = "is not a product (declare one that is still to come with `products.NAME.from`)."
    return _unknown(config.product_references(), {ALL, *products, *declared}, complaint)


def _unknown(references: Iterator[tuple[KeyPath, str]], known: set[str], complaint: str) -> list[Unknown]:
    keys = set(map(match_key, known))
    return [
        Unknown(
            place, name, f"'{name}' {complaint}{suggest(name, known) or f' Known: {listed(sorted(known))}.'}"
        )
        for place, name in references
        if match_key(name) not in keys
    ]


def _feature_references(config: Config) -> Iterator[tuple[KeyPath, str]]:
    for name in config.thresholds.features:
        yield ("thresholds", "features", name), name
    for product, levels in config.thresholds.products.items():
        for name in levels.features:
            yield ("thresholds", "products", product, "features", name), name
    for index, entry in enumerate(config.acknowledged):
        yield ("acknowledged", index, "feature"), entry.feature
