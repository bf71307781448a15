"""The picture clues. A picture's key is its emoji's code points, which give no word away."""

from collections.abc import Iterator
from pathlib import Path

from wordlist.dealt import versions
from wordlist.files import read_lines

EMOJI = Path(__file__).parent / "emoji"
"""The pictures, which all the languages share."""

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


def file_of(key: str) -> Path:
    return EMOJI / f"{key}.png"


def key_of(emoji: str) -> str:
    return "-".join(f"{ord(point):x}" for point in emoji if point != _AS_EMOJI)


def emoji_of(key: str) -> str:
    return "".join(chr(int(point, 16)) for point in key.split("-"))


def read_pairs(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield each illustrated spelling of a language with its key. It need not have any."""
    table = folder / "illustrations.tsv"
    for line in read_lines(table) if table.exists() else ():
        for version, _ in versions(line):
            spelling, emoji = version.split("\t")
            yield spelling, key_of(emoji)
