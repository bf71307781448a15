"""Plays at random until it is killed, printing a journal of what it has shown."""

import json
import os
import sys
import time
from pathlib import Path
from random import Random
from zlib import crc32

from kiosk.core.game import GameFlow
from tests.soak.monkey import Monkey
from tests.soak.touches import no_words_service, surroundings_in
from tests.support.driver import Kiosk

_OWNERS_AREAS = "settings", "left-out", "blocked:en"


def note(kiosk):
    store = kiosk.data.store
    owners = [store.all(area) for area in _OWNERS_AREAS]
    owners += [store.rows(f"SELECT * FROM {table} ORDER BY 1, 2") for table in ("lists", "words")]
    games = [flow for flow in kiosk.session.flows if isinstance(flow, GameFlow)]
    entry = {
        "time": time.monotonic(),
        # From the flow and not the store, to show that the game was really taken up again.
        "game": crc32(repr([(game.record.moves, game.KEY) for game in games]).encode()),
        "owners": crc32(json.dumps(owners).encode()),
        "says_saved": any(text.endswith("Saved") for text in kiosk.texts),
        "notice": store.notice and store.notice.name,
    }
    print(json.dumps(entry), flush=True)


def noting(kiosk, method):
    def noted(*args):
        with kiosk.data.store.together():
            result = method(*args)
            note(kiosk)
        return result

    return noted


def main(scratch, seed):
    os.environ.update(surroundings_in(scratch))
    print("opening", flush=True)
    kiosk = Kiosk(scratch / "data", seed=seed)
    note(kiosk)
    # Each change is noted before the store's writer can take it, or a kill in between would
    # leave the disk holding something that the journal never mentions.
    for name in "_do", "tick":
        setattr(kiosk.app, name, noting(kiosk, getattr(kiosk.app, name)))
    monkey = Monkey(kiosk, Random(seed))
    if seed % 3 == 0:
        kiosk.app._do(kiosk.session.go_home)
        kiosk.tap("settings")
    while True:
        monkey.act()


if __name__ == "__main__":
    with no_words_service():
        main(Path(sys.argv[1]), int(sys.argv[2]))
