"""The time, as history stores it: ISO text in UTC, which sorts as it is."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def timestamp(moment: datetime | None = None) -> str:
    return (moment or now()).astimezone(UTC).isoformat(timespec="microseconds")


def to_seconds(stamp: str) -> str:
    return datetime.fromisoformat(stamp).isoformat(timespec="seconds")


def second() -> str:
    return to_seconds(timestamp())
