"""From cues and designs back to their lines."""

import re

from sixrooms.rogue.level.cues import Choice, Condition, Cue, Deed, Verb, When
from sixrooms.rogue.level.designs import Design, Parts
from sixrooms.rogue.roomfile.room_line import written_area, written_cell
from sixrooms.rogue.roomfile.story.cursor import in_quotes
from sixrooms.rogue.roomfile.story.monsters import DROPS, LIKE
from sixrooms.rogue.roomfile.words import patch_word, placeless_word, thing_word

_KEYWORDS = ("if", "and", "not", "has")


def cue_line(cue: Cue) -> str:
    subject = _subject(cue.subject, is_name=cue.when in (When.OPEN, When.CLOSE))
    head = " ".join(filter(None, ["on", cue.when, written_area(cue.area) if cue.area else subject]))
    conditions = " and ".join(map(_condition, cue.conditions))
    return f"{head}{conditions and ' if '}{conditions}: {'; '.join(map(_deed, cue.deeds))}"


def design_lines(design: Design) -> list[str]:
    name = (
        in_quotes(design.name) if re.search("[-_]", design.name) else design.name.replace(" ", "-")
    )
    like = ((LIKE, design.like),) * bool(design.like)
    drops = [f"{DROPS}:{placeless_word(design.drops)}"] if design.drops else []
    return [
        " ".join(["monster:", name, design.letter, *_parts(like + design.parts), *drops]),
        *(" ".join(["  attack:", *_parts(attack)]) for attack in design.attacks),
    ]


def _parts(parts: Parts) -> list[str]:
    return [
        ":".join(it if re.fullmatch(r"[-\w]+", it) else in_quotes(it) for it in part)
        for part in parts
    ]


def _subject(subject: str, is_name: bool) -> str:
    is_bare = is_name and subject not in _KEYWORDS and "\\" not in subject
    return subject if is_bare or not subject else in_quotes(subject)


def _condition(condition: Condition) -> str:
    subject = _subject(condition.subject, is_name=not condition.is_carried)
    return "not " * condition.is_denied + "has " * condition.is_carried + subject


def _deed(deed: Deed) -> str:
    if deed.patch:
        return patch_word(deed.patch)
    if deed.cell:
        return f"h{written_cell(deed.cell)}"
    if deed.thing:
        is_given = deed.verb is Verb.GIVE
        return f"give {placeless_word(deed.thing)}" if is_given else thing_word(deed.thing, True)
    subject = _subject(deed.text, is_name=deed.verb in (Verb.OPEN, Verb.CLOSE))
    text = in_quotes(deed.text) if deed.verb is Verb.ASK else subject
    return " ".join(filter(None, [deed.verb, text, *map(_choice, deed.choices)]))


def _choice(choice: Choice) -> str:
    return in_quotes(choice.words) + (choice.name and f":{_subject(choice.name, is_name=True)}")
