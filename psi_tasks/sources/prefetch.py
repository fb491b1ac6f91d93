"""Reading the next batch while this one is counted, and not waiting for it for ever."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import NamedTuple

_SECONDS_TO_CLOSE = 5


class _EndOfItems(NamedTuple):
    error: BaseException | None = None


def prefetch[Item](iterable: Iterable[Item], timeout: float | None = None) -> Generator[Item]:
    """Raises TimeoutError when an item takes longer than `timeout` seconds.

    The iterable is run and closed in one other thread. That is a daemon, so a read that hangs
    cannot keep the process alive.
    """
    queue: Queue[Item | _EndOfItems] = Queue(maxsize=1)
    stopped = Event()
    producer = Thread(target=_produce, args=(iterable, queue, stopped), daemon=True)
    producer.start()
    seconds_to_close = _SECONDS_TO_CLOSE
    try:
        while not isinstance(item := queue.get(timeout=timeout), _EndOfItems):
            yield item
    except Empty:
        seconds_to_close = 0
        raise TimeoutError from None
    finally:
        stopped.set()
        # Makes room for the one item that the producer may still put.
        with suppress(Empty):
            queue.get_nowait()
        producer.join(seconds_to_close)
    if item.error:
        raise item.error


def _produce[Item](iterable: Iterable[Item], queue: Queue[Item | _EndOfItems], stopped: Event) -> None:
    end = _EndOfItems()
    try:
        items = iter(iterable)
        try:
            for item in items:
                if not stopped.is_set():
                    queue.put(item)
                if stopped.is_set():
                    break
        finally:
            if close := getattr(items, "close", None):
                close()
    except BaseException as error:
        end = _EndOfItems(error)
    if not stopped.is_set():
        queue.put(end)
