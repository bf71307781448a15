"""Words and tries, which stay on the disk."""

import shutil
import sqlite3
from contextlib import closing, suppress
from operator import methodcaller
from random import Random

import pytest

from kiosk.store import Notice, Store, delete_rows, inspect
from kiosk.store.files import locked
from kiosk.store.schema import BACKUP, DATABASE, migrated
from tests.support import damage
from tests.support.damage import contents

TRIES = "SELECT * FROM tries ORDER BY sheet, pupil"
WORDS = "SELECT * FROM words ORDER BY list, position"
STOCK = [(1, at, f"W{at}", f"W{at}", f"w{at}", f"The clue for word {at}.") for at in range(3000)]


def run(store, statement, *parameters):
    store.change(methodcaller("execute", statement, parameters))


def held(store):
    """The bytes of the database in memory."""
    return store.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][
        0
    ]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("big")
    with closing(Store(folder)) as store:
        store.change(lambda db: db.executemany("INSERT INTO words VALUES (?,?,?,?,?,?)", STOCK))
        run(store, "INSERT INTO tries VALUES (1, 1, '-becuase')")
        run(store, "INSERT INTO pupils (id, name) VALUES (1, 'Tracey')")
    return folder


@pytest.fixture
def big(template, folder):
    """A closed folder that is too big to be checked whole as it opens."""
    return shutil.copytree(template, folder)


def flip(folder, text, copy=0):
    path = folder / DATABASE
    find = path.read_bytes().rindex if copy else path.read_bytes().index
    damage.flip_bit(path, find(text) + 2)


def test_words_are_held_only_until_they_are_saved(big, reopen, tmp_path):
    store = reopen()
    assert store.rows(WORDS) == STOCK
    with closing(Store(tmp_path / "new")) as new:
        assert new.flush(10)
        assert (before := held(store)) == held(new)
    with locked(big):
        run(store, "INSERT INTO words SELECT 2, position, letters, 1, 2, meaning FROM words")
        assert held(store) > 2 * before
    assert store.flush(10)
    assert (held(store), len(store.rows(WORDS))) == (before, 2 * len(STOCK))


def test_random_statements_act_as_on_a_plain_table(reopen):
    rng, model, store = Random(1), migrated(), reopen()
    statements = [
        "INSERT INTO tries VALUES (:sheet, :pupil, :cells)",
        "INSERT OR IGNORE INTO tries VALUES (:sheet, :pupil, :cells)",
        *["REPLACE INTO tries VALUES (:sheet, :pupil, :cells)"] * 4,
        "UPDATE tries SET cells = :cells WHERE pupil = :pupil",
        "UPDATE tries SET sheet = :sheet WHERE pupil = :pupil",
        "DELETE FROM tries WHERE pupil = :pupil",
    ]
    for step in range(600):
        values = {"sheet": rng.randrange(3), "pupil": rng.randrange(4), "cells": str(step)}
        change = methodcaller("execute", rng.choice(statements), values)
        if step % 17 == 0:
            first = rng.choice((0, 1, 2, None))
            change = lambda db, first=first: delete_rows(db, "tries", first)  # noqa: E731
        for apply in change, store.change:
            with suppress(sqlite3.IntegrityError):
                apply(model if apply is change else change)
        assert store.rows(TRIES) == model.execute(TRIES).fetchall()
        if step % 11 == 0:
            assert store.flush(10)
    assert reopen().rows(TRIES) == model.execute(TRIES).fetchall()


def test_a_tap_never_sees_another_processs_words_without_their_list(big, reopen):
    store = reopen()
    assert store.flush(10)
    sizes = "SELECT (SELECT count(*) FROM lists), (SELECT count(*) FROM words WHERE list = 2)"
    # The lock keeps the store's thread from catching up.
    with locked(big), closing(sqlite3.connect(big / DATABASE)) as other:
        run(store, "REPLACE INTO tries VALUES (1, 1, 'unsaved')")
        with store.together():
            other.executescript(
                """BEGIN; INSERT INTO lists (id, size) VALUES (2, 1);
                INSERT INTO words VALUES (2, 0, 'A', 'A', 'a', ''); COMMIT"""
            )
            assert store.rows(sizes) == [(0, 0)]
        with store.together():
            other.executescript("BEGIN; DELETE FROM lists; DELETE FROM words; COMMIT")
            assert store.rows(sizes) == [(1, 1)]
        assert (store.poll(), store.rows(TRIES)) == (True, [(1, 1, "unsaved")])


