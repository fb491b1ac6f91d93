"""Tables, queries and files, read only."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext

from psi_tasks.config.sources import TableSettings
from psi_tasks.sources.source import Source


def open_source(
    settings: TableSettings, renamed: Mapping[str, str] | None = None
) -> AbstractContextManager[Source]:
    """Each kind is imported on use: files need no SQLAlchemy, and databases no file readers."""
    if settings.file:
        from psi_tasks.sources.files import FileSource

        return nullcontext(FileSource(settings, renamed))
    from psi_tasks.sources.sql.database import open_database

    return open_database(settings, renamed)
