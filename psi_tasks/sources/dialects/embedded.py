"""What the engines that run in this process share."""

from pathlib import Path

from sqlalchemy import URL

from psi_tasks.errors import PsiError
from psi_tasks.sources.dialects.expressions import Column
from psi_tasks.sources.dialects.standard import Dialect, Driver


class Embedded(Dialect):
    """An engine whose database is a file."""

    # Rows cost so little to fetch that NumPy counts them faster than the engine would.
    counts_in_engine = False

    @staticmethod
    def _file(url: URL) -> Path | None:
        if not url.database or url.database.startswith((":memory:", "md:")):
            return None
        path = Path(url.database.removeprefix("file:")).absolute()
        if not path.is_file():
            raise PsiError(f"There is no database file at {path}. Check the path in `url`.")
        return path

    def interrupt(self, driver: Driver) -> None:
        driver.interrupt()

    def exact(self, column: Column) -> str:
        return column.sql
