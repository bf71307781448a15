"""Importing and editing a list."""

import os
from pathlib import Path

from tests.support import playing
from tests.support.playing import go_home
from tests.support.tour import LONG_CLUE

_FILE = f"""Word,Clue
river,Water that flows to the sea
crêpe,A thin pancake
ice cream,Cold and sweet
ox,A strong farm animal
misunderstanding,A muddle
r2d2,A robot
bridge,"{LONG_CLUE}"
valley,Low land between hills
"""


def _lists(kiosk):
    stick = Path(os.environ["HANGMAN_KIOSK_MEDIA"], "STICK")
    stick.mkdir(exist_ok=True)
    (stick / "Week 5.csv").write_text(_FILE, encoding="utf-8")
    (stick / "Letter home.pdf").write_bytes(b"%PDF-1.4\n")
    kiosk.tap("settings")
    yield "settings"
    kiosk.tap("lists")
    yield "lists-empty"
    kiosk.tap("stick")
    kiosk.wait(0)
    yield "files"
    kiosk.tap_label("Letter home")
    yield "reading"
    playing.finish_reading(kiosk)
    yield "refusal"
    kiosk.tap("ok")
    kiosk.tap_label("Week 5")
    playing.finish_reading(kiosk)
    yield "preview"
    kiosk.tap("words", "word:VALLEY")
    yield "preview-words"
    kiosk.tap("skipped")
    yield "skipped"
    kiosk.tap("back", "store", "pin")
    yield "list"
    kiosk.tap("word:BRIDGE")
    yield "word"
    kiosk.tap("edit", "field-1", "layer")
    yield "edit-word"
    kiosk.tap("back", "add", "layer", "layer")
    yield "add-word"
    kiosk.tap("back", "delete")
    yield "delete-list"
    kiosk.tap("no", "back")
    yield "lists"
    go_home(kiosk)
    yield "home-pinned"


PARTS = (_lists,)
