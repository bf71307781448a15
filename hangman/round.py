"""The guessing of one word, in any game."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hangman.clue import BLANK, Clue, positions_of
from hangman.errors import Reason, refuse, require
from hangman.events import Answered, Event, RoundDecided, WordShown
from hangman.moves import Answer
from hangman.rules import Rules
from hangman.word import Word


@dataclass(frozen=True)
class Round:
    """With a word it answers each call itself. Without one it waits for its Setter's answers."""

    clue: Clue
    word: Word | None = field(default=None, repr=False)
    last_call: str = ""
    example: Word | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.word and len(self.word.slots) != len(self.clue.pattern):
            raise ValueError("the word and its pattern differ in length")

    @classmethod
    def of_word(cls, word: Word) -> "Round":
        return cls(Clue.hiding(word.slots), word)

    @classmethod
    def of_length(cls, length: int, rules: Rules) -> "Round":
        refuse(rules.length_problem(length))
        return cls(Clue(BLANK * length))

    @property
    def is_decided(self) -> bool:
        return self.clue.is_solved or self.clue.is_lost

    @property
    def is_over(self) -> bool:
        return self.is_decided and self.word is not None

    @property
    def unanswered(self) -> str:
        """The letter that awaits an answer, or an empty string."""
        return "" if self.last_call in self.clue.called else self.last_call

    def call(self, letter: str, rules: Rules) -> "Round":
        require(not self.is_decided and not self.unanswered)
        require(rules.is_letter(letter), Reason.NOT_A_LETTER)
        require(letter not in self.clue.called, Reason.ALREADY_CALLED)
        if self.word is None:
            return replace(self, last_call=letter)
        clue = self.clue.answered(letter, positions_of(letter, self.word.slots))
        return replace(self, clue=clue, last_call=letter)

    def answer(self, answer: Answer) -> "Round":
        require(self.unanswered)
        empty = positions_of(BLANK, self.clue.pattern)
        require(set(answer.positions) <= set(empty), Reason.NOT_AN_EMPTY_SLOT)
        clue = self.clue.answered(self.last_call, answer.positions)
        if answer.example is not None:
            require(clue.fits(answer.example.slots), Reason.CONTRADICTS_ANSWERS)
        return replace(self, clue=clue, example=answer.example)

    def reveal(self, word: Word) -> "Round":
        require(self.word is None)
        require(self.clue.fits(word.slots), Reason.CONTRADICTS_ANSWERS)
        return replace(self, word=word)

    def events_since(self, before: "Round", is_computer_guessing: bool) -> Iterator[Event]:
        clue = self.clue
        if clue != before.clue and not self.is_decided:
            yield Answered(self.last_call in clue.hits, clue.misses_left)
        if self.word and self.is_over and not before.is_over:
            yield RoundDecided(clue.is_solved != is_computer_guessing)
            was_missed = clue.is_lost and not is_computer_guessing
            yield WordShown(self.word.slots, was_missed, self.word.spelling)
