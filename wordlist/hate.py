"""Finds hateful phrases made of innocent words, by the patterns in a language's `hate.txt`.

A line `NAME = words` adds to a set. Any other line is a pattern: sets' NAMES and plain words in
order. `?` after one makes it optional, `^` first means the text's start and `$` last its end.
Gaps count for nothing, so a phrase is caught spaced or run together.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product

from hangman.alphabet import Alphabet
from wordlist.phrases import Span, joined

_START, _END = "^", "$"


@dataclass
class _Step:
    """A place part-way through the patterns, and where each set leads from it."""

    onward: dict[str, "_Step"] = field(default_factory=dict)
    is_complete: bool = False


class HatePatterns:
    def __init__(self, lines: Iterable[str], alphabet: Alphabet) -> None:
        self._sets_of: dict[str, set[str]] = defaultdict(set)
        self._first = _Step()
        names = {_START, _END}
        for line in lines:
            name, equals, members = line.partition(" = ")
            if equals:
                names.add(name)
                for member in alphabet.fold(members).split():
                    self._sets_of[joined(member)].add(name)
                continue
            for part in set(line.replace("?", "").split()) - names:
                if not part.islower():
                    raise ValueError(f"The pattern {line!r} uses {part} before it is defined")
                self._sets_of[joined(alphabet.fold(part))].add(part)
            self._add(line.split())
        self._beginnings = {part for member in self._sets_of for part in accumulate(member)}

    def spans(self, words: Sequence[str]) -> Iterator[Span]:
        letters = "".join(words)
        edges = {at: index for index, at in enumerate(accumulate(map(len, words), initial=0))}
        starts = [(self._first, at) for at in edges]
        if _START in self._first.onward:
            starts.append((self._first.onward[_START], 0))
        for step, start in starts:
            for end in self._ends(step, letters, start):
                if end in edges:
                    yield edges[start], edges[end]

    def _add(self, pattern: list[str]) -> None:
        choices = [(part[:-1], "") if part.endswith("?") else (part,) for part in pattern]
        for parts in product(*choices):
            step = self._first
            for part in filter(None, parts):
                step = step.onward.setdefault(part, _Step())
            step.is_complete = True

    def _ends(self, step: _Step, letters: str, at: int) -> Iterator[int]:
        if step.is_complete or (at == len(letters) and _END in step.onward):
            yield at
        for end in range(at + 1, len(letters) + 1):
            if letters[at:end] not in self._beginnings:
                break
            for name in self._sets_of.get(letters[at:end], ()):
                if name in step.onward:
                    yield from self._ends(step.onward[name], letters, end)
