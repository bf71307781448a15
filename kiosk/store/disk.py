"""The writing side of a data folder. Use it from one thread, with the folder locked."""

import os
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path

from kiosk.store.files import delete_set_aside, draft_of, replace, sync
from kiosk.store.memory import Change
from kiosk.store.recovery import WHOLE, Condition, check
from kiosk.store.schema import (
    BACKED_UP,
    BACKUP,
    DATABASE,
    VERSION,
    call_meanwhile,
    connect,
    migrated,
    spare_memory,
)

WIPE, WIPE_SET_ASIDE = "wipe", "wipe-set-aside"


class Disk:
    def __init__(self, folder: Path, meanwhile: Callable[[], None]) -> None:
        """`meanwhile` is called now and then during a backup, and may commit."""
        self._meanwhile = meanwhile
        self._path, self._backup = folder / DATABASE, folder / BACKUP
        self._db: sqlite3.Connection | None = None
        self._is_backup_trusted = False

    @property
    def db(self) -> sqlite3.Connection:
        self._db = self._db or _open_to_write(self._path)
        return self._db

    def disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def fingerprint(self) -> list[object]:
        """Differs once anyone else has touched the database, through SQLite or not."""
        marks: list[object] = []
        with suppress(OSError, sqlite3.Error):
            for path in self._path, Path(f"{self._path}-wal"):
                status = path.stat()
                marks += status.st_ino, status.st_size, status.st_mtime_ns
            # Two commits can fall within one tick of the files' clock.
            marks.append(self._db and self._db.execute("PRAGMA data_version").fetchone())
        return marks

    def commit(self, changes: Collection[Change]) -> None:
        """Sync them as one transaction. With none, still prove that the disk takes one."""
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            for change in changes:
                change(self.db)
            if not changes:
                self.db.execute(f"PRAGMA user_version = {VERSION}")

    def rewrite(self, data: sqlite3.Connection, old: Condition) -> None:
        if old is Condition.OLDER:
            _empty_log(self.db)  # The log goes before the file does, and a cut may fall between.
        self.disconnect()
        replace(self._path, data.backup, keep_old=old not in WHOLE)

    def tidy(self) -> None:
        """Wipe old games. A row that moves leaves a copy behind, unless its table is emptied."""
        self.db.executescript(
            "BEGIN; CREATE TEMP TABLE kept AS SELECT * FROM play; DELETE FROM play;"
            "INSERT INTO play SELECT * FROM kept; DROP TABLE kept; COMMIT"
        )
        _empty_log(self.db)

    def back_up(self) -> None:
        _empty_log(self.db)  # So that losing the log never leaves the backup the newer copy.
        old = Condition.SOUND if self._is_backup_trusted else check(self._backup, self._meanwhile)
        self._is_backup_trusted = False
        if old is Condition.SOUND:
            with closing(_open_to_write(self._backup)) as backup:
                self._bring_level(backup)
        else:
            replace(self._backup, self._fill_backup, keep_old=old not in WHOLE)
        self._is_backup_trusted = True
        if owed := self.db.execute("SELECT chore FROM owed").fetchall():
            self._wipe(set_aside_too=(WIPE_SET_ASIDE,) in owed)

    def _wipe(self, set_aside_too: bool) -> None:
        if set_aside_too:
            delete_set_aside(self._path.parent)
        _vacuum(self.db, self._path)
        with closing(_open_to_write(self._backup)) as backup:
            _vacuum(backup, self._backup)
        sync(self._path.parent)
        self.db.execute("DELETE FROM owed")

    def _fill_backup(self, backup: sqlite3.Connection) -> None:
        migrated().backup(backup)
        self._bring_level(backup)

    def _bring_level(self, backup: sqlite3.Connection) -> None:
        """Write only the rows that differ, so that one setting does not cost a whole list."""
        backup.execute("ATTACH ? AS live", (f"{self._path.as_uri()}?mode=ro",))
        spare_memory(backup, "live")
        call_meanwhile(backup, self._meanwhile)
        backup.execute("BEGIN")
        for table in BACKED_UP:
            columns = [row[1] for row in backup.execute(f"PRAGMA table_info({table})")]
            same = " AND ".join(f"twin.{column} IS {table}.{column}" for column in columns)
            in_live = f"EXISTS (SELECT 1 FROM live.{table} AS twin WHERE {same})"
            in_backup = f"EXISTS (SELECT 1 FROM main.{table} AS twin WHERE {same})"
            backup.execute(f"DELETE FROM {table} WHERE NOT {in_live}")
            backup.execute(f"INSERT INTO {table} SELECT * FROM live.{table} WHERE NOT {in_backup}")
        backup.execute("COMMIT")
        backup.execute("DETACH live")


def _vacuum(db: sqlite3.Connection, path: Path) -> None:
    """A plain VACUUM would put the whole file in memory, or in a file outside the folder."""
    with draft_of(path) as draft:
        db.execute("VACUUM INTO ?", (str(draft),))
        with closing(connect(draft)) as fresh:
            spare_memory(fresh)
            fresh.backup(db)
    _empty_log(db)


def _empty_log(db: sqlite3.Connection) -> None:
    is_busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy:
        raise TimeoutError("another program is using the database")


def _open_to_write(path: Path) -> sqlite3.Connection:
    # Beside a read-only file SQLite would leave read-only side files, which outlast it.
    if not os.access(path, os.W_OK, effective_ids=True):
        raise PermissionError(f"{path} is read-only")
    db = connect(path, "mode=rw")
    try:
        db.execute("PRAGMA synchronous = FULL")
        spare_memory(db)
    except BaseException:
        db.close()  # Left half open, it would stop this process from even reading the file.
        raise
    return db
