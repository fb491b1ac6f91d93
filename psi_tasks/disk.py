"""Writing files so that a reader, a rival run or a crash never meets half of one."""

import os
import time
import uuid
from contextlib import suppress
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
        if overwrite:
            draft.replace(path)
        else:
            path.hardlink_to(draft)
    except OSError as error:
        if not overwrite and path.exists():
            raise PsiError(f"{path} exists, and is never overwritten. Choose another name.") from None
        raise PsiError(f"Cannot write {path}: {error.strerror}. Check the folder and its rights.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(".*.draft"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
