"""Everything that the kiosk remembers. docs/storage.md has the format and the faults."""

from kiosk.store.memory import Change
from kiosk.store.overlay import delete_rows
from kiosk.store.recovery import Notice, inspect
from kiosk.store.store import Store

__all__ = ["Change", "Notice", "Store", "delete_rows", "inspect"]
