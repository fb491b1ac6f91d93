"""Working on several columns at once."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

_THREADS = min(os.process_cpu_count() or 1, 8)
_ROWS_WORTH_THREADS = 10_000


def in_parallel[Item, Returned](
    work: Callable[[Item], Returned], items: Iterable[Item], rows: int
) -> list[Returned]:
    """NumPy and Arrow release the interpreter lock, so columns can be worked side by side."""
    if rows < _ROWS_WORTH_THREADS:
        return [work(item) for item in items]
    with ThreadPoolExecutor(_THREADS) as threads:
        return list(threads.map(work, items))
