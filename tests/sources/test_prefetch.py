from itertools import count
from threading import Event

import pytest

from psi_tasks.sources.prefetch import prefetch


def test_items_come_in_order_and_then_the_error():
    def failing():
        yield from range(5)
        raise KeyError("lost")

    seen = []
    with pytest.raises(KeyError, match="lost"):
        seen.extend(prefetch(failing()))
    assert seen == [0, 1, 2, 3, 4]


def test_the_producer_is_closed_when_the_consumer_stops():
    closed = Event()

    def endless():
        try:
            yield from count()
        finally:
            closed.set()

    items = prefetch(endless())
    assert next(items) == 0
    items.close()
    assert closed.is_set()


def test_a_hanging_producer_times_out():
    release = Event()
    with pytest.raises(TimeoutError):
        list(prefetch(iter(release.wait, True), timeout=0.01))
    release.set()
