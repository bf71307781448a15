"""Steps on the data folder that are safe against a power cut and against another process."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from kiosk.store.schema import BACKUP, DATABASE, connect

_LOCK_PATIENCE_SECONDS = 15


@contextmanager
def locked(folder: Path, *, if_possible: bool = False) -> Iterator[None]:
    """Keep other processes' stores out. Locking the folder itself works on a read-only disk."""
    with ExitStack() as stack:
        try:
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            _wait_for_lock(descriptor)
        except OSError:
            if not if_possible:
                raise
        yield


def _wait_for_lock(descriptor: int) -> None:
    deadline = time.monotonic() + _LOCK_PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(0.002)
    raise TimeoutError("another process keeps the data folder locked")


def replace(path: Path, fill: Callable[[sqlite3.Connection], None], *, keep_old: bool) -> None:
    """Put what `fill` writes at the path, wholly or not at all."""
    with draft_of(path) as draft:
        with closing(connect(draft)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            fill(db)
            db.execute("PRAGMA journal_mode = WAL")
        sync(draft)
        if keep_old:
            _set_aside(path)
        # SQLite would apply the old file's log and its index to the new one.
        for ending in "-wal", "-shm":
            Path(f"{path}{ending}").unlink(missing_ok=True)
        draft.replace(path)
    sync(path.parent)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A free name beside the file. What a power cut has left there is deleted first."""

    def delete() -> None:
        for ending in "", "-journal":
            Path(f"{path}.new{ending}").unlink(missing_ok=True)

    delete()
    try:
        yield Path(f"{path}.new")
    finally:
        delete()


def _set_aside(path: Path) -> None:
    names = (f"{path.name}.damaged-{number}" for number in count(1))
    free = next(name for name in names if not any(path.parent.glob(f"{name}*")))
    for ending in "", "-wal":
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(path.with_name(free + ending))


def delete_set_aside(folder: Path) -> None:
    for name in DATABASE, BACKUP:
        for path in folder.glob(f"{name}.damaged-*"):
            path.unlink()


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
