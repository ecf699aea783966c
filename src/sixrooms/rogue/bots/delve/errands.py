"""Where the bot would go if nothing were in its way: to fight, to choose, to explore, or down."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from sixrooms.rogue.assist.exploring import is_worth_visiting
from sixrooms.rogue.delve.belongings import has_room_for, price_of
from sixrooms.rogue.delve.catalogue import MENDING, PACK_SIZE
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Action, Drop, Rest, Take, TakeStairs, Use, Walk
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.foresight.obstacles import openings
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.level.faces import BOULDER, ITEM_FACES, UNSEEN, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.ground import GATE, STAIRS
from sixrooms.rogue.level.kinds import Kind

_PATIENCE = 24  # Turns without progress, after which a monster is left alone.
_LIKED_BOONS = (
    "second wind", "the ox", "the bulwark", "the headsman", "first blood", "triumph", "thorns",
    "springs", "the duel", "last stand", "light feet", "the anvil", "alchemy", "daring",
    "frostbite", "the reaper", "shrapnel", "the dancer",
)  # fmt: skip
_LIKED_WARES = ("healing", *_LIKED_BOONS, "vigour", "warding")


class Errand(NamedTuple):
    action: Action
    long_key: str = ""  # It does the same for many steps, when all is calm.


def chore(game: Delve) -> Action | None:
    """What is worth doing with the pack, when all is calm."""
    hero = game.hero
    is_hurt = hero.max_hit_points - hero.hit_points > 10
    for item in hero.pack:
        if _is_keener(game, item) or item.name == "vigour" or (item.name == "healing" and is_hurt):
            return Use(item)
        if item.kind is Kind.WEAPON and hero.burden == PACK_SIZE:
            return Drop(item)
    return None


class Errands:
    def __init__(self, game: Delve, runs: bool) -> None:
        self._game = game
        self._runs = runs
        self._ignored: set[Foe] = set()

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
        if self._runs:
            yield self._stairs()
        yield self._up_to(
            {it.cell for it in foes if it.breed.is_boss or not (self._runs or it in self._ignored)}
        )
        if not self._runs:
            yield self._shopping()
            if way := (locks := openings(game)).get(game.hero.cell):
                yield Errand(Walk(way))
            yield self._to(locks.__contains__) if locks else None
        yield self._to(partial(is_worth_visiting, game), "o")
        yield self._stairs()
        yield self._up_to({foe.cell for foe in foes})
        # What keeps a gate shut is heard in its own room.
        gates = {cell for cell in stage.labels if stage.memory_of(cell) is GATE}
        ways_on = [
            cell
            for face in (STAIRS, ITEM_FACES[Kind.AMULET])
            for cell in cells_showing(stage.remembered, face)
        ]
        rooms = {*map(stage.room_at, ways_on)} - {stage.room_at(game.hero.cell)}
        yield self._up_to({cell for cell in gates if stage.room_at(cell) in rooms})
        yield self._up_to({cell for cell in stage.boulders if stage.memory_of(cell) is BOULDER})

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

    def _stairs(self) -> Errand | None:
        if is_on_stairs(self._game):
            return Errand(TakeStairs())
        stairs = cells_showing(self._game.stage.remembered, STAIRS)
        return self._to(stairs.__contains__, ">") if stairs else None

    def _shopping(self) -> Errand | None:
        game, hero = self._game, self._game.hero
        needs_mending = hero.hit_points + 4 < hero.max_hit_points / 2
        liked = (MENDING, *_LIKED_WARES) if needs_mending else _LIKED_WARES
        offers = [
            (liked.index(it.name) if it.name in liked else len(liked) + (it.name == MENDING), cell)
            for cell, (*_, it) in game.stage.items.items()
            if game.stage.memory_of(cell) is not UNSEEN
            and it.is_offer
            and price_of(game, it) <= hero.gold
            and has_room_for(game, it)
            and (it.name in liked or not it.price or _is_keener(game, it))
        ]
        if not offers:
            return None
        _, cell = min(offers)
        return Errand(Take()) if cell == hero.cell else self._to(cell.__eq__)


def _is_keener(game: Delve, item: Item) -> bool:
    held = game.hero.weapon
    return held is not None and item.damage_bonus > held.damage_bonus and item.name != "whip"
