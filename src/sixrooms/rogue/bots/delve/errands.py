"""Where the bot would go if nothing were in its way: to fight, to choose, to explore, or down."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from sixrooms.rogue.assist.exploring import is_worth_visiting, sealed_doors
from sixrooms.rogue.bots.delve.taste import Taste
from sixrooms.rogue.delve.belongings import has_room_for, price_of
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Action, Drop, Rest, Take, TakeStairs, Use, Walk
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.foresight.obstacles import openings
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.level.faces import BOULDER, ITEM_FACES, UNSEEN, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.ground import GATE, STAIRS
from sixrooms.rogue.level.kinds import Kind

_PATIENCE = 24  # Turns without progress, after which a monster is left alone.
_DARING = 0.6  # The share of its Hp with which it takes a dare.


class Errand(NamedTuple):
    action: Action
    long_key: str = ""  # It does the same for many steps, when all is calm.


class Errands:
    def __init__(self, game: Delve, takes_dares: bool) -> None:
        self._game = game
        self._takes_dares = takes_dares
        self._taste = Taste(game)
        self._ignored: set[Foe] = set()

    def chore(self) -> Action | None:
        """What is worth doing with the pack, when all is calm."""
        hero = self._game.hero
        is_hurt = hero.max_hit_points - hero.hit_points > 8
        for item in hero.pack:
            is_due = item.name == "vigour" or (item.name == "healing" and is_hurt)
            if is_due or self._taste.would_wield(item):
                return Use(item)
            if item.kind is Kind.WEAPON:  # Or it would pass a better one by.
                return Drop(item)
        return None

    def to_the_wisp(self) -> Action | None:
        """If it could be there in time."""
        wisp = self._game.wisp
        if not (wisp and self._game.stage.fight):
            return None
        way = route(self._game, wisp.cell.__eq__, in_passing=True)
        return Walk(way[0]) if 0 < len(way) <= wisp.turns else None

    def next(self, foes: list[Foe], stalled: int) -> Errand:
        game = self._game
        if stalled > _PATIENCE:
            self._ignored.update(foe for foe in foes if not foe.breed.is_boss)
        if errand := next(filter(None, self._by_priority(foes, stalled)), None):
            return errand
        self._ignored.clear()
        ways = [way for way in DIRECTIONS if game.stage.is_clear(game.hero.cell.step(way))]
        return Errand(
            Walk(ways[game.turns // 3 % len(ways)]) if ways and game.turns % 2 else Rest()
        )

    def _by_priority(self, foes: list[Foe], stalled: int) -> Iterator[Errand | None]:
        game, stage, spells = self._game, self._game.stage, stalled // _PATIENCE
        if spells > 1 and (foes or is_on_stairs(game)):
            # Leaving and fighting are tried by turns, since a monster can foil either for ever.
            yield self._up_to({it.cell for it in foes}) if spells % 2 and foes else self._stairs()
        hunted = (it for it in foes if it.is_boss or stage.fight or it not in self._ignored)
        yield self._up_to({it.cell for it in hunted})
        yield None if stage.fight else self._shopping()
        if way := (locks := openings(game)).get(game.hero.cell):
            yield Errand(Walk(way))
        yield self._to(locks.__contains__) if locks else None
        is_fit = game.hero.hit_points >= _DARING * game.hero.max_hit_points
        dares = stage.pending & game.dares if self._takes_dares and is_fit else frozenset()
        ways_on = [
            cell
            for face in (STAIRS, ITEM_FACES[Kind.AMULET])
            for cell in cells_showing(stage.remembered, face)
        ]
        rooms = {*map(stage.room_at, ways_on)} - {stage.room_at(game.hero.cell)}
        if stage.room_at(game.hero.cell) in (dares | (stage.pending - game.dares)) - rooms:
            yield self._into(stage.pending)  # It is at the door, and need not come back.
        yield self._to(partial(is_worth_visiting, game), "o")
        yield self._into(dares)
        yield self._stairs()
        yield self._into(stage.pending - game.dares)
        yield self._into(stage.pending)
        yield self._up_to({foe.cell for foe in foes})
        # What keeps a gate shut is heard in its own room.
        gates = {cell for cell in stage.labels if stage.memory_of(cell) is GATE}
        yield self._up_to({cell for cell in gates if stage.room_at(cell) in rooms})
        yield self._up_to({cell for cell in stage.boulders if stage.memory_of(cell) is BOULDER})
        ends = {*ways_on, *sealed_doors(game)}
        path = route(game, lambda it: it in ends or is_worth_visiting(game, it), over_traps=True)
        yield Errand(Walk(path[0])) if path else None

    def _to(self, is_goal: Callable[[Cell], bool], long_key: str = "") -> Errand | None:
        way = route(self._game, is_goal, in_passing=long_key == "o")
        return Errand(Walk(way[0]), long_key) if way else None

    def _up_to(self, cells: Collection[Cell]) -> Errand | None:
        """And then into one of them."""
        here = self._game.hero.cell
        for way in DIRECTIONS:
            if here.step(way) in cells:
                return Errand(Walk(way))
        beside = {each for cell in cells for each in cell.neighbours()}
        return self._to(beside.__contains__) if beside else None

    def _into(self, rooms: Collection[int]) -> Errand | None:
        stage, here = self._game.stage, self._game.hero.cell
        doors = {cell for cell in sealed_doors(self._game) if stage.room_at(cell) in rooms}
        if here in doors and (inside := way_in(stage, here)):
            return Errand(Walk(here.direction_to(inside)))
        return self._to(doors.__contains__) if doors else None

    def _stairs(self) -> Errand | None:
        if is_on_stairs(self._game):
            return Errand(TakeStairs())
        stairs = cells_showing(self._game.stage.remembered, STAIRS)
        return self._to(stairs.__contains__, ">") if stairs else None

    def _shopping(self) -> Errand | None:
        game, hero = self._game, self._game.hero
        offers = [
            (liking, cell)
            for cell, (*_, it) in game.stage.items.items()
            if game.stage.memory_of(cell) is not UNSEEN
            and not game.stage.is_sealed_off(cell)
            and it.is_offer
            and price_of(game, it) <= hero.gold
            and has_room_for(game, it)
            and (liking := self._taste.liking(it))
        ]
        if not offers:
            return None
        _, cell = max(offers)
        return Errand(Take()) if cell == hero.cell else self._to(cell.__eq__)
