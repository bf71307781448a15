"""Which copy of the data the taps use: an overlay on the file, or else one all in memory."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from kiosk.store.memory import Change, Memory, T
from kiosk.store.overlay import Overlay
from kiosk.store.recovery import FAULTS, WHOLE, Condition, Found, Notice, read, salvage
from kiosk.store.schema import BACKUP, DATABASE, PLAY, SMALL

# A list's row changes whenever its words do. Tries are no news, since only the kiosk adds them.
_TELLTALES = [f"SELECT * FROM {table}" for table in SMALL if table != "owed"]


class WorkingCopy(Memory):
    def __init__(self, folder: Path, found: Found) -> None:
        super().__init__(found.db)
        self._path = folder.absolute() / DATABASE
        self.notice: Notice | None = found.notice
        # The backup's data stands in for a database that cannot be read just now.
        self._is_stand_in = found.condition is Condition.UNREADABLE
        self._is_writing = self._has_news = False

    def poll(self) -> bool:
        """Return whether another process has changed the data since the last poll."""
        with self._lock:
            had_news, self._has_news = self._has_news, False
        return had_news

    # These run within a tap, with the lock held.

    def _begin_block(self) -> None:
        """Another process's words show at once, so their lists cannot wait for the thread."""
        if isinstance(self._db, Overlay) and not self._is_writing:
            try:
                # Asking also holds the file's state for the block, so a new copy is asked too.
                while self._db.is_behind:
                    self._take_up(Overlay(self._path))
            except FAULTS:
                self._do_without_file()

    def _use(self, job: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return job(self._db)
        except FAULTS as fault:
            if not (isinstance(self._db, Overlay) and self._db.blames_file(fault)):
                raise
        self._do_without_file()
        return job(self._db)

    def _do_without_file(self) -> None:
        """Only a stopgap: it takes the thread, which can lock the folder, to judge the files."""
        self._take_up_with_values(read(self._path.with_name(BACKUP)).db)
        self._is_stand_in = True

    # These run on the store's thread, with the folder locked.

    def _follow(self, found: Found) -> None:
        """Go on with the best that the folder and the memory have between them."""
        if found.condition in (Condition.NEWER, Condition.UNREADABLE):
            return
        with self._lock:
            if found.condition in WHOLE:
                self._take_up(found.db)
            elif isinstance(self._db, Overlay) and (whole := salvage(self._db)):
                self._take_up_with_values(whole)
            elif isinstance(self._db, Overlay) or self._is_stand_in:
                self._take_up_with_values(found.db)
                self.notice = self.notice or found.notice
            self._is_stand_in = False

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Changes to the file within this block are our own."""
        with self._lock:
            self._is_writing = True
        try:
            yield
        finally:
            with self._lock, suppress(*FAULTS):
                self._is_writing = False
                if isinstance(self._db, Overlay):
                    self._db.note_level()

    def _note_saved(self, changes: dict[Hashable, Change]) -> None:
        with self._lock:
            had_tables = self._has_unsaved_tables
            for name, change in changes.items():
                if self._unsaved.get(name) is change:
                    del self._unsaved[name]
            if had_tables and not self._has_unsaved_tables and isinstance(self._db, Overlay):
                self._db.settle()

    def _leave_bulk_on_disk(self) -> None:
        if not isinstance(self._db, Overlay) and not self._is_stand_in:
            with suppress(*FAULTS):
                overlay = Overlay(self._path)
                with self._lock:
                    self._adopt(overlay).close()

    def _let_go(self) -> None:
        with self._lock:
            if isinstance(self._db, Overlay):
                self._db.let_go()

    # Going on with another copy.

    def _take_up_with_values(self, db: sqlite3.Connection) -> None:
        """The settings and the game in memory are newer than any in a backup."""
        self._db.rollback()
        for table in "items", PLAY:
            db.execute(f"DELETE FROM {table}")
            rows = self._db.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?)", rows)
        self._take_up(db)

    def _take_up(self, db: sqlite3.Connection) -> None:
        with closing(self._adopt(db)) as old:
            self._has_news |= any(set(db.execute(q)) != set(old.execute(q)) for q in _TELLTALES)

    def _adopt(self, db: sqlite3.Connection) -> sqlite3.Connection:
        """Repeat the unsaved changes on it, and those of any open block. Return the old copy."""
        for change in self._unsaved.values():
            change(db)
        for start, stop in pairwise([*self._blocks, len(self._staged)]):
            db.execute("SAVEPOINT block")
            for _, change in self._staged[start:stop]:
                change(db)
        old, self._db, self._areas, self._derived = self._db, db, {}, {}
        return old
