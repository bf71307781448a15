import sqlite3
from contextlib import closing
from random import Random

import pytest

from kiosk.store import Store, inspect
from kiosk.store.files import locked
from kiosk.store.schema import BACKUP, DATABASE
from tests.support.damage import contents


def on_disk(folder):
    return b"".join(contents(folder).values())


def test_first_use_makes_the_folder_and_has_nothing_to_report(folder, reopen):
    assert inspect(folder) is None
    store = reopen()
    assert store.flush(10)
    assert (store.notice, store.is_failing, store.is_saved) == (None, False, True)
    assert store.get("settings", "pin", "none") == "none"
    assert (store.all("settings"), store.is_new) == ({}, True)
    assert inspect(folder) is None
    assert not reopen().is_new


@pytest.mark.parametrize("value", [None, False, 0, 1.5, "", "crêpe \udc80\0", [], {"a": [1, None]}])
def test_any_json_value_survives_a_restart(reopen, value):
    reopen().put("area", "key", value)
    found = reopen().get("area", "key", "absent")
    assert (found, type(found)) == (value, type(value))


def test_any_text_is_a_key(reopen):
    keys = ["", "007", "7", "a\0b", "a\0c", "'; DROP TABLE items; --", "é", "k" * 9000]
    store = reopen()
    for key in keys:
        store.put("area", key, key)
    store = reopen()
    assert store.notice is None
    assert list(store.all("area").items()) == [(key, key) for key in keys]
    store.delete("area", *keys)
    assert reopen().all("area") == {}


def test_a_value_reads_the_same_before_and_after_a_restart(reopen):
    store = reopen()
    store.put("area", "key", {1: (2, 3)})
    assert store.get("area", "key") == reopen().get("area", "key") == {"1": [2, 3]}


@pytest.mark.parametrize(("key", "value"), [("key", {1, 2}), ("\udce9", "value")])
def test_what_cannot_be_stored_is_refused_at_once_and_changes_nothing(reopen, key, value):
    store = reopen()
    store.put("area", "key", "old")
    with pytest.raises((TypeError, UnicodeError)):
        store.put("area", key, value)
    assert store.flush(10)
    assert store.all("area") == {"key": "old"}


def test_random_changes_match_a_plain_dictionary(reopen):
    rng, model, store = Random(1), {"a": {}, "play": {}}, reopen()
    for step in range(600):
        area, key, roll = rng.choice(list(model)), rng.choice("uvwxyz"), rng.random()
        if roll < 0.7:
            model[area][key] = [step] * rng.choice((0, 1, 3000))
            store.put(area, key, model[area][key])
        elif roll < 0.93:
            model[area].pop(key, None)
            store.delete(area, key)
        elif roll < 0.97:
            model[area].clear()
            store.delete(area, *store.all(area))
        else:
            store = reopen()
        assert list(store.all(area).items()) == list(model[area].items())


def test_the_file_is_as_documented(folder, reopen):
    store = reopen()
    store.put("settings", "pin", [1, "é"])
    store.close()
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        assert connection.execute("PRAGMA user_version").fetchall() == [(3,)]
        assert connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
        rows = connection.execute("SELECT area, key, value FROM items").fetchall()
    assert rows == [("settings", "pin", '[1,"\\u00e9"]')]


def test_memory_answers_while_the_disk_is_held_up(stocked, reopen):
    store = reopen()
    assert store.flush(10)
    with locked(stocked):
        store.put("settings", "pin", "9999")
        store.delete("history", "games")
        store.back_up()
        assert not store.flush(0.05)
        assert (store.get("settings", "pin"), store.all("history")) == ("9999", {})
        assert (store.is_saved, store.poll()) == (False, False)
    assert store.flush(10)
    assert store.is_saved


def test_changes_are_saved_without_being_flushed(folder, reopen, eventually):
    store = reopen()
    store.put("play", "game", 1)
    eventually(lambda: store.is_saved)
    assert Store(folder, read_only=True).all("play") == {"game": 1}


def test_a_closed_store_admits_that_it_saves_no_more(reopen):
    store = reopen()
    store.close()
    assert store.flush(10)
    store.put("area", "key", 1)
    assert not store.flush(10)


