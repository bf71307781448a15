"""Everything that can happen in a game.

A move carries whatever was looked up or chosen for it, so that a record replays the same
after the word lists or the solver have changed. Each one's name and fields are its stored form.
"""

from dataclasses import dataclass

from hangman.word import Word


@dataclass(frozen=True)
class Append:
    """The Setter or the pupil adds a letter to the draft, or a gap where gaps are allowed."""

    letter: str


@dataclass(frozen=True)
class Erase:
    """The Setter or the pupil removes the draft's last letter."""


@dataclass(frozen=True)
class Clear:
    """The Setter removes the whole draft."""


@dataclass(frozen=True)
class SetHelper:
    """A player gains or gives up a helper, before a word is locked."""

    seat: int
    has_helper: bool


@dataclass(frozen=True)
class Deal:
    """A word replaces the draft, or starts a round of practice."""

    word: Word


@dataclass(frozen=True)
class Lock:
    """The Setter commits to the draft. The word is `Match.draft_word`."""

    word: Word


@dataclass(frozen=True)
class LockLength:
    """The Setter commits to a length alone, and will answer each call."""

    length: int


@dataclass(frozen=True)
class Call:
    letter: str


@dataclass(frozen=True)
class Answer:
    """The Setter says where the called letter goes. Nowhere is a miss."""

    positions: tuple[int, ...] = ()
    example: Word | None = None
    """A word that still fits, so that the round can end even if the word lists change."""


@dataclass(frozen=True)
class Reveal:
    """A Setter who locked only a length shows the word."""

    word: Word


@dataclass(frozen=True)
class Ready:
    seat: int


@dataclass(frozen=True)
class GiveUp:
    """The computer admits defeat."""


@dataclass(frozen=True)
class Confirm:
    """The player has seen how Stump the computer has ended, or a try was marked, and goes on."""


@dataclass(frozen=True)
class ShowMeaning:
    """The solo player asks for the word's meaning."""


@dataclass(frozen=True)
class Cover:
    """The pupil has looked at the word for long enough."""


@dataclass(frozen=True)
class Check:
    """The pupil has spelled the whole word."""


@dataclass(frozen=True)
class StopListening:
    """The pupil goes on by looking and covering, as when the speaker has gone."""


@dataclass(frozen=True)
class Drop:
    """The word in hand leaves the practice, as when the owner has blocked it."""


Move = (
    Append
    | Erase
    | Clear
    | SetHelper
    | Deal
    | Lock
    | LockLength
    | Call
    | Answer
    | Reveal
    | Ready
    | GiveUp
    | Confirm
    | ShowMeaning
    | Cover
    | Check
    | StopListening
    | Drop
)
