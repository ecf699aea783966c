"""The real game, with its dice, and the moves that are worth trying in it."""

from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.rogue.engine.actions import Action, Drop, OwnMove, Rest, Strike, Throw, Use, Walk
from sixrooms.rogue.engine.events import question_in
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.solver.keys import has_a_key, keys_for


class Way(NamedTuple):
    """A real game, and the keys that led to it."""

    game: Game
    keys: str = ""

    def then(self, action: Action) -> "Way":
        """An item that would open a menu is not used."""
        game, keys = self.game.copy(), keys_for(self.game, action)
        if isinstance(action, Use | Throw | Drop):
            place = self.game.hero.belongings.index(action.item)
            action = action.with_item(game.hero.belongings[place])
        if question_in(act(game, action)):
            return self
        return Way(game, self.keys + keys)


def bare_moves(game: Game, aims: list[Direction]) -> Iterator[Action]:
    """Those that use nothing up. `aims` are the directions worth aiming in."""
    hero = game.hero
    foes = () if game.rules.is_certain else [monster.cell for monster in adjacent_monsters(game)]
    yield from (Strike(way) if hero.cell.step(way) in foes else Walk(way) for way in DIRECTIONS)
    yield Rest()
    if is_delve(game) and not game.hero.blows_to_go:
        yield from map(OwnMove, aims)


def moves_with_items(game: Game, aims: list[Direction]) -> Iterator[Action]:
    lore = game.rules.lore
    for item in filter(has_a_key, game.hero.pack):
        handling = lore.handling(game, item)
        if handling.missile:
            yield from (Throw(item, way) for way in aims)
        elif handling.aimed:
            yield from (Use(item, way) for way in aims)
        elif handling.verb and item.kind is not Kind.FOOD:
            yield Use(item)
