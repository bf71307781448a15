"""Values and rows in a copy of the database, and the changes that the disk has yet to get."""

import json
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from operator import methodcaller
from typing import Any, TypeVar, cast

from kiosk.store.schema import PLAY

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]
"""It runs in memory at once and on the disk later, perhaps after another process's changes."""


class Memory:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._lock = threading.Condition()  # Never held while waiting for a sync.
        self._staged: list[tuple[Hashable, Change]] = []  # Those of an unfinished `together`.
        self._blocks: list[int] = []  # Where in those each open `together` began.
        self._unsaved: dict[Hashable, Change] = {}
        self._areas: dict[str, dict[str, Any]] = {}
        self._derived: dict[Hashable, Any] = {}

    def get(self, area: str, key: str, default: Any = None) -> Any:
        """Return the value as JSON gives it back, so a tuple is a list. Do not change it."""
        with self._lock:
            return self._values(area).get(key, default)

    def all(self, area: str) -> dict[str, Any]:
        """Return the area's values, in the order in which their keys were added."""
        with self._lock:
            return dict(self._values(area))

    def put(self, area: str, key: str, value: object) -> None:
        text = json.dumps(value, separators=(",", ":"))
        upsert = f"""INSERT INTO {_table(area)} (area, key, value) VALUES (?, ?, ?)
            ON CONFLICT (area, key) DO UPDATE SET value = excluded.value"""
        with self.together():
            values = self._values(area)
            if key not in values or repr(values[key]) != repr(value):
                self._apply(("put", area, key), lambda db: db.execute(upsert, (area, key, text)))
                values[key] = json.loads(text)

    def delete(self, area: str, *keys: str) -> None:
        delete = f"DELETE FROM {_table(area)} WHERE area = ? AND key = ?"
        with self.together():
            for key in self._values(area).keys() & keys:
                self._apply(("delete", area, key), methodcaller("execute", delete, (area, key)))
                del self._areas[area][key]

    def areas(self, start: str) -> list[str]:
        """Return the areas that hold something, and whose names start so."""
        query = "SELECT DISTINCT area FROM items WHERE area >= ?1 AND area < ?1 || char(0x10FFFF)"
        return [area for (area,) in self.rows(query, start)]

    def rows(self, query: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._use(lambda db: db.execute(query, parameters).fetchall())

    def change(self, change: Change) -> None:
        """Change any tables but those of `put` and `delete`."""
        with self.together():
            self._derived.clear()
            self._apply(object(), change)

    def derived(self, name: Hashable, make: Callable[[], T]) -> T:
        """Return what `make` gives, which is remembered until the next `change`."""
        with self._lock:
            if name not in self._derived:
                self._derived[name] = make()
            return cast(T, self._derived[name])

    @contextmanager
    def together(self) -> Iterator[None]:
        """A block's changes land in one transaction, or none if it raises. Do not flush in it."""
        with self._lock:
            self._db.execute("SAVEPOINT block")
            self._blocks.append(len(self._staged))
            try:
                if len(self._blocks) == 1:
                    self._begin_block()
                yield
            except BaseException:
                self._db.execute("ROLLBACK TO block")
                del self._staged[self._blocks[-1] :]
                self._areas, self._derived = {}, {}
                raise
            finally:
                self._blocks.pop()
                self._db.execute("RELEASE block")
            if self._staged and not self._blocks:
                self._queue_staged()

    @property
    def _has_unsaved_tables(self) -> bool:
        """Whether any unsaved change came from `change`."""
        return not all(isinstance(name, tuple) for name in self._unsaved)

    def _begin_block(self) -> None:
        """An outermost `together` begins."""

    def _use(self, job: Callable[[sqlite3.Connection], T]) -> T:
        return job(self._db)

    def _apply(self, name: Hashable, change: Change) -> None:
        self._use(change)
        self._staged.append((name, change))

    def _queue_staged(self) -> None:
        """Only a value's last change is kept, so weeks without a disk do not fill the memory."""
        for name, change in self._staged:
            match name:
                case "delete", area, key:
                    self._unsaved.pop(("put", area, key), None)
            self._unsaved[name] = change
        self._staged.clear()
        self._lock.notify_all()

    def _values(self, area: str) -> dict[str, Any]:
        if area not in self._areas:
            query = f"SELECT key, value FROM {_table(area)} WHERE area = ? ORDER BY id"
            self._areas[area] = {key: json.loads(text) for key, text in self.rows(query, area)}
        return self._areas[area]


def _table(area: str) -> str:
    return PLAY if area == PLAY else "items"
