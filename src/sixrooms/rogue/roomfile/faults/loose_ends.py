"""Locks that nothing opens, keys that open nothing, and what events mention and a file lacks."""

from collections.abc import Iterable, Sequence
from functools import partial

from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import (
    Choice,
    Condition,
    Cue,
    Deed,
    Verb,
    When,
    folded,
    gold_in,
    ways_to_call,
)
from sixrooms.rogue.level.designs import Design, inherited
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.room import CLEARED, Plan, Story
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.letters import LOCK_PARTS
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.story.events import Mention
from sixrooms.rogue.roomfile.tokens import Token

_NOT_ITEMS = (Kind.MONSTER, Kind.PERSON, Kind.STAIRS, Kind.TRAP, Kind.BOULDER, Kind.SIGN)


class _Level:
    """What one level has. People, monsters and items are by each folded name, with its spelling."""

    def __init__(self, plan: Plan, story: Story, designs: dict[str, Design], names: Names) -> None:
        cues = [cue for room in plan.rooms for cue in room.cues]
        deeds = [deed for cue in cues for deed in cue.deeds]
        things = [thing for room in plan.rooms for thing in room.all_things]
        kinds = [it.name for it in things if it.kind is Kind.MONSTER and it.name in designs]
        called = {it for kind in kinds for part in designs[kind].parts for it in part[1:]}
        called &= {*names.get(Kind.MONSTER, ())}
        things += [Thing(Kind.MONSTER, things[0].cell, kind) for kind in sorted(called)]
        things += [
            drops for kind in {*kinds, *called} if (it := designs.get(kind)) and (drops := it.drops)
        ]
        things += story.gear or ()
        patches = [it for room in plan.rooms for it in room.patches]
        patches += [deed.patch for deed in deeds if deed.patch]
        doors = [door for room in plan.rooms for door in room.doors]
        self.locks = {it.lock for it in patches} | {it.lock for it in doors}
        self.keys = {it.name for it in things if it.kind is Kind.KEY}
        self.opened = {
            it.name for it in things if it.kind in LOCK_PARTS and it.kind is not Kind.KEY
        }
        self.opened |= {CLEARED, *(it.text for it in deeds if it.verb is Verb.OPEN)}
        self.opened |= {choice.name for deed in deeds for choice in deed.choices}
        self.closed = {it.name for it in things if it.kind is Kind.SWITCH}
        self.closed |= {deed.text for deed in deeds if deed.verb is Verb.CLOSE}
        self.awaited = {cue.subject for cue in cues if cue.when in (When.OPEN, When.CLOSE)}
        self.asked = {it.subject for cue in cues for it in cue.conditions if not it.is_carried}
        self.people = {folded(it.text): it.text for it in things if it.kind is Kind.PERSON}
        self.monsters = _called((it for it in things if it.kind is Kind.MONSTER), names)
        if story.gear is None:  # The hero starts with what the rules give.
            things += [Thing(kind, Cell(0, 0)) for kind in (Kind.WEAPON, Kind.ARMOR, Kind.FOOD)]
        items = (
            it for it in things if it.kind is Kind.KEY or it.kind not in (*_NOT_ITEMS, *LOCK_PARTS)
        )
        self.items = _called(items, names)


