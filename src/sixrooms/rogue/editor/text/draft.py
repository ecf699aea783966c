"""A file's bytes as lines, changed only where they are told to change."""

import re
from collections.abc import Sequence
from typing import Self

from sixrooms.rogue.roomfile.tokens import Token, tokenize

_BYTE_ORDER_MARK = "\ufeff"
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")


class Draft:
    """It never changes: each edit gives another. Lines count from 1, as a token's do."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        source = data.decode(errors="surrogateescape")
        self._mark = _BYTE_ORDER_MARK * source.startswith(_BYTE_ORDER_MARK)
        self._source = source.removeprefix(self._mark)
        parts = re.split(r"(\r\n?|\n)", self._source)
        self.lines, self._ends = parts[::2], parts[1::2]

    @property
    def text(self) -> str:
        """For the reader. One character stands for each stray byte, so that columns agree."""
        return _NOT_UTF_8.sub("\ufffd", self._source)

    def line(self, number: int) -> str:
        return self.lines[number - 1]

    def written(self, token: Token) -> str:
        return self.line(token.line)[token.column - 1 :][: len(token.word)]

    def spliced(self, first: int, count: int, lines: Sequence[str]) -> Self:
        """With `count` lines from `first` replaced. New lines end as the file's first does."""
        usual = self._ends[0] if self._ends else "\n"
        start, stop, ends = first - 1, first - 1 + count, [*self._ends, usual]
        new_ends = [*ends[start:stop], *[usual] * len(lines)][: len(lines)]
        texts = [*self.lines[:start], *lines, *self.lines[stop:]]
        ends = [*ends[:start], *new_ends, *ends[stop:]][: len(texts) - 1]
        source = "".join(text + end for text, end in zip(texts, [*ends, ""], strict=False))
        return type(self)((self._mark + source).encode(errors="surrogateescape"))

    def with_line(self, number: int, line: str) -> Self:
        return self.spliced(number, 1, [line])

    def with_word(self, token: Token, word: str) -> Self:
        line, start = self.line(token.line), token.column - 1
        return self.with_line(token.line, line[:start] + word + line[start + len(token.word) :])

    def without(self, *tokens: Token) -> Self:
        lines = self.lines[:]
        for token in sorted(set(tokens), key=lambda token: -token.column):
            lines[token.line - 1] = line_without(lines[token.line - 1], token)
        return self.spliced(1, len(lines), lines)

    def with_more(self, number: int, *words: str) -> Self:
        """The words go after the last sound one, where no comment or open quote swallows them."""
        line = self.line(number)
        last = [each for each in tokenize(line, number) if each.meaning and not each.open_quote][-1]
        end = last.column - 1 + len(last.word)
        return self.with_line(number, " ".join([line[:end], *words]) + line[end:])


def line_without(line: str, token: Token) -> str:
    """The space before a word goes with it."""
    start = token.column - 1
    return line[:start].rstrip(" \t,;") + line[start + len(token.word) :]
