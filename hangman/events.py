"""What a move brought about, for whatever follows the play: sound, speech, history, a deck."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answered:
    """A call hit or missed, and the round goes on."""

    is_hit: bool
    misses_left: int


@dataclass(frozen=True)
class RoundDecided:
    is_cause_for_cheer: bool
    """Whether a person guessed the word, or the computer failed to."""


@dataclass(frozen=True)
class WordShown:
    """The word is no longer a secret."""

    slots: str
    was_missed: bool = False
    """Whether a person failed to guess it."""
    spelling: str = ""
    """Its true spelling, if that is known."""


@dataclass(frozen=True)
class Spelled:
    """A pupil's try has been checked."""

    is_right: bool
    is_first_try: bool


@dataclass(frozen=True)
class MatchDecided:
    winner: int | None
    is_cause_for_cheer: bool
    """Whether a person won."""


@dataclass(frozen=True)
class GameOver:
    """It counts as a game played."""


Event = Answered | RoundDecided | WordShown | Spelled | MatchDecided | GameOver
