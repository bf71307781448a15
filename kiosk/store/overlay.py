"""A copy of the database that leaves the bulk tables in the file, and never writes to it.

Each bulk table is a view: the file's rows, less those that have gone, plus those that were added.
Triggers turn a change to the view into rows gone and added. SQLite allows no upsert or
`INDEXED BY` on a view, and `ORDER BY` uses an index only if its columns are selected too.
"""

import sqlite3
from pathlib import Path

from kiosk.store.schema import BULK, SMALL, VERSION, layout, prepare, spare_memory

_SIGNS_OF_A_BAD_FILE = "CORRUPT", "NOTADB", "IOERR", "PROTOCOL", "CANTOPEN", "BUSY", "READONLY"


class Overlay(sqlite3.Connection):
    def __init__(self, path: Path) -> None:
        super().__init__(
            ":memory:", timeout=1, isolation_level=None, check_same_thread=False, uri=True
        )
        self._version: int | None = None
        self._has_met_damage = False
        try:
            prepare(self)
            self.execute("PRAGMA auto_vacuum = FULL")  # A list's memory goes once it is saved.
            self.executescript(";".join(sql for _, _, sql in layout() if sql))
            self._attach(path)
        except BaseException:
            self.close()
            raise

    @property
    def is_behind(self) -> bool:
        """Whether the file has changed. Within a transaction, it then looks the same to the end."""
        return self._version is not None and self._version != self._ask_file("data_version")

    def note_level(self) -> None:
        """The file's latest changes are this copy's own."""
        self._version = self._ask_file("data_version")

    def settle(self) -> None:
        """The file has all that was changed here, so forget it."""
        for table in BULK:
            for kind in "added", "gone", "emptied":
                self.execute(f"DELETE FROM {kind}_{table}")

    def let_go(self) -> None:
        """Close the file. The bulk tables can no longer be read."""
        self._version = None
        self.execute("DETACH file")

    def blames_file(self, fault: Exception) -> bool:
        if self._has_met_damage or isinstance(fault, UnicodeDecodeError | MemoryError):
            return True
        return any(sign in getattr(fault, "sqlite_errorname", "") for sign in _SIGNS_OF_A_BAD_FILE)

    def _attach(self, path: Path) -> None:
        self.execute("ATTACH ? AS file", (f"{path.absolute().as_uri()}?mode=ro",))
        spare_memory(self, "file")
        self.create_function("damaged", 0, self._refuse_row)
        self.execute("BEGIN")
        self.note_level()
        if self._ask_file("user_version") != VERSION:
            raise sqlite3.DatabaseError("the file is of another version")
        for table in SMALL:
            self.execute(f"INSERT INTO main.{table} SELECT * FROM file.{table}")
        self.execute("COMMIT")
        for table, index in BULK.items():
            columns = self.execute(f"PRAGMA main.table_info({table})").fetchall()
            key = [column[1] for column in sorted(columns, key=lambda c: c[5]) if column[5]]
            self.execute(f"ALTER TABLE main.{table} RENAME TO added_{table}")
            self.executescript(_view(table, index, [column[1] for column in columns], key))

    def _ask_file(self, pragma: str) -> int:
        return int(self.execute(f"PRAGMA file.{pragma}").fetchall()[0][0])

    def _refuse_row(self) -> None:
        self._has_met_damage = True
        raise sqlite3.DatabaseError("a row's two copies differ")


def delete_rows(db: sqlite3.Connection, table: str, first: int | None = None) -> None:
    """Delete the rows whose first column holds this, or else all. A view's triggers are slower."""
    column = db.execute(f"SELECT * FROM {table} LIMIT 0").description[0][0]
    where, values = ("", []) if first is None else (f"WHERE {column} = ?", [first])
    if isinstance(db, Overlay) and table in BULK:
        firsts = "VALUES (?)" if values else f"SELECT DISTINCT {column} FROM file.{table}"
        db.execute(f"REPLACE INTO emptied_{table} {firsts}", values)
        table = f"added_{table}"
    db.execute(f"DELETE FROM {table} {where}", values)


def _view(table: str, index: str, columns: list[str], key: list[str]) -> str:
    def same(row: str, other: str, names: list[str]) -> str:
        return " AND ".join(f"{row}.{name} IS {other}.{name}" for name in names)

    def of(row: str, names: list[str]) -> str:
        return ", ".join(f"{row}.{name}" for name in names)

    def stands(row: str) -> str:
        gone = f"SELECT 1 FROM gone_{table} AS gone WHERE {same('gone', row, key)}"
        return f"{row}.{key[0]} NOT IN emptied_{table} AND NOT EXISTS ({gone})"

    def hide(row: str) -> str:
        return f"INSERT INTO gone_{table} SELECT {of(row, key)} WHERE {stands(row)};"

    standing = f"FROM file.{table} AS kept WHERE {stands('kept')}"
    # Whoever reads the last column gets it only if both of the file's copies of the row agree.
    is_sound = " AND ".join(
        f"""EXISTS (SELECT 1 FROM file.{table} AS twin INDEXED BY {copy}
            WHERE {same("twin", "kept", columns)})"""
        for copy in (f"sqlite_autoindex_{table}_1", index)
    )
    *plain, last = columns
    delete = f"{hide('old')} DELETE FROM added_{table} WHERE {same(f'added_{table}', 'old', key)};"
    # The file's row with the same key is fetched first, so that the new one conflicts with it.
    insert = f"""INSERT INTO added_{table} SELECT * {standing} AND {same("kept", "new", key)};
        {hide("new")} INSERT INTO added_{table} VALUES ({of("new", columns)});"""
    return f"""
        CREATE TABLE emptied_{table} ({key[0]} INTEGER PRIMARY KEY);
        CREATE TABLE gone_{table} ({" INT, ".join(key)} INT, PRIMARY KEY ({", ".join(key)}))
            WITHOUT ROWID;
        CREATE TEMP VIEW {table} ({", ".join(columns)}) AS
            SELECT {of("kept", plain)}, CAST(iif({is_sound}, {last}, damaged()) AS TEXT) {standing}
            UNION ALL SELECT * FROM added_{table};
        CREATE TEMP TRIGGER insert_{table} INSTEAD OF INSERT ON {table} BEGIN {insert} END;
        CREATE TEMP TRIGGER delete_{table} INSTEAD OF DELETE ON {table} BEGIN {delete} END;
        CREATE TEMP TRIGGER update_{table} INSTEAD OF UPDATE ON {table} BEGIN {delete} {insert} END;
    """
