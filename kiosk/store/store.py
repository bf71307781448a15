"""A database that takes changes at once, and the thread that carries them to and from the disk."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing
from functools import partial
from math import inf
from pathlib import Path

from kiosk.store.disk import WIPE, WIPE_SET_ASIDE, Disk
from kiosk.store.files import locked, sync
from kiosk.store.memory import Change
from kiosk.store.recovery import FAULTS, WHOLE, Condition, Notice, check, glance, read, survey
from kiosk.store.schema import PLAY, migrated
from kiosk.store.working_copy import WorkingCopy

_LOOK_SECONDS, _FIRST_BACKUP_SECONDS, _TIDY_SECONDS, _STOP_SECONDS = 0.3, 10, 300, 15
_BACKUP_SECONDS, _LONGEST_PAUSE_SECONDS = 1800, 900
_log = logging.getLogger(__name__)


class _Alarm:
    """When a job is next to be tried."""

    def __init__(self) -> None:
        self.at, self.pause = inf, 0

    def ring_within(self, seconds: float) -> None:
        self.at = min(self.at, time.monotonic() + seconds)

    def back_off(self) -> None:
        self.pause = min(2 * self.pause or 1, _LONGEST_PAUSE_SECONDS)
        self.at = time.monotonic() + self.pause


class Store(WorkingCopy):
    """Only opening, `flush` and `close` wait for a sync. Open one for a folder in a process."""

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self.folder, self._disk = folder, Disk(folder.absolute(), self._save_values)
        with locked(folder, if_possible=True):
            found = survey(folder, read if read_only else glance)
            self._seen = self._disk.fingerprint()
        super().__init__(folder, found)
        self._condition = found.condition
        self.is_new = self._condition is Condition.MISSING and not self.notice
        self.is_failing = self.notice is Notice.NEWER  # If so, play goes on in memory.
        self._is_stopping = self._is_checked = False
        # Requests are numbered, so that `flush` can wait for an attempt begun after its own.
        self._requested, self._attempted = 1, 0
        self._retry, self._tidy, self._backup = _Alarm(), _Alarm(), _Alarm()
        self._chores = {self._tidy: self._disk.tidy, self._backup: self._disk.back_up}
        for alarm in self._chores:
            alarm.ring_within(_FIRST_BACKUP_SECONDS)  # The last run may have left them undone.
        self._play_keys = set(self.all(PLAY))
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        if not read_only:
            self._thread.start()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved and not self._staged

    def back_up(self) -> None:
        """Have the backup refreshed once the changes made so far are saved."""
        with self._lock:
            self._backup.ring_within(0)

    def wipe(self, *, set_aside_too: bool = False) -> None:
        """Have both files rewritten, so that no trace is left of what has been deleted.

        With `set_aside_too`, the damaged files that were set aside are deleted as well.
        """
        chore = WIPE_SET_ASIDE if set_aside_too else WIPE
        self.change(lambda db: db.execute("REPLACE INTO owed VALUES (?)", (chore,)))
        self.back_up()

    def flush(self, timeout: float) -> bool:
        """Wait for one attempt at all that was asked. Return whether the changes are synced."""
        with self._lock:
            if not self._thread.is_alive():
                return self.is_saved and not self.is_failing
            request = self._ask_for_turn()
            is_done = self._lock.wait_for(lambda: self._attempted >= request, timeout)
            return is_done and not self.is_failing

    def close(self) -> None:
        """Make a last attempt to save, and stop. Words and tries are then out of reach."""
        if self._thread.is_alive():
            self._is_stopping = True
            self.flush(0)
            self._thread.join(_STOP_SECONDS)

    def _do_without_file(self) -> None:
        super()._do_without_file()
        self._ask_for_turn()

    def _ask_for_turn(self) -> int:
        self._requested += 1
        self._lock.notify_all()
        return self._requested

    def _has_work(self) -> bool:
        due = 0 if self._unsaved else min(self._tidy.at, self._backup.at)
        if self.is_failing:
            due = self._retry.at  # A failing disk is tried at its own pace, not at every tap.
        return self._requested > self._attempted or due <= time.monotonic()

    def _run(self) -> None:
        is_last = False
        while not is_last:
            with self._lock:
                has_work = self._lock.wait_for(self._has_work, _LOOK_SECONDS)
                request, is_last = self._requested, self._is_stopping
            try:
                if has_work or is_last or self._disk.fingerprint() != self._seen:
                    self._take_turn()
            except FAULTS as fault:
                _log.info("Nothing is being saved: %s", fault)
                self.is_failing = True
                self._retry.back_off()
                for alarm in self._chores:
                    alarm.ring_within(0)  # They may have been due in this turn.
            with self._lock:
                self._attempted = request
                self._lock.notify_all()
        with locked(self.folder, if_possible=True):
            self._let_go()
            self._disk.disconnect()

    def _take_turn(self) -> None:
        if not self.folder.is_dir():
            self.folder.mkdir(parents=True, exist_ok=True)
            sync(self.folder.parent)
        with locked(self.folder):
            try:
                # The last failure may have come from damage.
                is_suspect = self.is_failing or self._is_stand_in
                if is_suspect or self._disk.fingerprint() != self._seen:
                    self._catch_up(is_thorough=is_suspect)
                with self._writing():
                    self._check_before_backup()
                    self._save()
            except FAULTS:
                self._disk.disconnect()
                raise
            finally:
                self._seen = self._disk.fingerprint()

    def _catch_up(self, is_thorough: bool) -> None:
        """Read the folder again. Our unsaved changes will be written later, so they win."""
        self._disk.disconnect()
        found = survey(self.folder, partial(glance, is_thorough=is_thorough))
        self._follow(found)
        self._condition, self._is_checked = found.condition, is_thorough
        with self._lock:
            if self.rows("SELECT 1 FROM owed"):  # Whoever owed it may have gone.
                self._backup.ring_within(_FIRST_BACKUP_SECONDS)

    def _check_before_backup(self) -> None:
        """Opening skips the bulk tables, and damage in them must not spread to the backup."""
        if self._is_checked or not self._is_due(self._backup):
            return
        if self._condition is Condition.SOUND and check(self._path, self._save_values) not in WHOLE:
            self._catch_up(is_thorough=True)
        self._is_checked = True

    def _is_due(self, alarm: _Alarm) -> bool:
        return alarm.at <= time.monotonic() or self._is_stopping

    def _save(self) -> None:
        if self._condition in (Condition.NEWER, Condition.UNREADABLE):
            raise OSError(f"the database {self._condition.value}")
        with self._lock:
            changes = self._begin_saving()
            whole = None if self._condition is Condition.SOUND else migrated(self._db)
            # Chores are taken along with the changes before them, so they never run ahead.
            rung = [alarm for alarm in self._chores if self._is_due(alarm)]
            if self._backup in rung and (self._is_stand_in or not self._is_checked):
                rung.remove(self._backup)
            for alarm in rung:
                alarm.at = inf
        if whole:
            with closing(whole):
                self._disk.rewrite(whole, self._condition)
        elif changes or self.is_failing or not self._attempted:
            self._disk.commit(changes.values())
        self._note_saved(changes)
        self._condition, self.is_failing, self._retry.pause = Condition.SOUND, False, 0
        self._leave_bulk_on_disk()
        for alarm in rung:
            self._attempt(self._chores[alarm], alarm)

    def _save_values(self) -> None:
        """Save play during a long check or backup. A change to a table waits for its end."""
        with self._lock:
            if not self._unsaved or self._has_unsaved_tables:
                return
            changes = self._begin_saving()
        self._disk.commit(changes.values())
        self._note_saved(changes)

    def _begin_saving(self) -> dict[Hashable, Change]:
        if self._unsaved:
            before, self._play_keys = self._play_keys, set(self.all(PLAY))
            is_discarded = before - self._play_keys
            self._tidy.ring_within(0 if is_discarded else _TIDY_SECONDS)
            self._backup.ring_within(_BACKUP_SECONDS)
        return dict(self._unsaved)

    def _attempt(self, chore: Callable[[], None], alarm: _Alarm) -> None:
        try:
            chore()
            alarm.pause = 0
        except FAULTS as fault:
            _log.info("The changes are saved, but %s failed: %s", chore.__name__, fault)
            self._disk.disconnect()
            alarm.back_off()
