"""Writing files so that a reader, a rival run or a crash never meets half of one."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from psi_tasks.errors import InputError, PsiError

_ABANDONED_AFTER_SECONDS = 600


def write_whole(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(path.parent)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with nullcontext() if overwrite else _as_the_first(path):
            draft.replace(path)
    except OSError as error:
        if isinstance(error, FileExistsError) and not overwrite and path.parent.is_dir():
            raise PsiError(f"{path} exists, and is never overwritten. Choose another name.") from None
        raise PsiError(f"Cannot write {path}: {error.strerror}. Check the folder and its rights.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _as_the_first(path: Path) -> Iterator[None]:
    """A lock file, since shared drives often have no hard links. One that a crash left ends as drafts do."""
    lock = path.with_name(f".{path.name}.lock.draft")
    lock.touch(exist_ok=False)
    try:
        if path.exists():
            raise FileExistsError
        yield
    finally:
        lock.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(".*.draft"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
