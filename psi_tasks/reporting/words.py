"""The catalogue of one language, and figures as people read them."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files


class Words:
    """The report's phrases in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = _catalogue(language)

    def __call__(self, key: str, **values: object) -> str:
        """A text whose `count` is 1 may have a form of its own, under the key with `_one` added."""
        singular = self._texts.get(f"{key}_one") if values.get("count") == 1 else None
        return (singular or self._texts[key]).format(**values)

    def listed(self, names: Iterable[str], most: int = 8) -> str:
        every = list(names)
        shown = self("comma").join(every[:most])
        return self("and_more", names=shown, count=len(every) - most) if len(every) > most else shown


@cache
def _catalogue(language: str) -> dict[str, str]:
    path = files("psi_tasks.templates").joinpath(f"translations/{language}.toml")
    sections = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        key if section == "general" else f"{section}.{key}": text
        for section, texts in sections.items()
        for key, text in texts.items()
    }


def psi_text(psi: float | None, *levels: float, digits: int = 3) -> str:
    """With more decimals where rounding would carry it across a level."""
    if psi is None:
        return "–"
    for level in levels:
        while (round(psi, digits) >= level) != (psi >= level):
            digits += 1
    return f"{psi:.{digits}f}"


def level_text(level: float) -> str:
    return f"{level:.2f}" if round(level, 2) == level else f"{level:g}"


def percent(share: float, digits: int = 1) -> str:
    """Never 0% for some rows, nor 100% for nearly all."""
    step = 10**-digits
    if 0 < 100 * share < step / 2:
        return f"<{step:g}%"
    return f">{100 - step:g}%" if 100 - step / 2 <= 100 * share < 100 else f"{share:.{digits}%}"


def percents(before: float, now: float) -> dict[str, str]:
    """Whole numbers where those tell the change."""
    digits = 0 if abs(now - before) >= 0.03 and not 0 < min(before, now) < 0.01 else 1
    return {"before": percent(before, digits), "now": percent(now, digits)}


def points_text(points: float) -> str:
    return f"{round(points, 1) + 0.0:+.1f}".replace("-", "−")


def rate_shift_text(shift: float) -> str:
    """In percentage points."""
    return f"{round(100 * shift, 2) + 0.0:+.2f}".replace("-", "−")
