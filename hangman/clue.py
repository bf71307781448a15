"""All that a Guesser may know about a word."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache

from hangman.word import GAPS, Word

BLANK = "_"
MAX_MISSES = 6


@dataclass(frozen=True, slots=True)
class Clue:
    pattern: str
    """One character a slot: a found letter, a gap, or BLANK."""
    misses: str = ""
    """The letters that missed, in the order called."""

    @classmethod
    def hiding(cls, slots: str) -> "Clue":
        return cls("".join(slot if slot in GAPS else BLANK for slot in slots))

    @property
    def hits(self) -> frozenset[str]:
        return frozenset(self.pattern).difference(BLANK, GAPS)

    @property
    def called(self) -> frozenset[str]:
        return self.hits.union(self.misses)

    @property
    def misses_left(self) -> int:
        return MAX_MISSES - len(self.misses)

    @property
    def is_solved(self) -> bool:
        return BLANK not in self.pattern

    @property
    def is_lost(self) -> bool:
        return self.misses_left <= 0

    def fits(self, slots: str) -> bool:
        """Whether a word agrees with every answer. A hit rules its letter out of other slots."""
        return _shape(self.pattern, self.misses).fullmatch(slots) is not None

    def answered(self, letter: str, positions: Collection[int]) -> "Clue":
        """Return the clue once the letter is known to be in just these slots."""
        if not positions:
            return Clue(self.pattern, self.misses + letter)
        pattern = "".join(letter if i in positions else s for i, s in enumerate(self.pattern))
        return Clue(pattern, self.misses)


def fitting_words(clue: Clue, words: Iterable[Word]) -> list[Word]:
    """As `Clue.fits`, for the thousands that a Sneaky Setter tries between a tap and its frame."""
    fits = _shape(clue.pattern, clue.misses).fullmatch
    return [word for word in words if fits(word.slots)]


@lru_cache(maxsize=64)
def _shape(pattern: str, misses: str) -> re.Pattern[str]:
    uncalled = f"[^{re.escape(pattern + misses + GAPS)}]"
    return re.compile("".join(uncalled if slot == BLANK else re.escape(slot) for slot in pattern))


def positions_of(letter: str, slots: str) -> tuple[int, ...]:
    return tuple(i for i, slot in enumerate(slots) if slot == letter)
