"""All that could come about on a level, if every doubt went the hero's way.

Nothing is ever undone here: a name that shuts was open once, and a thing that is given up was had.
So whatever is beyond this is hopeless, and stays so for a hero who has less.
"""

from collections import Counter
from functools import cache
from math import inf
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.story.changing import people_called
from sixrooms.rogue.engine.terrain.locks import bearing
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.cues import Condition, Cue, Deed, Verb, When, folded, gold_in
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, LEVER, PAINTS, STAIRS, SWITCH
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.planning.bounds.means import TRAPDOOR, Means, breaks_boulders, trapdoors
from sixrooms.rogue.planning.bounds.obstacles import Obstacle, obstacle
from sixrooms.rogue.planning.bounds.ranges import Ranges, could_cover, ranges_on
from sixrooms.rogue.planning.bounds.roaming import Roaming
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.planning.plot import Plot, key_label, label_counts, labels_of
from sixrooms.rogue.rulebooks.by_name import rules_named

_PLENTY = 1_000_000


class Prospects(NamedTuple):
    """What the hero might have."""

    names: frozenset[str]
    sure_names: frozenset[str]  # These cannot but be open.
    things: Counter[str]
    gold: float

    @classmethod
    def of(cls, game: Game) -> "Prospects":
        names, hero = game.open_names, game.hero
        return cls(names, names, label_counts(hero.belongings), hero.gold)


def hope_for(game: Game, plot: Plot, means: Means, had: Prospects | None = None) -> Work["Hope"]:
    ranges = yield from ranges_on(game.stage, can_jam=not breaks_boulders(game))
    hope = Hope(game, plot, means, had or Prospects.of(game), ranges)
    yield from hope.work_out()
    return hope


