"""A file's bytes as lines, changed only where they are told to change."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Self

from sixrooms.errors import Refusal
from sixrooms.files import decode
from sixrooms.rogue.roomfile.tokens import Token, tokenize

Lines = dict[int, list[str]]  # By number, what takes the place of each.

_UTF_16 = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}
_JOINED_TO_MORE = re.compile(r"[,;]+[^\s,;#]")


class Draft:
    """It never changes: each edit gives another. Lines count from 1, as a token's do."""

    def __init__(self, data: bytes, name: str = "", codec: str = "utf-8") -> None:
        """`codec` is for bytes that are all ASCII, and so do not tell."""
        self.data = data
        source = decode(data, name)
        self.source = source._replace(codec=codec) if data.isascii() else source
        self._mark = next(filter(data.startswith, (BOM_UTF8, *_UTF_16)), b"")
        parts = re.split(r"(\r\n?|\n)", source.text)
        self.lines, self._ends = parts[::2], parts[1::2]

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
        return self._with_text(source)

    def with_line(self, number: int, line: str) -> Self:
        return self.spliced(number, 1, [line])

    def with_lines(self, changed: Lines) -> Self:
        """Each of those lines gives way to any number of others."""
        usual, parts = self._ends[0] if self._ends else "\n", list[str]()
        for number, pair in enumerate(zip(self.lines, [*self._ends, usual], strict=True), 1):
            for line in changed.get(number, pair[:1]):
                parts += line, pair[1]
        return self._with_text("".join(parts[:-1]))

    def with_word(self, token: Token, word: str) -> Self:
        return self.reworded({token: word})

    def without(self, *tokens: Token) -> Self:
        return self.reworded(dict.fromkeys(tokens, ""))

    def reworded(self, words: Mapping[Token, str]) -> Self:
        """A word that goes takes the space before it along."""
        lines: Lines = {}
        for token in sorted(words, key=lambda token: -token.column):
            (line,), start = lines.get(token.line, [self.line(token.line)]), token.column - 1
            before = line[:start] + words[token] if words[token] else line[:start].rstrip(" \t,;")
            lines[token.line] = [before + line[start + len(token.word) :]]
        return self.with_lines(lines)

    def with_more(self, number: int, *words: str) -> Self:
        """The words go as late as they can without joining or splitting another word."""
        line = self.line(number)
        tokens = tokenize(line, number)
        old = [token.word for token in tokens]
        new = [token.word for word in words for token in tokenize(word, number)]
        for place in sorted(range(len(tokens)), key=lambda at: (not tokens[at].meaning, -at)):
            end = tokens[place].column - 1 + len(old[place])
            if not _JOINED_TO_MORE.match(line, end):
                longer = " ".join([line[:end], *words]) + line[end:]
                wanted = [*old[: place + 1], *new, *old[place + 1 :]]
                if [token.word for token in tokenize(longer, number)] == wanted:
                    return self.with_line(number, longer)
        raise Refusal(f"Line {number} has no safe place for a word. Tab goes to what is wrong.")

    def _with_text(self, text: str) -> Self:
        """In the file's own encoding if it would be read back the same, and else in UTF-8."""
        codec = _UTF_16.get(self._mark, self.source.codec)
        with suppress(UnicodeEncodeError):
            draft = type(self)(self._mark + text.encode(codec), codec=codec)
            if draft.source.text == text:
                return draft
        return type(self)(BOM_UTF8 + text.encode() if self._mark else text.encode())
