"""From `monster:` and `attack:` lines to designs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from unicodedata import east_asian_width

from sixrooms.rogue.level.designs import Design, Lexicon, Parts, Takes, Usage
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.story.cursor import Cursor
from sixrooms.rogue.roomfile.tokens import Token

LIKE, DROPS = "like", "drops"

_LONGEST_NAME = 40
_NAME = re.compile(r"(?:[^\s,;:#]{2,}+\s+){1,4}(?=[^\s,;:#](?![^\s,;#]))")  # Up to its letter.
_LETTER = re.compile(r"[^\s,;:#](?![^\s,;#])")
_NOT_IN_WORDS = re.compile(r"[{}\\:;,#\"“”„]")


class MonsterReader:
    """Making one reads only the names and letters, by which the rest of a file knows them."""

    def __init__(self, lines: Sequence[str], numbers: list[list[int]], warnings: Warnings) -> None:
        self._warnings = warnings
        self._heads: dict[str, tuple[Design, list[Cursor]]] = {}
        self._likes: dict[str, Token] = {}
        for own_lines in numbers:
            cursors = [Cursor(lines[number - 1], number, warnings) for number in own_lines]
            keywords = [_keyword(cursor) for cursor in cursors]
            if design := self._head(keywords[0], cursors[0]):
                self._heads[design.name] = design, cursors

    def added_to(self, lexicon: Lexicon) -> Lexicon:
        letters = {name: design.letter for name, (design, _) in self._heads.items()}
        letters |= {name: letter for name, letter in lexicon.letters.items() if name not in letters}
        names = {
            **lexicon.names,
            Kind.MONSTER: tuple(dict.fromkeys((*letters, *lexicon.names[Kind.MONSTER]))),
        }
        return lexicon._replace(names=names, letters=letters) if self._heads else lexicon

    def designs(self, meanings: Meanings, ours: Lexicon) -> dict[int, Design]:
        """By line. Each comes after the one that it is like."""
        waiting = {
            cursors[0].number: self._whole(design, cursors, meanings)
            for design, cursors in self._heads.values()
        }
        done: dict[int, Design] = {}
        while waiting:
            unmade = {design.name for design in waiting.values()}
            ready = [
                line
                for line, (name, _, like, *_) in waiting.items()
                if like not in unmade or (like == name and name in ours.letters)
            ]
            if not ready:
                design = waiting[line := min(waiting)]
                text = "leads round in a circle; skipped"
                self._warnings.add(self._likes[design.name], text, urgent=True)
                waiting[line] = design._replace(like="")
            done |= {line: waiting.pop(line) for line in ready}
        return done

    def _head(self, keyword: Token, cursor: Cursor) -> Design | None:
        if not (written := cursor.text()) and (words := cursor.take(_NAME) or cursor.word()):
            written = words, re.sub("[-_]", " ", words.word)
        name = _words(cursor, *written).lower() if written else ""
        if not (written and name.strip("-_ ")):
            example = "monster: wight W like:wraith hp:8"
            cursor.warn(keyword, f"has no name, as in '{example}'; the line is skipped")
            return None
        if name in self._heads:
            cursor.warn(written[0], "is declared twice; this one counts")
        letter = cursor.take(_LETTER)
        if letter and _is_a_letter(letter.word):
            return Design(name, letter.word)
        initial = next(filter(_is_a_letter, name), "x")
        fault = "is not a letter one column wide" if letter else "has no letter after it"
        cursor.warn(letter or written[0], f"{fault}; the monster is drawn as {initial}")
        return Design(name, initial)

    def _whole(self, design: Design, cursors: list[Cursor], meanings: Meanings) -> Design:
        cursor, lexicon, parts = cursors[0], meanings.lexicon, []
        usages = {**lexicon.parts, LIKE: Usage((Takes.MONSTER,))}
        while word := _next_word(cursor):
            if word.word.lower() == DROPS and cursor.mark(":") and (item := cursor.unspaced()):
                design = design._replace(drops=meanings.item(item, item.word))
            elif part := _part(cursor, word, usages, meanings):
                if part[0] == LIKE:
                    design, self._likes[design.name] = design._replace(like=part[1]), word
                else:
                    parts.append((word, part))
        attacks = (_attack(each, meanings) for each in cursors[1:])
        return design._replace(
            parts=_agreeing(cursor, parts, usages), attacks=tuple(filter(None, attacks))
        )


def _keyword(cursor: Cursor) -> Token:
    word = cursor.word()
    assert word
    cursor.mark(":")
    return word


def _next_word(cursor: Cursor) -> Token | None:
    while cursor.mark(";"):
        pass
    return cursor.word() or cursor.unspaced()


def _attack(cursor: Cursor, meanings: Meanings) -> Parts:
    usages, written = meanings.lexicon.attack_parts, []
    line = Token(cursor.line.strip(), cursor.number, cursor.line.lower().find("attack") + 1, None)
    if not usages:
        cursor.warn(line, "is only for the Delve's monsters; skipped (add 'rules: delve')")
        return ()
    while word := _next_word(cursor):
        if part := _part(cursor, word, usages, meanings):
            written.append((word, part))
    parts = _agreeing(cursor, written, usages)
    shapes = [word for word, usage in usages.items() if usage.group == "shape"]
    if any(part[0] in shapes for part in parts):
        return parts
    cursor.warn(line, f"has no shape, which is one of {', '.join(shapes)}; the line is skipped")
    return ()


def _part(
    cursor: Cursor, word: Token, usages: Mapping[str, Usage], meanings: Meanings
) -> tuple[str, ...] | None:
    name, values = word.word.lower().replace("_", "-"), [*_values(cursor)]
    if (usage := usages.get(name)) is None:
        advice = cursor.warnings.advice(partial(_advice, name, usages, meanings))
        cursor.warn(word, f"is no part of a monster; skipped{advice}")
        return None
    if (lacking := len(usage.takes) - len(values)) > len(usage.usual):
        wanted = _wanted(usage.takes[len(values)])
        cursor.warn(word, f"takes {wanted} after a colon; skipped")
        return None
    for token, _ in values[len(usage.takes) :][:1]:
        cursor.warn(token, f"is more than {name} takes; skipped")
    pairs = zip(values, usage.takes, strict=False)
    read = [_value(cursor, *value, takes, meanings) for value, takes in pairs]
    usual = usage.usual[len(usage.usual) - lacking :] if lacking > 0 else ()
    return (name, *read, *usual) if all(read) else None


def _values(cursor: Cursor) -> Iterator[tuple[Token, str]]:
    while cursor.mark(":"):
        if text := cursor.text():
            yield text
        elif word := cursor.word():
            yield word, word.word


def _value(
    cursor: Cursor,
    token: Token,
    text: str,
    takes: range | tuple[str, ...] | Takes,
    meanings: Meanings,
) -> str:
    advice = ""
    if takes is Takes.MONSTER:
        if monster := meanings.monster(text):
            return monster
        advice = cursor.warnings.advice(partial(meanings.advice, Kind.MONSTER, text))
    elif isinstance(takes, Takes):
        if value := _words(cursor, token, text) if takes is Takes.WORDS else text:
            return value
    elif isinstance(takes, range):
        if text.isdecimal() and len(text) < 10 and int(text) in takes:
            return str(int(text))
    elif text.lower() in takes:
        return text.lower()
    cursor.warn(token, f"is not {_wanted(takes)}; the part is skipped{advice}")
    return ""


def _wanted(takes: range | tuple[str, ...] | Takes) -> str:
    if isinstance(takes, range):
        return f"a number from {takes[0]} to {takes[-1]}"
    if isinstance(takes, tuple):
        return f"one of {', '.join(takes)}"
    return "a monster" if takes is Takes.MONSTER else "a text"


def _agreeing(
    cursor: Cursor, written: list[tuple[Token, tuple[str, ...]]], usages: Mapping[str, Usage]
) -> Parts:
    """Without those that a later part overrules, or that need one that is not there."""
    kept: dict[str, tuple[Token, tuple[str, ...]]] = {}
    for token, part in written:
        if earlier := kept.pop(group := usages[part[0]].group or part[0], None):
            cursor.warn(earlier[0], f"is overruled by the {part[0]} after it; skipped")
        kept[group] = token, part
    words, parts = {part[0] for _, part in kept.values()}, []
    for token, part in kept.values():
        if (needs := usages[part[0]].needs) and words.isdisjoint(needs):
            cursor.warn(token, f"goes only with {' or '.join(needs)}; skipped")
        else:
            parts.append(part)
    return tuple(parts)


def _advice(word: str, usages: Mapping[str, Usage], meanings: Meanings) -> str:
    lexicon = meanings.lexicon
    if word in lexicon.attack_parts:
        return "it goes on an attack: line, below this one"
    if word in (*lexicon.parts, LIKE, DROPS) and word not in usages:
        return "it goes on the monster: line" if LIKE not in usages else "it takes an item"
    return suggestion(word, [*usages, *[DROPS] * (LIKE in usages)]) or meanings.elsewhere(word)


def _words(cursor: Cursor, token: Token, text: str) -> str:
    """They go into the game's sentences, where a brace would be a blank."""
    kept = "".join(filter(str.isprintable, _NOT_IN_WORDS.sub("", text)))
    words = " ".join(kept[:_LONGEST_NAME].split())
    if words != " ".join(text.split()):
        cursor.warn(
            token, f"is not up to {_LONGEST_NAME} characters of plain words; read as {words}"
        )
    return words


def _is_a_letter(char: str) -> bool:
    return char.isalpha() and east_asian_width(char) not in "WF"
