"""Which of a file's events, names and things bear on finishing it. The rest is only told."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Cue, Deed, Verb, When, folded, gold_in, ways_to_call
from sixrooms.rogue.level.ground import GATE, LOCKED_DOOR
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan

_MOST_COUNTED = 9  # Of one thing. An event may give it again and again.


class Luggage(NamedTuple):
    """What the hero has, as far as something asks for it."""

    names: frozenset[str] = frozenset()
    things: frozenset[tuple[str, int]] = frozenset()  # A first of it, a second, and so on.
    gold: int = 0

    def covers(self, other: "Luggage") -> bool:
        return self.names == other.names and self.things >= other.things and self.gold >= other.gold


class Wants(NamedTuple):
    names: frozenset[str] = frozenset()
    things: frozenset[str] = frozenset()  # As `labels_of` gives them.
    gold: int = 0  # More would make no difference.

    def has_use_for(self, kind: Kind, name: str, title: str) -> bool:
        is_money = kind is Kind.GOLD and self.gold > 0
        return is_money or not self.things.isdisjoint(labels_of(kind, name, title))

    def luggage_of(self, game: Game) -> Luggage:
        return self.packed(game.open_names, label_counts(game.hero.belongings), game.hero.gold)

    def packed(self, names: Iterable[str], things: Counter[str], gold: float) -> Luggage:
        counts = ((it, min(things[it], _MOST_COUNTED)) for it in self.things.intersection(things))
        each = frozenset((label, number) for label, count in counts for number in range(count))
        return Luggage(self.names.intersection(names), each, int(min(gold, self.gold)))


class Plot(NamedTuple):
    """Of one level."""

    cues: frozenset[int]  # Those that matter, by their places on the stage.
    here: Wants  # By this level or a later one.
    later: Wants
    is_greedy: bool = False  # Whatever might help in a fight matters too.

    @classmethod
    def of(cls, game: Game, later: Wants, is_greedy: bool = False) -> "Plot":
        stage = game.stage
        locks = shut_names(stage).union(stage.open_locks.values())
        cues, wants = _sifted([cue for _, cue in stage.cues], locks, later, is_greedy)
        return cls(cues, wants, later, is_greedy)

    def cues_of(self, game: Game) -> list[tuple[int, Cue]]:
        """Those that matter and may yet run, each with its room."""
        return [game.stage.cues[number] for number in sorted(self.cues - game.stage.spent)]

    def wants(self, item: Item) -> bool:
        return item.kind is Kind.AMULET or self.here.has_use_for(item.kind, item.name, item.title)


def shut_names(stage: Stage[Monster]) -> set[str]:
    return {it for at, it in stage.labels.items() if stage.ground_at(at) in (GATE, LOCKED_DOOR)}


def key_label(name: str) -> str:
    """No folded subject has a capital."""
    return f"Key {name}"


@lru_cache(maxsize=1024)
def labels_of(kind: Kind, name: str, title: str) -> frozenset[str]:
    """All that an event, or a lock, could ask for it by."""
    return frozenset({*ways_to_call(kind, name, title), *[key_label(name)] * (kind is Kind.KEY)})


def label_counts(items: Iterable[Item]) -> Counter[str]:
    counts = Counter[str]()
    for item in items:
        for label in labels_of(item.kind, item.name, item.title):
            counts[label] += item.count
    return counts


def wants_below(levels: Sequence[Plan]) -> list[Wants]:
    """What each level and those after it ask of a hero who comes to it; and then nothing."""
    wants = [Wants()]
    for plan in reversed(levels):
        cues = [cue for room in plan.rooms for cue in room.cues]
        locks = {door.lock for room in plan.rooms for door in room.doors}
        locks.update(patch.lock for room in plan.rooms for patch in room.patches)
        numbers, here = _sifted(cues, locks, wants[-1], False)
        mattering = [cues[number] for number in numbers]
        recalled = {it.subject for cue in mattering for it in cue.conditions if not it.is_carried}
        recalled.update(cue.subject for cue in mattering if cue.when is When.CLOSE)
        wants.append(here._replace(names=wants[-1].names | recalled))
    return wants[::-1]


def _sifted(
    cues: list[Cue], locks: set[str], later: Wants, is_greedy: bool
) -> tuple[frozenset[int], Wants]:
    locks = locks.union(it.patch.lock for cue in cues for it in cue.deeds if it.patch) - {""}
    wants = Wants(later.names | locks, later.things.union(map(key_label, locks)), later.gold)
    numbers, count = set[int](), -1
    while count < (count := len(numbers)):
        answerers = set[str]()  # A line that only speaks can still hide a later one.
        for number, cue in reversed([*enumerate(cues)]):
            speaker = folded(cue.subject) if cue.when is When.TALK else None
            if number not in numbers and (
                speaker in answerers or any(_matters(it, wants, is_greedy) for it in cue.deeds)
            ):
                numbers.add(number)
                wants = _with_those_of(cue, wants)
            if speaker is not None and number in numbers:
                answerers.add(speaker)
    return frozenset(numbers), wants


def _matters(deed: Deed, wants: Wants, is_greedy: bool) -> bool:
    match deed:
        case Deed(Verb.OPEN | Verb.CLOSE, name):
            return name in wants.names
        case Deed(Verb.GIVE, thing=Thing(kind, _, name, title)):
            is_sure_to_matter = (
                is_greedy or kind is Kind.AMULET or (not name and bool(wants.things))
            )
            return is_sure_to_matter or wants.has_use_for(kind, name or "", title)
    return deed.verb is not Verb.SAY


def _with_those_of(cue: Cue, wants: Wants) -> Wants:
    names = [it.subject for it in cue.conditions if not it.is_carried]
    names += [cue.subject] * (cue.when in (When.OPEN, When.CLOSE))
    things = asked_for(cue)
    return Wants(
        wants.names.union(names),
        wants.things.union(folded(it) for it in things if not gold_in(it)),
        wants.gold + sum(map(gold_in, things)),
    )


def asked_for(cue: Cue) -> list[str]:
    """The things that it looks for in the hero's hands."""
    things = [it.subject for it in cue.conditions if it.is_carried]
    things += [deed.text for deed in cue.deeds if deed.verb is Verb.TAKE]
    return things + [cue.subject] * (cue.when is When.TAKE)
