"""The stored format, and connections that understand it."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from hangman.word import fold, without_gaps

DATABASE, BACKUP = "hangman.db", "hangman.backup.db"
VERSION = 3
PLAY = "play"
"""The area that holds names and a secret. It has a table of its own, which is never backed up."""
BACKED_UP = "words", "lists", "items", "groups", "pupils", "sheets", "tries"
BULK = {"words": "word_letters", "tries": "try_cells"}
"""The tables that stay on the disk, each with the index that holds a second copy of its rows."""
SMALL = *(table for table in BACKED_UP if table not in BULK), PLAY, "owed"
LAYOUT = "SELECT type, name, sql FROM sqlite_master"


def connect(path: Path | None = None, options: str = "") -> sqlite3.Connection:
    """With no path, the database is in memory."""
    uri = f"{path.absolute().as_uri()}?{options}" if path else ":memory:"
    db = sqlite3.connect(uri, timeout=1, isolation_level=None, check_same_thread=False, uri=True)
    prepare(db)
    return db


def prepare(db: sqlite3.Connection) -> None:
    db.text_factory = lambda text: text.decode(errors="replace")
    db.create_function("v1_checksum", 3, lambda *texts: zlib.crc32("\0".join(texts).encode()))
    db.create_function("english_slots", 1, fold)
    db.create_function("without_gaps", 1, without_gaps)
    # No temporary file, so no copy of a name that a wipe cannot reach.
    db.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")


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


@cache
def layout() -> list[tuple[str, str, str | None]]:
    """Today's tables and indexes, as `LAYOUT` lists them."""
    with closing(migrated()) as db:
        return db.execute(LAYOUT).fetchall()


def spare_memory(db: sqlite3.Connection, schema: str = "main") -> None:
    """The kernel caches the file already, and gives that memory up when it is needed."""
    db.execute(f"PRAGMA {schema}.cache_size = -256")


def call_meanwhile(db: sqlite3.Connection, job: Callable[[], None] | None) -> None:
    """Have the job done every few milliseconds of a long statement, which stops if it raises."""
    db.set_progress_handler(job, 50_000)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
