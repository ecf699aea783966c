"""What the bot wants next, and the keys that do it."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from sixrooms.rogue.bots.delve.foresight import best_action
from sixrooms.rogue.delve.belongings import has_room_for, is_offer, price_of
from sixrooms.rogue.delve.catalogue import MENDING, PACK_SIZE, Gait
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Action, Drop, OwnMove, Rest, Take, TakeStairs, Use, Walk
from sixrooms.rogue.engine.locks import keys_missing
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.faces import BOULDER, ITEM_FACES, UNSEEN, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GATE, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.ui.input.routes import hazards_in_sight, route
from sixrooms.rogue.ui.input.travel import is_worth_visiting
from sixrooms.terminal.menus import LETTERS

_STEP_KEYS = dict(zip(DIRECTIONS, "wads", strict=True))
_PATIENCE = 24  # Turns without progress, after which a monster is left alone.
_DESPAIR = 150  # And after which the bot goes ahead, whatever comes of it.
_LAST_RESORT = 1500  # And after which it seeks out what has hidden itself in its own grass.
_LIKED_BOONS = (
    "second wind", "the ox", "the bulwark", "the headsman", "first blood", "triumph", "thorns",
    "springs", "the duel", "last stand", "light feet", "the anvil", "alchemy", "daring",
    "frostbite", "the reaper", "shrapnel", "the dancer",
)  # fmt: skip
_LIKED_WARES = ("healing", *_LIKED_BOONS, "vigour", "warding")


class Style(Enum):
    """The other two show that neither running nor hiding is the answer."""

    CAREFUL = auto()
    RUNS = auto()
    HOLDS_DOORWAYS = auto()


class Errand(NamedTuple):
    action: Action
    long_key: str = ""  # It does the same for many steps, when all is calm.


class Player:
    def __init__(self, game: Delve, style: Style = Style.CAREFUL) -> None:
        self._game = game
        self._style = style
        self._milestones: set[object] = set()
        self._since = self._turns = game.turns
        self._ignored: set[Foe] = set()
        self._visited: set[Cell] = set()
        self._rooted: set[Foe] = set()  # That have been seen, and so are known to be still there.
        self._doorway: Cell | None = None
        self._last_keys = ""

    def next_keys(self) -> str:
        game = self._game
        foes = [foe for foe in game.stage.monsters.values() if can_see(game, foe)]
        stalled = self._take_stock(foes)
        is_calm = not any(foe.mood is Mood.HUNTING for foe in foes)
        is_calm &= not any(
            cell.steps_to(game.hero.cell) < 3 for cell in hazards_in_sight(game.stage)
        )
        if is_calm and (chore := self._chore()):
            return self._keys_for(chore)
        action, long_key = self._errand(foes)
        if not (is_calm or isinstance(action, TakeStairs) or stalled > _DESPAIR):
            holds = self._style is Style.HOLDS_DOORWAYS and stalled < _PATIENCE / 2
            if holds and self._doorway and any(not foe.stays_put for foe in foes):
                way = route(game, self._doorway.__eq__)
                action = Walk(way[0]) if way else Rest()
            stays = holds and game.hero.cell == self._doorway
            eagerness = (30 if self._style is Style.RUNS or holds else 2) + max(
                stalled - 2, 0
            ) * 1.2
            action = best_action(
                game, action, eagerness, lambda cell: not stays or cell == self._doorway
            )
        keys = self._keys_for(action)
        refused = self._last_keys if game.turns == self._turns else None
        if is_calm and long_key and refused not in (long_key, keys):
            keys = long_key
        # What was imagined can fail on what was not seen.
        self._last_keys, self._turns = "." if keys == refused else keys, game.turns
        return self._last_keys

    def _take_stock(self, foes: list[Foe]) -> int:
        """For how many turns nothing has been gained."""
        game, stage = self._game, self._game.stage
        unseen = sum(row.count(UNSEEN.code) for row in stage.remembered)
        progress = (
            game.depth,
            unseen,
            sum(foe.hit_points for foe in foes if foe.hit_points < foe.max_hit_points),
            len(game.picked_up),
        )
        if progress not in self._milestones:
            self._milestones.add(progress)
            self._since = game.turns
        if game.turns - self._since > _PATIENCE:
            self._ignored.update(foe for foe in foes if not foe.breed.is_boss)
        self._visited.add(game.hero.cell)
        self._rooted.update(foe for foe in foes if foe.breed.gait is Gait.ROOTED)
        if stage.ground_at(game.hero.cell) is DOOR and (not foes or not self._doorway):
            self._doorway = game.hero.cell
        elif not foes:
            room = stage.room_at(game.hero.cell)
            doors = [] if room is None else stage.chambers[room].door_cells()
            self._doorway = min(doors, key=game.hero.cell.steps_to, default=None)
        return game.turns - self._since

    def _chore(self) -> Action | None:
        hero = self._game.hero
        for item in hero.pack:
            if item.kind is Kind.WEAPON:
                is_keener = (
                    hero.weapon
                    and item.damage_bonus > hero.weapon.damage_bonus
                    and item.name != "whip"
                )
                if is_keener:
                    return Use(item)
                if hero.burden == PACK_SIZE:
                    return Drop(item)
            elif item.name == "vigour" or (
                item.name == "healing" and hero.max_hit_points - hero.hit_points > 10
            ):
                return Use(item)
        return None

    def _errand(self, foes: list[Foe]) -> Errand:
        game, stage, here = self._game, self._game.stage, self._game.hero.cell
        targets = {foe.cell for foe in foes if foe not in self._ignored}
        errands: list[Callable[[], Errand | None]] = [
            partial(self._up_to, targets),
            self._shopping,
            partial(self._to, partial(is_worth_visiting, game), "o"),
            partial(
                self._up_to,
                {cell for cell, name in stage.labels.items() if self._has_key_for(cell, name)},
            ),
            self._stairs,
            partial(self._up_to, {foe.cell for foe in foes}),
            partial(
                self._to,
                lambda cell: cell not in self._visited and stage.room_at(cell) == self._boss_room(),
            ),
            partial(
                self._up_to, {cell for cell in stage.boulders if stage.memory_of(cell) is BOULDER}
            ),
        ]
        if self._style is Style.RUNS:
            errands[:4] = [
                self._stairs,
                partial(self._up_to, {it.cell for it in foes if it.breed.is_boss}),
                errands[2],
            ]
        spells = (game.turns - self._since) // _PATIENCE
        if spells > 1 and (foes or is_on_stairs(game)):
            # Leaving and fighting are tried by turns, since a monster can foil either for ever.
            errands.insert(
                0,
                partial(self._up_to, {it.cell for it in foes})
                if spells % 2 and foes
                else self._stairs,
            )
        if game.turns - self._since > _LAST_RESORT:
            errands.insert(
                0, partial(self._up_to, {it.cell for it in self._rooted if game.lives(it)})
            )
        for errand in errands:
            if found := errand():
                return found
        self._visited.clear()
        self._ignored.clear()
        ways = [way for way in DIRECTIONS if stage.is_clear(here.step(way))]
        return Errand(
            Walk(ways[game.turns // 3 % len(ways)]) if ways and game.turns % 2 else Rest()
        )

    def _boss_room(self) -> int | None:
        """Where a gate that has been seen is the last to be still shut."""
        stage = self._game.stage
        gates = [cell for cell in stage.labels if stage.memory_of(cell) is GATE]
        ends = cells_showing(stage.remembered, STAIRS) + cells_showing(
            stage.remembered, ITEM_FACES[Kind.AMULET]
        )
        return stage.room_at((ends or gates or [self._game.hero.cell])[-1])

    def _has_key_for(self, cell: Cell, name: str) -> bool:
        return self._game.stage.memory_of(cell) is GATE and not keys_missing(self._game, name)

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
            (
                liked.index(item.name)
                if item.name in liked
                else len(liked) + (item.name == MENDING),
                cell,
            )
            for cell, (*_, item) in game.stage.items.items()
            if game.stage.memory_of(cell) is not UNSEEN
            and is_offer(item)
            and price_of(game, item) <= hero.gold
            and has_room_for(game, item)
            and (
                item.name in liked
                or not item.charges
                or (
                    hero.weapon
                    and item.damage_bonus > hero.weapon.damage_bonus
                    and item.name != "whip"
                )
            )
        ]
        if not offers:
            return None
        _, cell = min(offers)
        return Errand(Take()) if cell == hero.cell else self._to(cell.__eq__)

    def _keys_for(self, action: Action) -> str:
        match action:
            case Walk(direction):
                return _STEP_KEYS[direction]
            case OwnMove(direction):
                return "c" + _STEP_KEYS[direction]
            case Use(item, target):
                return (
                    "e"
                    + LETTERS[item.slot]
                    + (_STEP_KEYS[target] if isinstance(target, Direction) else "")
                )
            case Drop(item):
                return f"i{LETTERS[item.slot]}d"
        return ">" if isinstance(action, TakeStairs) else "g" if isinstance(action, Take) else "."