@pytest.mark.parametrize("copy", [0, 1])
@pytest.mark.parametrize("text", [b"clue for word 1234.", b"becuase"])
def test_a_flipped_row_is_never_given_and_the_tap_that_meets_it_stands(big, reopen, text, copy):
    flip(big, text, copy)
    store = reopen()
    assert store.notice is None
    with store.together():
        store.put("play", "game", "kept")
        with pytest.raises(ZeroDivisionError), store.together():
            store.put("play", "game", "undone")
            assert (store.rows(WORDS), store.rows(TRIES)) == (STOCK, [(1, 1, "-becuase")])
            raise ZeroDivisionError
    assert store.flush(10)
    assert (store.notice, inspect(big)) == (Notice.RECOVERED, None)
    assert (big / f"{DATABASE}.damaged-1").exists()
    store = reopen()
    assert (store.get("play", "game"), store.rows(WORDS)) == ("kept", STOCK)


def test_any_flipped_bit_gives_no_wrong_word_and_never_reaches_the_backup(template, folder):
    rng, notices = Random(5), set()
    for _ in range(12):
        path = shutil.copytree(template, folder) / DATABASE
        damage.flip_bit(path, rng.randrange(path.stat().st_size), rng.randrange(8))
        with closing(Store(folder)) as store:
            assert set(store.rows(WORDS)) <= set(STOCK)
        notices.add(store.notice)
        assert (inspect(folder), Store(folder, read_only=True).rows(WORDS)) == (None, STOCK)
        assert (folder / BACKUP).read_bytes() == (template / BACKUP).read_bytes()
        shutil.rmtree(folder)
    assert Notice.RECOVERED in notices


def test_damage_that_no_tap_meets_is_found_before_a_backup_and_undoes_no_erasing(big, reopen):
    flip(big, b"clue for word 1234.")
    store = reopen()
    assert store.flush(10)
    assert store.notice is None
    with store.together():
        run(store, "DELETE FROM pupils")
        store.wipe(set_aside_too=True)
    assert store.flush(10)
    assert (store.notice, store.rows(WORDS)) == (Notice.RECOVERED, STOCK)
    store.close()
    assert b"Tracey" not in b"".join(contents(big).values())


@pytest.mark.parametrize("spoil", [damage.zeroed, damage.remove_database, shutil.rmtree])
def test_words_outlast_damage_while_running(big, spawn, reopen, spoil):
    child = spawn().open()
    assert child("store.put('play', 'game', 'latest') or store.flush(10)")
    with locked(big):
        spoil(big)
        assert child(f"len(store.rows({WORDS!r}))") == len(STOCK)
    assert child("store.flush(10)")
    child.kill()
    store = reopen()
    assert (store.get("play", "game"), store.rows(WORDS)) == ("latest", STOCK)


def test_words_are_read_and_changed_on_a_full_disk_and_saved_once_there_is_room(big, spawn, reopen):
    child = spawn(preexec_fn=damage.fill_disk).open()
    child("store.change(lambda db: db.execute('DELETE FROM words WHERE position > 1'))")
    assert child(f"store.flush(10), len(store.rows({WORDS!r}))") == [False, 2]
    damage.free_disk(child.process.pid)
    assert child("store.flush(10)")
    child.kill()
    assert reopen().rows(WORDS) == STOCK[:2]


@pytest.mark.parametrize("job", ["kiosk.store.recovery", "kiosk.store.disk"])
def test_play_is_saved_in_the_midst_of_a_check_or_a_backup(big, reopen, monkeypatch, job):
    store, saved = reopen(), []

    def call_meanwhile(db, save):
        def tap():
            store.put("play", "game", len(saved))
            save()
            saved.append(store.is_saved)

        db.set_progress_handler(save and tap, 20_000)

    monkeypatch.setattr(f"{job}.call_meanwhile", call_meanwhile)
    store.back_up()
    assert store.flush(10)
    assert set(saved) == {True}
    monkeypatch.undo()
    assert (reopen().get("play", "game"), inspect(big)) == (len(saved) - 1, None)


@pytest.mark.parametrize("set_aside_too", [False, True])
def test_a_wipe_leaves_no_try_in_any_file_while_another_process_has_it_open(
    big, spawn, set_aside_too
):
    for name in f"{DATABASE}.new", f"{BACKUP}.new", f"{DATABASE}.damaged-1-wal":
        shutil.copy(big / DATABASE, big / name)
    damage.flip_bit(big / BACKUP, 3)
    kiosk, phone = spawn().open(), spawn().open()
    assert kiosk("store.rows('SELECT cells FROM tries')") == [["-becuase"]]
    phone("store.change(lambda db: db.execute('DELETE FROM tries'))")
    assert phone(f"store.wipe(set_aside_too={set_aside_too}) or store.flush(10)")
    traced = {name for name, held in contents(big).items() if b"becuase" in held}
    set_aside = {f"{DATABASE}.damaged-1-wal", f"{BACKUP}.damaged-1"}
    assert traced == (set() if set_aside_too else set_aside)
    assert kiosk("store.flush(10), store.rows('SELECT * FROM tries')") == [True, []]
    for name in DATABASE, BACKUP:
        with closing(sqlite3.connect(big / name)) as db:
            assert db.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
            assert db.execute(WORDS).fetchall() == STOCK
