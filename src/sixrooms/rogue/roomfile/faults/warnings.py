"""What was wrong in a file, and what was done about it."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.rogue.roomfile.tokens import Token

_LONGEST_QUOTE = 40
_MOST_ADVICE = 100  # Finding the nearest name is slow.


class LevelWarning(NamedTuple):
    token: Token
    text: str
    urgent: bool = False  # Something was skipped, or may have been misread.
    partial: bool = False  # The word counts, but not all that it says.
    formal: bool = False  # Only the course's limits are passed, and all is played as written.

    def located_in(self, file_name: str) -> str:
        return _locate(file_name, self.token, self.text)


class Warnings:
    """Those of one file, as it is read."""

    def __init__(self) -> None:
        # A legend's word is read for each of its cells, and is warned of once.
        self._found: dict[tuple[int, int, str], LevelWarning] = {}
        self._slips = 0

    def add(self, token: Token, text: str, urgent: bool = False) -> None:
        self._add(LevelWarning(token, text, urgent))

    def add_loss(self, token: Token, text: str) -> None:
        """Part of the word is left out or changed."""
        self._add(LevelWarning(token, text, urgent=True, partial=True))

    def add_slips(self, token: Token) -> None:
        """Those that were found as the word was read."""
        if token.open_quote:
            text = f"has a quote at column {token.open_quote} that is never closed"
            self.add(token, f"{text}; the text runs to the end of the line", urgent=True)
        for slip in token.slips:
            self.add_loss(token, slip)

    def add_formality(self, token: Token, text: str) -> None:
        self._add(LevelWarning(token, text, formal=True))

    def advice(self, find: Callable[[], str]) -> str:
        self._slips += 1
        found = find() if self._slips <= _MOST_ADVICE else ""
        return found and f"; {found}"

    def in_file_order(self) -> list[LevelWarning]:
        return sorted(self._found.values(), key=lambda it: (it.token.line, it.token.column))

    def _add(self, warning: LevelWarning) -> None:
        fault = warning.text.partition("; did you mean")[0]
        self._found.setdefault((warning.token.line, warning.token.column, fault), warning)


class BadLine(Refusal):
    def __init__(self, file_name: str, line: str, token: Token, text: str) -> None:
        super().__init__(_locate(file_name, token, text))
        self.line = line
        self.token = token


def _locate(file_name: str, token: Token, text: str) -> str:
    word = token.word if len(token.word) <= _LONGEST_QUOTE else token.word[:_LONGEST_QUOTE] + "..."
    return f"{file_name}:{token.line}:{token.column}: '{word}' {text}"