class LooseEnds:
    """Keys and open names are kept, so they serve their own level and those below."""

    def __init__(
        self, plans: Sequence[Plan], story: Story, names: Names, warnings: Warnings
    ) -> None:
        designs, self._warnings = inherited(story.monsters), warnings
        self._levels = [_Level(plan, story, designs, names) for plan in plans]
        numbered = [*enumerate(self._levels)]
        self._last_lock = {name: depth for depth, it in numbered for name in it.locks}
        self._last_asked = {name: depth for depth, it in numbered for name in it.asked}
        self._first_key = {name: depth for depth, it in numbered[::-1] for name in it.keys}
        self._first_item = {name: depth for depth, it in numbered[::-1] for name in it.items}
        self._items = {name: spelt for it in self._levels for name, spelt in it.items.items()}
        self._first_opened = {
            name: depth for depth, it in numbered[::-1] for name in self._opened_on(depth)
        }
        self._wanted: set[str] = set()

    def warn_of(self, sources: Sequence[list[RoomLine]], has_spare_keys: bool) -> None:
        """A generator `has_spare_keys` for any gate."""
        mentions = (it for lines in sources for line in lines for it in line.mentions)
        self._wanted = {folded(mention.subject) for mention in mentions}
        for depth, lines in enumerate(sources):
            for line in lines:
                self._warn_of_openers(depth, line)
                self._warn_of_unheard(line)
                if not has_spare_keys:
                    self._warn_of_locks(depth, line)
                for mention in line.mentions:
                    self._warn_of_mention(depth, mention)

    def _opened_on(self, depth: int) -> set[str | None]:
        level = self._levels[depth]
        keyed = {name for name in level.locks if self._first_key.get(name, depth + 1) <= depth}
        return level.opened | keyed

    def _is_heeded(self, depth: int, name: str) -> bool:
        level = self._levels[depth]
        return (
            name in level.locks or name in level.awaited or self._last_asked.get(name, -1) >= depth
        )

    def _warn_of_openers(self, depth: int, line: RoomLine) -> None:
        for token, thing in line.things:
            if thing.letter not in LOCK_PARTS:
                continue
            name = name_of_lock(thing)
            if thing.letter == Kind.KEY:
                is_wanted = not self._wanted.isdisjoint(ways_to_call(Kind.KEY, name, thing.text))
                is_of_use = is_wanted or self._last_lock.get(name, -1) >= depth
            else:
                is_of_use = self._is_heeded(depth, name)
            if not is_of_use:
                self._warnings.add(token, f"opens nothing: no door or gate is named {name}; kept")

    def _warn_of_locks(self, depth: int, line: RoomLine) -> None:
        locks = [(token, door.lock) for token, door in line.doors if door.lock]
        locks += [(token, name_of_lock(it)) for token, it in line.patches if it.letter == "gate"]
        opened = self._opened_on(depth) if locks else set()
        for token, name in locks:
            if name not in opened:
                text = f"never opens: no key, lever or plate is named {name}; kept"
                self._warnings.add(token, text)

    def _warn_of_unheard(self, line: RoomLine) -> None:
        answered: set[str] = set()
        for token, subject, by in line.mentions:
            if isinstance(by, Cue) and by.when is When.TALK and token.line in line.cues:
                if folded(subject) in answered:
                    text = "never gets to this line, since one above it has no condition; kept"
                    self._warnings.add(token, f"{text} (put that one last)")
                if not line.cues[token.line].conditions:
                    answered.add(folded(subject))

    def _warn_of_mention(self, depth: int, mention: Mention) -> None:
        token, subject, by = mention
        level, called = self._levels[depth], folded(subject)
        warn = partial(self._warn, token, subject)
        match by:
            case Cue(When.TALK) | Deed(Verb.REMOVE) if called not in level.people:
                warn("is nobody on this level", level.people.values())
            case Cue(When.KILL) if called not in level.monsters:
                warn("is no monster on this level", level.monsters.values())
            case Cue(When.TAKE) | Deed(Verb.TAKE) | Condition(is_carried=True):
                if self._first_item.get(called, depth + 1) > depth and not gold_in(subject):
                    warn("is nothing that the hero could have by this level", self._items.values())
            case Cue(When.OPEN) if subject not in level.opened and (
                subject not in level.locks or self._first_key.get(subject, depth + 1) > depth
            ):
                warn("is a name that nothing opens on this level", self._opened_on(depth))
            case Cue(When.CLOSE) if subject not in level.closed:
                warn("is a name that nothing closes on this level", level.closed)
            case Condition() if self._first_opened.get(subject, depth + 1) > depth:
                warn("is a name that nothing has opened by this level", self._first_opened)
            case Deed(Verb.OPEN | Verb.CLOSE) if not self._is_heeded(depth, subject):
                warn("is a name that no lock or event heeds", self._heeded_on(depth))
            case Choice() if not self._is_heeded(depth, subject):
                # An answer may do nothing, so only one that is nearly a name is taken for a slip.
                unopened = self._heeded_on(depth) - level.opened
                if self._warnings.advice(partial(suggestion, subject, filter(None, unopened))):
                    warn("is a name that no lock or event heeds", unopened)

    def _heeded_on(self, depth: int) -> set[str]:
        return self._levels[depth].locks | self._levels[depth].awaited | {*self._last_asked}

    def _warn(self, token: Token, subject: str, text: str, known: Iterable[str | None]) -> None:
        others = (it for it in known if it and it != subject)
        advice = self._warnings.advice(partial(suggestion, subject, others))
        self._warnings.add(token, f"{text}; kept{advice}")


def _called(things: Iterable[Thing], names: Names) -> dict[str, str]:
    """One that is left to chance could be any of its kind."""
    called: dict[str, str] = {}
    for kind, name, title in dict.fromkeys((it.kind, it.name, it.text) for it in things):
        for each in [name] if name else names.get(kind) or [""]:
            called |= {way: way for way in ways_to_call(kind, each, title)}
        called |= {folded(title): title} if title else {}
    return called