class Hope:
    def __init__(
        self, game: Game, plot: Plot, means: Means, had: Prospects, ranges: Ranges
    ) -> None:
        stage = self._stage = game.stage
        self._game, self._means, self._had, self._ranges = game, means, had, ranges
        self._cues = plot.cues_of(game)
        self._roaming = Roaming(game, ranges, means, self._cues)
        self._has_run = set[int]()
        self._opening, self._closing = {CLEARED}, set[str]()
        self._things, self._gold = had.things.copy(), had.gold
        self._lying = {*stage.items}
        self._put: list[tuple[Thing, list[Cell], bool]] = []  # Where, and whether only once.
        self._people = set[str]()
        self._landings: list[Cell] = []
        self._ways_down = {*cells_showing(stage.ground, STAIRS), *trapdoors(stage)}
        self._is_won = self._is_led_down = False
        self._opening.update(str(it) for when, it in stage.signals if when is When.OPEN)
        self._opening.update(it.name for asked in game.questions for it in asked.choices)

    @property
    def cells(self) -> set[Cell]:
        return {*self._roaming.fills}

    @property
    def wins(self) -> bool:
        """On this level."""
        return self._is_won or (self._is_led_down and not self._game.levels_ahead)

    @property
    def leads_on(self) -> bool:
        return self._is_led_down and bool(self._game.levels_ahead) and not self._stage.terms.last

    @property
    def prospects(self) -> Prospects:
        names, sure = self._had.names | self._opening, self._had.sure_names - self._closing
        return Prospects(names - {CLEARED}, sure, self._things, self._gold)

    @property
    def goals(self) -> set[Cell]:
        """Stairs and prizes, and whoever can end the story."""
        stage = self._stage
        goals = self._ways_down.union(stage.cells_holding(lambda it: it.kind is Kind.AMULET))
        for room, cue in self._cues:
            if cue.wins:
                area = cue.area or stage.chambers[room].walls.inside
                goals.update(people_called(stage, cue.subject) or [area.top_left])
        return goals

    @property
    def obstacle(self) -> Obstacle | None:
        return obstacle(self._stage, self._roaming.fills, self.goals)

    def work_out(self) -> Work[None]:
        self._allow_for_monsters()
        before = None
        while before != (before := self._extent()):
            self._roaming.land_on(self._landings)
            yield from self._roaming.spread(self._opening)
            self._gather()
            for name in self._names_in_use() - self._opening:
                if self._could_open(name):
                    self._opening.add(name)
                yield
            for number, (_, cue) in enumerate(self._cues):
                if number not in self._has_run and self._could_run(number):
                    self._has_run.add(number)
                    for deed in cue.deeds:
                        self._do(deed, cue.happens_once)
                    yield
        self._is_led_down |= not self._ways_down.isdisjoint(self._roaming.fills)
        self._is_won |= self._is_led_down and self._stage.terms.last

    def _extent(self) -> tuple[int, ...]:
        names = len(self._opening) + len(self._closing)
        return len(self._has_run), names, len(self._lying), len(self._put), len(self._roaming.fills)

    def _names_in_use(self) -> set[str]:
        stage = self._stage
        painted = (it.patch.lock for _, cue in self._cues for it in cue.deeds if it.patch)
        return {
            *stage.labels.values(),
            *stage.open_locks.values(),
            *stage.plates.values(),
            *painted,
        }

    def _allow_for_monsters(self) -> None:
        """Each might fall anywhere, and so might any that is yet to come."""
        game = self._game
        drops = [it.drops for it in (*game.stage.monsters.values(), *game.followers)]
        if self._means.has_surprises:
            drops += [design.drops for design in game.story.monsters]
        for thing in filter(None, drops):
            self._gain(thing, only_once=not self._means.has_surprises)
        if self._means.has_surprises:
            self._things.update(dict.fromkeys(_common_labels(game.rules.name), _PLENTY))
            self._gold = inf

    def _gather(self) -> None:
        roaming, stage = self._roaming, self._stage
        for cell in [it for it in self._lying if roaming.touches(it) or it in roaming.unsure]:
            self._lying.remove(cell)
            self._things += label_counts(items := stage.items[cell])
            self._gold += sum(item.count for item in items if item.kind is Kind.GOLD)
            self._is_won |= any(item.kind is Kind.AMULET for item in items)
        for put in [it for it in self._put if any(map(roaming.touches, it[1]))]:
            self._put.remove(put)
            self._gain(put[0], put[2])
        for cell, name in stage.labels.items():
            if stage.ground_at(cell) is SWITCH and roaming.touches(cell):
                self._gain(Thing(Kind.SWITCH, cell, name), only_once=False)
        self._people.update(folded(stage.labels[it]) for it in stage.beneath if roaming.touches(it))

    def _gain(self, thing: Thing, only_once: bool) -> None:
        kind, name = thing.kind, thing.name or ""
        if kind in (Kind.LEVER, Kind.SWITCH, Kind.PLATE):
            self._opening.add(name)
            self._closing.update([name] * (kind is Kind.SWITCH))
        elif kind is Kind.PERSON:
            self._people.add(folded(name or thing.text))
        elif kind is Kind.GOLD:
            self._gold += int(name) if name and only_once else inf
        else:
            self._things.update(
                dict.fromkeys(labels_of(kind, name, thing.text), 1 if only_once else _PLENTY)
            )
        self._is_won |= kind is Kind.AMULET
        self._is_led_down |= kind is Kind.STAIRS or (kind is Kind.TRAP and name in ("", TRAPDOOR))

    def _could_open(self, name: str) -> bool:
        stage, roaming = self._stage, self._roaming
        levers = bearing(stage, name, LEVER)
        return (
            self._things[key_label(name)] >= stage.key_counts.get(name, 1)
            or bool(levers and all(map(roaming.touches, levers)))
            or self._could_cover({cell for cell, label in stage.plates.items() if label == name})
        )

    def _could_cover(self, plates: set[Cell]) -> bool:
        roaming, ranges, room_at = self._roaming, self._ranges, self._stage.room_at
        wanted = Counter(map(room_at, plates))
        if not plates or any(count > roaming.loose.get(it, inf) for it, count in wanted.items()):
            return False
        plates = {cell for cell in plates if room_at(cell) not in roaming.loose}
        useful = {cells for cells in {*ranges.values()} if not plates.isdisjoint(cells)}
        weights = [
            cells
            for boulder, cells in ranges.items()
            if cells in useful and (boulder in plates or roaming.touches(boulder))
        ]
        return could_cover(plates, weights)

    def _could_run(self, number: int) -> bool:
        room, cue = self._cues[number]
        return (
            all(map(self._could_hold, cue.conditions))
            and self._could_happen(room, cue)
            and not (cue.when is When.TALK and self._is_hidden(number))
        )

    def _could_happen(self, room: int, cue: Cue) -> bool:
        match cue.when:
            case When.ENTER | When.STEP:
                area = cue.area or self._stage.chambers[room].walls.inside
                return any(map(area.holds, self._roaming.fills))
            case When.TAKE:
                return self._could_hold(Condition(cue.subject, is_carried=True))
            case When.OPEN:
                return cue.subject in self._opening
            case When.CLOSE:
                return cue.subject in self._closing
            case When.TALK:
                return folded(cue.subject) in self._people
        return True

    def _could_hold(self, condition: Condition) -> bool:
        subject, is_carried, is_denied = condition
        if not is_carried:
            if is_denied:
                return subject not in self._had.sure_names or subject in self._closing
            return subject in self._had.names or subject in self._opening
        pieces = gold_in(subject)
        return is_denied or (self._gold >= pieces if pieces else self._things[folded(subject)] > 0)

    def _is_hidden(self, number: int) -> bool:
        """By an earlier line of the same person, whose conditions cannot fail."""
        room, cue = self._cues[number]
        return any(
            (its_room, it.when, folded(it.subject)) == (room, When.TALK, folded(cue.subject))
            and not any(
                self._could_hold(each._replace(is_denied=not each.is_denied))
                for each in it.conditions
            )
            for its_room, it in self._cues[:number]
        )

    def _do(self, deed: Deed, only_once: bool) -> None:
        roaming = self._roaming
        match deed.verb:
            case Verb.OPEN:
                self._opening.add(deed.text)
            case Verb.CLOSE:
                self._closing.add(deed.text)
            case Verb.ASK:
                self._opening.update(choice.name for choice in deed.choices)
            case Verb.WIN:
                self._is_won = True
            case Verb.REMOVE:
                roaming.soften(people_called(self._stage, deed.text))
            case Verb.GIVE if deed.thing:
                self._gain(deed.thing, only_once)
            case Verb.PUT if deed.thing:
                self._put_down(deed.thing, only_once)
            case Verb.MOVE if deed.cell:
                self._landings += roaming.places_for(deed.cell)
            case Verb.PAINT if deed.patch:
                self._paint(deed.patch)

    def _put_down(self, thing: Thing, only_once: bool) -> None:
        """A plate may be put under a boulder, far from the hero, and a later event move a thing."""
        places = self._roaming.places_for(thing.cell)
        if thing.kind is Kind.PLATE or not self._roaming.unsure.isdisjoint(places):
            self._gain(thing, only_once)
        else:
            self._put.append((thing, places, only_once))

    def _paint(self, patch: Patch) -> None:
        """A gate may open, and a gap be filled, where there was a wall."""
        ground, cells = PAINTS.get(patch.ground, GATE), patch.area.cells()
        could_be_filled = (
            self._means.cools_lava or self._roaming.loose[self._stage.room_at(cells[0])]
        )
        if ground.underfoot or ground is GATE or (ground.is_gap and could_be_filled):
            self._roaming.soften(cells)


@cache
def _common_labels(rules: str) -> frozenset[str]:
    """Those of all that chance could bring."""
    names = rules_named(rules).lexicon.names
    kinds = names.keys() - {Kind.MONSTER, Kind.TRAP, Kind.AMULET}
    return frozenset().union(*(labels_of(kind, it, "") for kind in kinds for it in names[kind]))
