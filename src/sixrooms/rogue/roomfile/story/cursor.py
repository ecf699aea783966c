"""Reading a line of a story from left to right."""

import re

from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.texts import CLOSED_TEXT, QUOTES, loss_in, plain_text
from sixrooms.rogue.roomfile.tokens import Token, token_at

_ESCAPED = re.compile(rf"\\[{QUOTES}]")
_MASK = "\\\0"  # As long as an escaped quote, and with no quote in it.
_TEXT = re.compile(rf"({CLOSED_TEXT}) (?![^\s,;:\#]) | [{QUOTES}] .*", re.VERBOSE | re.DOTALL)
_SPACE = re.compile(r"[\s,\ufeff]*")
_WORD = re.compile(rf"[^\s,;:#{QUOTES}]+")
_TO_SEMICOLON = re.compile(rf"(?:[{QUOTES}][^{QUOTES}]*+[{QUOTES}]|[^;#])*+")
_QUOTED_OR_NOT = re.compile(rf"(?:[{QUOTES}][^{QUOTES}]*+[{QUOTES}]|[^\s,;#])*+")


class Cursor:
    """Whatever takes something gives None, and stays, if that is not next."""

    def __init__(self, line: str, number: int, warnings: Warnings) -> None:
        self.line, self.number, self.warnings = line, number, warnings
        self._masked = _ESCAPED.sub(lambda _: _MASK, line)
        self._at = 0

    @property
    def next_char(self) -> str:
        """Empty at the end, or at a comment."""
        self._at = _end_of(_SPACE, self._masked, self._at)
        return self._masked[self._at : self._at + 1].strip("#")

    @property
    def next_word(self) -> str:
        """In small letters. It is not taken."""
        match = _WORD.match(self._masked, self._at) if self.next_char else None
        return match[0].lower() if match else ""

    @property
    def comment(self) -> str:
        return "" if self.next_char else self.line[self._at :]

    def take(self, pattern: re.Pattern[str]) -> Token | None:
        match = pattern.match(self._masked, self._at) if self.next_char else None
        return self._token(match.end()) if match and match[0] else None

    def mark(self, char: str) -> bool:
        is_next = self.next_char == char
        self._at += is_next
        return is_next

    def keyword(self, *words: str) -> Token | None:
        return self.word() if self.next_word in words else None

    def word(self) -> Token | None:
        return self.take(_WORD)

    def text(self) -> tuple[Token, str] | None:
        """In quotes. It gives what is between them too."""
        if not (match := _TEXT.match(self._masked, self._at) if self.next_char else None):
            return None
        token = self._token(match.end())
        written = _ESCAPED.sub('"', token.word[1 : -1 if match[1] else None])
        if not match[1]:
            text = f"has a quote at column {token.column} that is never closed"
            self.warn(token, f"{text}; the text runs to the end of the line")
        if loss := loss_in(written):
            self.warn(token, loss)
        return token, plain_text(written)

    def phrase(self, *stops: str) -> tuple[Token, str] | None:
        """A text, or else the words up to a mark or one of the `stops`."""
        if text := self.text():
            return text
        start = end = self._at
        while self.next_word not in ("", *stops) and self.word():
            end = self._at
        words = self.line[start:end]
        return (Token(words, self.number, start + 1, None), plain_text(words)) if words else None

    def placed_word(self) -> Token | None:
        token = token_at(self.line, self.number, self._at) if self.next_char else None
        if token and token.meaning:
            self._at += len(token.word)
            return token
        return None

    def unspaced(self) -> Token | None:
        return self.take(_QUOTED_OR_NOT)

    def to_semicolon(self) -> Token | None:
        token = self.take(_TO_SEMICOLON)
        return token and token._replace(word=token.word.rstrip())

    def warn(self, token: Token, text: str) -> None:
        self.warnings.add(token, text, urgent=True)

    def _token(self, end: int) -> Token:
        start, self._at = self._at, end
        return Token(self.line[start:end], self.number, start + 1, None)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def in_quotes(text: str) -> str:
    """As `Cursor.text` reads it back."""
    return '"' + text.replace('"', '\\"') + " " * text.endswith("\\") + '"'
