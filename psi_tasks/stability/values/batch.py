"""Rows as sources hand them over."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from psi_tasks import limits
from psi_tasks.errors import InputError
from psi_tasks.stability.values.arrays import Floats, Integers, RowIndex, read_categorical
from psi_tasks.stability.values.names import ALL, product_key

EVERY_ROW = slice(None)


class Tally(NamedTuple):
    """Counts that an engine made: a row per batch row, a column per cell of `grid`."""

    grid: Floats
    cells: Integers


@dataclass(frozen=True)
class Batch:
    """Some rows of a source, or, with `weights`, groups of rows that the source has counted itself."""

    columns: Mapping[str, pa.Array]
    periods: Integers
    weights: Integers | None = None
    tallies: Mapping[str, Tally] = field(default_factory=dict)

    def by_population(
        self, column: str | None, wanted: Container[str] | None = None
    ) -> Iterator[tuple[str, RowIndex]]:
        """The whole book, then the key of each wanted product in `column`, with their rows."""
        yield ALL, EVERY_ROW
        if column is None:
            return
        categorical = read_categorical(self.columns[column])
        # A dictionary may list the values of other months too.
        occurring = np.flatnonzero(np.bincount(categorical.codes)).tolist()
        key_of_code = {code: product_key(categorical.raw_values[code]) for code in occurring}
        keys = sorted({key for key in key_of_code.values() if wanted is None or key in wanted})
        places = {key: place for place, key in enumerate(keys)}
        place_of_code = np.full(len(categorical.raw_values), len(keys), dtype=np.min_scalar_type(len(keys)))
        place_of_code[occurring] = [places.get(key, len(keys)) for key in key_of_code.values()]
        place_of_row = place_of_code[categorical.codes]
        for key, place in places.items():
            yield key, np.flatnonzero(place_of_row == place)


Reader = Callable[[list[str]], Iterable[Batch]]
"""Reads the named columns from the start."""


def check_product_count(count: int, column: str) -> None:
    if count > limits.PRODUCTS:
        raise InputError(
            f"'{column}' has more than {limits.PRODUCTS} products. "
            "Point `product_column` at a column with one value per product line."
        )
