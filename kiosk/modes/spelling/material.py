"""The words of one practice, and the letters that get keys for it."""

import unicodedata
from collections.abc import Sequence
from random import Random

from hangman.alphabet import Alphabet
from hangman.word import Word
from kiosk.data import Data
from kiosk.modes import themes
from wordlist.language import Language

LONGEST_LIST, HANDFUL = 200, 10
"""A theme, or a list longer than this, is practised a handful at a time."""
_MOST_ACCENTS = 12
"""As many as fit on the smallest screen."""


def words_of(data: Data, source: str, level: int, rng: Random) -> list[Word]:
    def is_legal(word: Word) -> bool:
        return not data.lexicon.is_blocked(word.spelling)

    pool = themes.pool(data, source, level)
    if level == themes.ANY_LEVEL and len(pool) <= LONGEST_LIST:
        words = list(filter(is_legal, pool))
    else:
        deck = f"spelling:{source}:{level}"
        words = [w for _ in range(HANDFUL) if (w := data.dealer.deal(deck, pool, is_legal, rng))]
    return list(map(data.lexicon.with_clue, words))


def letters_for(language: Language, words: Sequence[Word]) -> Alphabet:
    """The language's usual accents have keys too, or the keys would tell which are needed."""
    alphabet = language.alphabet
    if not language.accents_matter:
        return alphabet
    text = unicodedata.normalize("NFC", "".join(word.spelling for word in words)).lower()
    # Œ is spelled with two keys, as it is in every game.
    accents = [a for a in language.accents if len(alphabet.fold(a)) == len(a.upper()) == 1]
    accents = [a for a in accents if a.upper() not in alphabet and a in text + language.accent_keys]
    kept = sorted(accents, key=lambda accent: accent not in text)[:_MOST_ACCENTS]
    return Alphabet(alphabet + "".join(filter(kept.__contains__, accents)).upper())