def test_the_backup_has_the_latest_changes_and_nothing_of_the_game(stocked, reopen, backed_up):
    store = reopen()
    store.put("settings", "pin", "9999")
    store.back_up()
    store.close()
    assert (backed_up("settings"), backed_up("history")) == ({"pin": "9999"}, {"games": 7})
    assert b"JAZZY" not in (stocked / BACKUP).read_bytes()


@pytest.mark.parametrize("erased", ["history", "play"])
def test_erased_values_leave_every_file(folder, reopen, erased):
    rng, store = Random(2), reopen()
    # Rows of many sizes, often rewritten, make SQLite move them from page to page.
    for step in range(2000):
        area, text = rng.choice(((erased, "ERASED"), ("settings", "kept")))
        store.put(area, f"{text}{rng.randrange(400)}", text * rng.choice((1, 2, 5, 20, 60, 200)))
        if step % 25 == 0:
            store.flush(10)
    store.back_up()
    assert store.flush(10)
    assert b"ERASED" in on_disk(folder)
    store.delete(erased, *store.all(erased))
    if erased != "play":
        store.wipe()
    assert store.flush(10)
    if erased == "play":
        store.close()  # Brings forward the wipe, which for this area may wait some minutes.
    assert b"ERASED" not in on_disk(folder)
    assert b"kept" in on_disk(folder)


@pytest.mark.parametrize("is_discarded", [True, False], ids=["discarded", "replaced"])
def test_an_old_games_names_leave_every_file(folder, reopen, eventually, monkeypatch, is_discarded):
    if not is_discarded:
        monkeypatch.setattr("kiosk.store.store._TIDY_SECONDS", 0.5)
    store = reopen()
    assert store.flush(10)
    store.put("play", "game", ["Forgotten name"])
    assert store.flush(10)
    assert b"Forgotten" in on_disk(folder)
    store.delete("play", "game") if is_discarded else store.put("play", "game", [])
    eventually(lambda: b"Forgotten" not in on_disk(folder))


def test_a_sitting_that_ends_with_no_game_leaves_every_file_at_once(folder, reopen):
    store = reopen()
    store.put("play", "sitting", ["Forgotten name"])
    assert store.flush(10)
    assert b"Forgotten" in on_disk(folder)
    store.delete("play", "sitting")
    assert store.flush(10)
    assert b"Forgotten" not in on_disk(folder)


def test_a_wipe_that_a_power_cut_forestalls_is_done_by_the_next_run(stocked, spawn, reopen):
    child = spawn().open()
    child("store._chores.update({store._backup: lambda: None})")
    assert child("store.delete('lists', 'week 1') or store.wipe() or store.flush(10)")
    child.kill()
    store = reopen()
    assert store.rows("SELECT * FROM owed") == [("wipe",)]
    assert reopen().rows("SELECT * FROM owed") == []
    assert b"WORD1" not in on_disk(stocked)


def test_any_change_reaches_the_backup_in_time(stocked, reopen, backed_up, monkeypatch):
    monkeypatch.setattr("kiosk.store.store._BACKUP_SECONDS", 0)
    store = reopen()
    store.put("history", "games", 8)
    # One turn saves the change. The next checks the whole file, and only then backs it up.
    assert store.flush(10) and store.flush(10)
    assert backed_up("history") == {"games": 8}


def test_a_block_that_raises_changes_nothing_but_the_block_around_it_stands(stocked, reopen):
    store = reopen()
    with store.together():
        store.put("settings", "before", 1)
        with pytest.raises(ZeroDivisionError), store.together():
            store.put("settings", "pin", "9999")
            store.delete("play", "game")
            store.change(lambda db: db.execute("INSERT INTO groups (name) VALUES ('Reds')"))
            raise ZeroDivisionError
    for _ in "in memory", "on the disk":
        assert store.all("settings") == {"pin": "1234", "before": 1}
        assert store.get("play", "game") == {"secret": "JAZZY"}
        assert store.rows("SELECT * FROM groups") == []
        store = reopen()


@pytest.mark.parametrize("has_log", [False, True])
def test_a_read_only_store_touches_no_file(stocked, spawn, has_log):
    child = spawn().open()
    assert child("store.put('play', 'game', 'latest') or store.flush(10)")
    child.kill() if has_log else child("store.close()")

    def marks():
        return contents(stocked), [p.stat().st_mtime_ns for p in (stocked, *stocked.iterdir())]

    before = marks()
    with closing(Store(stocked, read_only=True)) as store:
        assert store.get("play", "game") == "latest"
    assert marks() == before
