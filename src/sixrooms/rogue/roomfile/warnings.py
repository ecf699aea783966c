"""What was wrong in a file, and what was done about it."""

from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.rogue.roomfile.tokens import Token

_LONGEST_QUOTE = 40


class LevelWarning(NamedTuple):
    token: Token
    text: str
    urgent: bool = False  # Something was skipped, or may have been misread.

    def located_in(self, file_name: str) -> str:
        return _locate(file_name, self.token, self.text)


class BadLine(Refusal):
    def __init__(self, file_name: str, line: str, token: Token, text: str) -> None:
        super().__init__(_locate(file_name, token, text))
        self.line = line
        self.token = token


def _locate(file_name: str, token: Token, text: str) -> str:
    word = token.word if len(token.word) <= _LONGEST_QUOTE else token.word[:_LONGEST_QUOTE] + "..."
    return f"{file_name}:{token.line}:{token.column}: '{word}' {text}"
