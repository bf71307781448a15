"""The stored format, and connections that understand it."""

import sqlite3
import zlib
from pathlib import Path

from hangman.word import fold, without_gaps

DATABASE, BACKUP = "hangman.db", "hangman.backup.db"
VERSION = 3
PLAY = "play"
"""The area that holds names and a secret. It has a table of its own, which is never backed up."""
BACKED_UP = "words", "lists", "items", "groups", "pupils", "sheets", "tries"


def connect(path: Path | None = None, options: str = "") -> sqlite3.Connection:
    """With no path, the database is in memory."""
    uri = f"{path.absolute().as_uri()}?{options}" if path else ":memory:"
    db = sqlite3.connect(uri, timeout=1, isolation_level=None, check_same_thread=False, uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    db.create_function("v1_checksum", 3, lambda *texts: zlib.crc32("\0".join(texts).encode()))
    db.create_function("english_slots", 1, fold)
    db.create_function("without_gaps", 1, without_gaps)
    db.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
    return db


def migrated(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """Return a copy in memory, in today's format. With no source, its tables are empty."""
    db = connect()
    db.execute("PRAGMA page_size = 1024")  # Each move writes a whole page, so keep it small.
    if source:
        source.backup(db)
    for version in range(version_of(db) + 1, VERSION + 1):
        script = (Path(__file__).parent / "migrations" / f"{version}.sql").read_text()
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {version}; COMMIT")
    return db


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
