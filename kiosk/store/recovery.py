"""What a data folder holds, taking its database and its backup together. It changes neither."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from kiosk.store.files import locked
from kiosk.store.overlay import Overlay
from kiosk.store.schema import (
    BACKUP,
    DATABASE,
    LAYOUT,
    SMALL,
    VERSION,
    call_meanwhile,
    connect,
    layout,
    migrated,
    spare_memory,
    version_of,
)

# SQLite's messages quote the damaged bytes, and a damaged length can ask for gigabytes.
FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError, MemoryError)
# A worn-out block is damage, and so is a log that gives PROTOCOL. A lack of room or rights is not.
_SIGNS_OF_DAMAGE = "CORRUPT", "NOTADB", "IOERR_READ", "ERROR", "CONSTRAINT", "PROTOCOL"
_QUICK_TO_CHECK_BYTES = 300_000


class Condition(Enum):
    SOUND = "is sound"
    OLDER = "is sound, from an older version"
    MISSING = "is missing"
    DAMAGED = "is damaged"
    NEWER = "is from a newer version of the kiosk"
    UNREADABLE = "cannot be read"


class Notice(Enum):
    RECOVERED = "the database was damaged or missing, and data was recovered"
    LOST = "the database was damaged or missing, and there was nothing to recover"
    NEWER = "the data is from a newer version, and is left alone"


class Found(NamedTuple):
    condition: Condition
    db: sqlite3.Connection
    notice: Notice | None = None


WHOLE = Condition.SOUND, Condition.OLDER


def read(path: Path) -> Found:
    """Return a file's data in memory: all of it if the file is whole, and otherwise none."""
    return _examine(path, _copy)


def check(path: Path, meanwhile: Callable[[], None] | None = None) -> Condition:
    """Check all of a file, without holding it in memory."""

    def in_place(file: sqlite3.Connection) -> sqlite3.Connection | None:
        call_meanwhile(file, meanwhile)
        return file if _is_sound(file) else None

    return _examine(path, in_place).condition


def glance(path: Path, *, is_thorough: bool = False) -> Found:
    """As `read`, but the bulk tables stay in the file, and a big file's are not checked."""

    def in_place(file: sqlite3.Connection) -> sqlite3.Connection | None:
        is_quick = path.stat().st_size <= _QUICK_TO_CHECK_BYTES
        return file if _is_sound(file, *(() if is_thorough or is_quick else SMALL)) else None

    found = _examine(path, in_place)
    if found.condition is not Condition.SOUND:
        return found
    # Following a file takes an index of its log, which a full or read-only disk cannot give.
    files = filter(Path.exists, (path, Path(f"{path}-shm")))
    if all(os.access(file, os.W_OK, effective_ids=True) for file in files):
        with suppress(*FAULTS):
            return Found(Condition.SOUND, Overlay(path))
    return read(path)


def salvage(overlay: Overlay) -> sqlite3.Connection | None:
    """Return all of the file that it has open, if that is sound. It may have been deleted."""
    with suppress(*FAULTS):
        overlay.backup(db := connect(), name="file")
        return db if _is_sound(db) else None
    return None


def _copy(file: sqlite3.Connection) -> sqlite3.Connection | None:
    db = migrated(file)
    return db if _is_sound(db) else None


def _is_sound(db: sqlite3.Connection, *only: str) -> bool:
    checks = [f"PRAGMA integrity_check({table})" for table in only] or ["PRAGMA integrity_check"]
    # SQLite skips a CHECK in a file that it cannot write.
    checks.append("SELECT iif(count(*), 'bad', 'ok') FROM play WHERE NOT json_valid(value)")
    has_layout = set(db.execute(LAYOUT)) >= set(layout())
    return has_layout and all(db.execute(each).fetchall() == [("ok",)] for each in checks)


def _examine(path: Path, take: Callable[[sqlite3.Connection], sqlite3.Connection | None]) -> Found:
    """`take` is given a file of today's version, and returns None if it is damaged."""
    try:
        # SQLite would delete the log of an empty file.
        if not path.stat().st_size:
            return Found(Condition.DAMAGED, migrated())
        with closing(_open_untouched(path)) as file:
            spare_memory(file)
            version = version_of(file)
            if VERSION < version < 1 << 16:  # Any higher is noise.
                return Found(Condition.NEWER, migrated())
            if version == VERSION and (db := take(file)):
                return Found(Condition.SOUND, db)
            # A migration would hide damage, so the file is checked as well as its copy.
            is_older = 0 < version < VERSION
            is_older = is_older and file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if is_older and (db := _copy(file)):
                return Found(Condition.OLDER, db)
    except FileNotFoundError:
        return Found(Condition.MISSING, migrated())
    except FAULTS as fault:
        name = getattr(fault, "sqlite_errorname", "CORRUPT")
        if isinstance(fault, OSError) or not any(sign in name for sign in _SIGNS_OF_DAMAGE):
            return Found(Condition.UNREADABLE, migrated())
    return Found(Condition.DAMAGED, migrated())


def _open_untouched(path: Path) -> sqlite3.Connection:
    """Left to itself, even a reader makes a log and writes to its index."""
    log, index = Path(f"{path}-wal"), Path(f"{path}-shm")
    # A log shorter than a page holds no change, and SQLite cannot open it without writing.
    if log.exists() and log.stat().st_size > 1024:
        return connect(path, f"mode=ro&readonly_shm={index.exists()}")
    return connect(path, "mode=ro&immutable=1")


def survey(folder: Path, take: Callable[[Path], Found]) -> Found:
    """Return the database's condition, with its data or else the backup's."""
    main = take(folder / DATABASE)
    if main.condition in WHOLE:
        return main
    backup = read(folder / BACKUP)
    conditions = {main.condition, backup.condition}
    if Condition.NEWER in conditions:
        return Found(Condition.NEWER, main.db, Notice.NEWER)
    if main.condition is Condition.UNREADABLE or conditions == {Condition.MISSING}:
        return Found(main.condition, backup.db)
    notice = Notice.RECOVERED if backup.condition in WHOLE else Notice.LOST
    return Found(main.condition, backup.db, notice)


def inspect(folder: Path) -> str | None:
    """Return what is wrong with the stored data in one line."""
    with locked(folder, if_possible=True):
        main, backup = (check(folder / name) for name in (DATABASE, BACKUP))
    if main not in WHOLE and {main, backup} != {Condition.MISSING}:
        return f"The database {folder / DATABASE} {main.value}, and its backup {backup.value}."
    is_fine = backup in (*WHOLE, Condition.MISSING)
    return None if is_fine else f"The backup {folder / BACKUP} {backup.value}."
