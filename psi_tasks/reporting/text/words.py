"""The catalogue of one language, and figures as people read them."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files


class Words:
    """The report's phrases in one language. With `of_files`, they speak of two files and not of a month."""

    def __init__(self, language: str, *, of_files: bool = False) -> None:
        self.language = language
        self._texts = _catalogue(language)
        self.name = lru_cache(maxsize=4096)(self._name)
        if of_files:
            own = {
                key.removeprefix("files."): text
                for key, text in self._texts.items()
                if key.startswith("files.")
            }
            self._texts = {
                key: text.replace("loan", "row").replace("Loan", "Row") for key, text in self._texts.items()
            } | own

    def __call__(self, key: str, **values: object) -> str:
        """A text whose `count` is 1 may have a form of its own, under the key with `_one` added."""
        singular = self._texts.get(f"{key}_one") if values.get("count") == 1 else None
        return (singular or self._texts[key]).format(**values)

    def listed(self, names: Iterable[str], most: int = 8, between: str = "comma") -> str:
        every = list(names)
        shown = self(between).join(every[:most])
        return self("and_more", names=shown, count=len(every) - most) if len(every) > most else shown

    def joined(self, *sentences: object) -> str:
        """Those that are not empty or false."""
        return self("gap").join(str(sentence) for sentence in sentences if sentence)

    def _name(self, text: str) -> str:
        """A bin, group or source, with the words that the method itself puts in such names translated."""
        for pattern, words in _patterns(self.language, "names"):
            text = pattern.sub(words, text)
        return text

    def cause(self, text: str) -> str:
        """A failure's cause, which is stored in English."""
        for pattern, words in _patterns(self.language, "causes"):
            if found := pattern.search(text):
                return self.name(found.expand(words))
        return self("failure.cause", cause=text)


@cache
def _sections(name: str) -> dict[str, dict[str, str]]:
    path = files("psi_tasks.templates").joinpath(f"translations/{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def _catalogue(language: str) -> dict[str, str]:
    return {
        key if section == "general" else f"{section}.{key}": text
        for section, texts in _sections(language).items()
        for key, text in texts.items()
    }


@cache
def _patterns(language: str, section: str) -> list[tuple[re.Pattern[str], str]]:
    texts = {} if language == "en" else _sections(f"{language}-patterns")[section]
    return [(re.compile(pattern), words) for pattern, words in texts.items()]


def grouped(numbers: str) -> str:
    return re.sub(r"(?<![.\d])\d{4,}", lambda digits: f"{int(digits[0]):,}", numbers)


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
