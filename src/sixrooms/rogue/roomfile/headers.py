"""The lines that are no rooms: `title:`, `gear:`, `level:` and the like."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from sixrooms.chance import MAX_SEED
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Story
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.texts import QUOTES, loss_in, plain_text
from sixrooms.rogue.roomfile.tokens import Token

HEADER_WORDS = ("title", "by", "intro", "ending", "goal", "gear", "rules", "seed", "band", "level")
RULE_WORDS = ("combat", "hallways", "auto-stairs", "m-is-monster", "delve", "close-up", "pool")

_LISTS = ("gear", "rules", "seed", "band")
_OUTSIDE_QUOTES = rf"(?:[{QUOTES}][^{QUOTES}]*+[{QUOTES}]|[^{{}}])++"
_HEADER = re.compile(rf"[\s\ufeff]*({'|'.join(HEADER_WORDS)})\s*:(.*)", re.ASCII | re.I | re.DOTALL)
_QUOTED = r'\s*(?:"([^"]*)"|[“„]([^”]*)”)\s*(#.*)?'


class Header(NamedTuple):
    word: str
    text: str
    token: Token

    def entries(self, separators: str) -> list[str]:
        entries = re.findall(_OUTSIDE_QUOTES.format(separators), self.text)
        return [entry.strip() for entry in entries if entry.strip()]


def header_of(line: str, number: int) -> Header | None:
    if not (match := _HEADER.match(line)):
        return None
    word, rest = match[1].lower(), match[2]
    if quoted := re.fullmatch(_QUOTED, rest, re.DOTALL):
        text = quoted[1] or quoted[2] or ""
    elif word in _LISTS:
        text = next(iter(re.findall("^" + _OUTSIDE_QUOTES.format("#"), rest)), "")
    else:  # In a sentence, "#1" starts no comment.
        text = re.split(r"\s#(?!\S)", rest, maxsplit=1)[0]
    slips = tuple(filter(None, [loss_in(text.replace("\ufeff", ""))]))
    token = Token(line[match.start(1) :].rstrip(), number, match.start(1) + 1, None, slips=slips)
    return Header(word, plain_text(text), token)


def declared_rules(lines: Iterable[str]) -> tuple[str, ...]:
    """They decide how the rest of the file is read."""
    headers = (header_of(line, 0) for line in lines)
    words = {
        _rule(each) for it in headers if it and it.word == "rules" for each in it.entries(" ,;")
    }
    return tuple(word for word in RULE_WORDS if word in words)


def story_from(
    headers: list[Header], rules: tuple[str, ...], meanings: Meanings, warnings: Warnings
) -> Story:
    """Several lines with one word are joined."""
    texts: dict[str, list[str]] = defaultdict(list)
    gear: list[Thing] | None = None
    seed: int | None = None
    for header in headers:
        texts[header.word].append(header.text)
        for slip in header.token.slips:
            warnings.add_loss(header.token, slip)
        if header.word == "gear":
            gear = [*(gear or ()), *_gear(header, meanings, warnings)]
        if header.word == "seed":
            seed = _seed(header, seed, warnings)
        for word in header.entries(" ,;") if header.word == "rules" else ():
            if _rule(word) not in RULE_WORDS:
                text = f"has a rule that is not one of {', '.join(RULE_WORDS)}; it is skipped"
                warnings.add(header.token, text, urgent=True)
    bands = (tuple(_band(it, meanings, warnings)) for it in headers if it.word == "band")
    title, by, intro, ending, goal = (" ".join(filter(None, texts[it])) for it in HEADER_WORDS[:5])
    return Story(
        title, by, intro, ending, None if gear is None else tuple(gear), rules, goal, seed
    )._replace(bands=tuple(filter(None, bands)))


def _gear(header: Header, meanings: Meanings, warnings: Warnings) -> Iterator[Thing]:
    for entry in header.entries(",;"):
        thing = None if entry.lower() in ("none", "nothing") else meanings.item(header.token, entry)
        if thing and thing.kind is Kind.AMULET:
            warnings.add(header.token, "has a prize, which is won and not given; skipped", True)
        elif thing:
            yield thing


def _band(header: Header, meanings: Meanings, warnings: Warnings) -> Iterator[str]:
    for entry in header.entries(" ,;"):
        if monster := meanings.monster(entry):
            yield monster
        else:
            advice = warnings.advice(partial(meanings.advice, Kind.MONSTER, entry))
            warnings.add(header.token, f"names no monster by '{entry[:30]}'; skipped{advice}", True)


def _seed(header: Header, earlier: int | None, warnings: Warnings) -> int | None:
    text = header.text
    if not (text.isdecimal() and len(text) <= len(str(MAX_SEED)) and int(text) <= MAX_SEED):
        warnings.add(header.token, f"is not a whole number from 0 to {MAX_SEED}; skipped", True)
        return earlier
    if earlier is not None:
        warnings.add(header.token, "is not the file's only seed; the last one counts", True)
    return int(text)


def _rule(written: str) -> str:
    return written.lower().replace("_", "-").removeprefix("--")
