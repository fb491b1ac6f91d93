"""Finding a source's columns by name."""

from collections.abc import Iterable, Iterator, Mapping

from psi_tasks.errors import InputError, PsiError, listed, suggest
from psi_tasks.stability.values.names import plain_text


class ColumnNames:
    """A source's columns, found regardless of letter case and surrounding spaces.

    `renamed` gives the source's own name for a column that the config calls something else.
    """

    def __init__(self, names: Iterable[str], origin: str, renamed: Mapping[str, str] | None = None) -> None:
        self._names = list(names)
        self._origin = origin
        self._renamed = {column_key(name): theirs for name, theirs in (renamed or {}).items()}
        self._by_key: dict[str, list[int]] = {}
        for index, name in enumerate(self._names):
            self._by_key.setdefault(column_key(name), []).append(index)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __contains__(self, name: str) -> bool:
        return column_key(self._theirs(name)) in self._by_key

    def present(self, names: Iterable[str]) -> set[str]:
        return {name for name in names if name in self}

    def index(self, name: str) -> int:
        self.require([name])
        name = self._theirs(name)
        found = self._by_key[column_key(name)]
        if len(found) > 1:
            found = [index for index in found if self._names[index] == name]
        if len(found) != 1:
            raise InputError(f"There is more than one column '{name}' in {self._origin}. Rename one.")
        return found[0]

    def actual(self, name: str) -> str:
        return self._names[self.index(name)]

    def require(self, names: Iterable[str]) -> None:
        if absent := [name for name in names if name not in self]:
            raise PsiError("\n".join(map(self.describe_absent, absent)))

    def describe_absent(self, name: str) -> str:
        name = self._theirs(name)
        hint = suggest(name, self._names) or f" It has {listed(self._names, 12)}."
        return f"There is no column '{name}' in {self._origin}.{hint}"

    def _theirs(self, name: str) -> str:
        return self._renamed.get(column_key(name), name)


def column_key(column: str) -> str:
    return plain_text(column).casefold()
