"""What can be written in an event or a monster, with this file's own people, things and names."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.rogue.editor.specimens import specimens
from sixrooms.rogue.editor.text.layout import Layout, is_of_a_name
from sixrooms.rogue.level.designs import Takes, Usage
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile.letters import written_name
from sixrooms.rogue.roomfile.story.cursor import in_quotes
from sixrooms.rogue.roomfile.words import placeless_word

# In a phrase's text. None of them can be in a name.
CARET, CELL, AREA = "\0", "\1", "\2"

EVENT_AID = (
    ("Line", "on WHEN [if CONDITION [and CONDITION]]: ACTION; ACTION"),
    ("When", 'enter, step 2,3, talk "Tom", kill "Tom", take "Ring", open NAME, close NAME'),
    ("If", 'NAME (it is open), has "Ring", not NAME, not has "Ring"'),
    ("Do", 'say "text", ask "text" "Yes":NAME "No", open NAME, close NAME, give ITEM,'),
    ("", 'take "Ring", remove "Tom", win "text", lose "text", floor2,3, M2,3:rat'),
)


class Goes(Enum):
    """Where in a line."""

    NEW_LINE = auto()
    CONDITION = auto()
    ACTION = auto()
    PART = auto()


class Phrase(NamedTuple):
    goes: Goes
    text: str
    note: str
    label: str = ""  # If its text does not show what it takes.

    @property
    def name(self) -> str:
        marks = {CARET: "...", CELL: "2,3", AREA: "2,3-4,5"}
        return self.label or self.text.translate(str.maketrans(marks)).strip(" :")


class _Cast:
    """What events on one level can speak of. Each list ends with a blank to fill."""

    def __init__(self, layout: Layout, level: int) -> None:
        here = [it for site in layout.levels[level] for it in site.room.all_things]
        so_far = [
            it
            for sites in layout.levels[: level + 1]
            for site in sites
            for it in site.room.all_things
        ]
        so_far += [
            *(layout.story.gear or ()),
            *(it.drops for it in layout.story.monsters if it.drops),
        ]
        names = [*layout.named, *(it.subject for _, it in layout.mentions if is_of_a_name(it))]
        self.names = [*dict.fromkeys(names), CARET]
        self.people = _quoted(it.text for it in here if it.kind is Kind.PERSON)
        self.monsters = _quoted(it.text or it.name for it in here if it.kind is Kind.MONSTER)
        self.items = _quoted(it.text for it in so_far if it.kind in ITEM_FACES)


def event_phrases(layout: Layout, level: int) -> list[Phrase]:
    cast = _Cast(layout, level)
    return [
        *(Phrase(Goes.NEW_LINE, f"on {text}: ", note) for text, note in _whens(cast)),
        *(Phrase(Goes.ACTION, *each) for each in _actions(cast)),
        *(Phrase(Goes.CONDITION, f"if {text}", note) for text, note in _conditions(cast)),
        *(Phrase(Goes.ACTION, *each) for each in _placings(layout)),
    ]


def monster_phrases(layout: Layout, is_an_attack: bool) -> list[Phrase]:
    lexicon = layout.file.meanings.lexicon
    attack = Phrase(Goes.NEW_LINE, "  attack: line:6 for:2", "A new attack: its shape and harm.")
    if is_an_attack:
        return [*_parts(lexicon.attack_parts), attack]
    return [
        *[attack] * bool(lexicon.attack_parts),
        *_parts(lexicon.parts),
        Phrase(Goes.PART, "drops:", "It leaves that behind, as in drops:key:brass.", "drops:ITEM"),
        *(
            Phrase(Goes.PART, f"like:{written_name(it.thing.kind, it.thing.name or '')}", it.note)
            for it in specimens(layout.story)
            if it.thing.kind is Kind.MONSTER
        ),
    ]


def monster_aid(layout: Layout) -> list[tuple[str, str]]:
    lexicon = layout.file.meanings.lexicon
    attacks = ", ".join(lexicon.attack_parts) or "Only with the Delve's rules, which t turns on."
    return [
        ("monster:", f"NAME LETTER, then: like, drops, {', '.join(lexicon.parts)}"),
        ("attack:", attacks),
    ]


def _whens(cast: _Cast) -> Iterator[tuple[str, str]]:
    yield "enter", "Once, as the hero comes into the room."
    yield f"step {AREA}", "Once, as the hero steps there. You pick the place."
    yield from ((f"talk {it}", "Each time; only the first line that holds.") for it in cast.people)
    yield from ((f"kill {it}", "Once, when that monster dies.") for it in cast.monsters)
    yield from ((f"take {it}", "Once, when the hero picks it up.") for it in cast.items)
    yield from ((f"open {it}", "Each time that name is opened.") for it in cast.names)
    yield from ((f"close {it}", "Each time that name is closed.") for it in cast.names)


def _conditions(cast: _Cast) -> Iterator[tuple[str, str]]:
    for denial, word in (("", "while"), ("not ", "unless")):
        yield from ((f"{denial}{it}", f"Only {word} that name is open.") for it in cast.names)
        yield from ((f"{denial}has {it}", f"Only {word} the hero has it.") for it in cast.items)


def _actions(cast: _Cast) -> Iterator[tuple[str, str]]:
    yield f'say "{CARET}"', "Shows the text. \\n starts a paragraph."
    yield f'ask "{CARET}" "Yes":yes "No"', "The player chooses; an answer opens its name."
    yield from ((f"open {it}", "Opens its locks, and is remembered.") for it in cast.names)
    yield from ((f"close {it}", "Shuts its locks again.") for it in cast.names)
    yield f"give {CARET}", 'An item: potion-of-healing, key:brass, "a keepsake".'
    yield from ((f"take {it}", "Takes it from the hero.") for it in cast.items)
    yield from ((f"remove {it}", "That person leaves.") for it in cast.people)
    yield f'win "{CARET}"', "Ends the game, won."
    yield f'lose "{CARET}"', "Ends the game, lost."


def _placings(layout: Layout) -> Iterator[tuple[str, str]]:
    yield from ((f"{name}{AREA}", f"Paints {name} where you pick.") for name in PAINTS)
    yield f"gate{AREA}:{CARET}", "Puts a gate of that name where you pick."
    yield f"h{CELL}", "Moves the hero to where you pick."
    yield f"s{CELL}", "Puts stairs where you pick."
    yield f"boulder{CELL}", "Puts a boulder where you pick."
    yield f'person{CELL}:"{CARET}"', "Puts a person where you pick."
    yield f"key{CELL}:{CARET}", "Puts a key of that name where you pick."
    for thing, *_ in specimens(layout.story):
        letter, colon, name = placeless_word(thing).partition(":")
        yield f"{letter}{CELL}{colon}{name}", f"Puts that {thing.kind} where you pick."


def _parts(usages: Mapping[str, Usage]) -> Iterator[Phrase]:
    for word, usage in usages.items():
        blanks = [*map(_blank, usage.takes)]
        is_text = bool(usage.takes) and usage.takes[0] in (Takes.PROSE, Takes.WORDS)
        usual = usage.usual if len(usage.usual) == len(blanks) else ()
        values = f':"{CARET}"' if is_text else f":{':'.join(usual)}"
        note = " ".join([usage.note.format(*blanks), *filter(None, map(_choice, usage.takes))])
        note += f" With {' or '.join(usage.needs)}." * (0 < len(usage.needs) < 3)
        yield Phrase(Goes.PART, word + values * bool(blanks), note, ":".join([word, *blanks]))


def _blank(takes: range | tuple[str, ...] | Takes) -> str:
    if isinstance(takes, range):
        return "N"
    return "KIND" if takes is Takes.MONSTER or isinstance(takes, tuple) else "TEXT"


def _choice(takes: range | tuple[str, ...] | Takes) -> str:
    if isinstance(takes, range):
        return f"N is {takes[0]} to {takes[-1]}."
    return f"KIND is one of {', '.join(takes)}." if isinstance(takes, tuple) else ""


def _quoted(names: Iterable[str | None]) -> list[str]:
    return [*map(in_quotes, dict.fromkeys(filter(None, names))), f'"{CARET}"']
