"""What a fight pays."""

from sixrooms.chance import Chance
from sixrooms.grammar import listed, one
from sixrooms.rogue.delve import belongings
from sixrooms.rogue.delve.catalogue import BOONS
from sixrooms.rogue.delve.fights.floor import floor_by_distance, floor_within_reach
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.wounds import heal
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.ground import GATE
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED

BOSS_HEALS = 4

_FORMS_OFFERED = 3
_SPOILS = (Kind.GOLD, Kind.POTION, Kind.SCROLL, Kind.WEAPON)


def offer_forms(game: Delve) -> None:
    """A boss pays with a choice of what the hero's move becomes."""
    chance, hero = Chance.seeded(game.seed, game.depth, 1), game.hero
    forms = [it for it, boon in BOONS.items() if boon.hero == game.options.hero]
    names = chance.shuffled(name for name in forms if name not in hero.boons)[:_FORMS_OFFERED]
    cells = (it for it in floor_by_distance(game, 1) if it not in game.stage.items)
    for name, cell in zip(names, cells, strict=False):
        game.stage.put_item(cell, Item(Kind.BOON, name))
    heal(game, BOSS_HEALS)
    game.tell("Your move can grow. Press {key_take} to choose how.")


def tell_of_the_dare(game: Delve) -> None:
    stage, room = game.stage, game.stage.room_at(game.hero.cell)
    items = [pile[-1] for cell, pile in stage.items.items() if stage.room_at(cell) == room]
    names = {"a boon" if it.kind is Kind.BOON else it.name for it in items if not it.handled}
    prize = f" for {listed(sorted(names))}" if names else ""
    locks = {
        name
        for cell, name in stage.labels.items()
        if stage.room_at(cell) == room and stage.ground_at(cell) is GATE and name != CLEARED
    }
    prize += "".join(f", with {one(name)} gate" for name in sorted(locks))
    game.tell("You can pass this dare by, or fight{name}.", name=prize, routine=True)


def gather_spoils(game: Delve, room: int) -> None:
    """What could simply be walked to, since that walk would be dull."""
    stage = game.stage
    floor = floor_within_reach(game, room)
    for cell in sorted(floor & stage.items.keys()):
        for item in stage.take_items(cell):
            is_dropped = item.handled and item.passed_over
            is_spoil = item.kind in _SPOILS and not is_dropped
            if not (is_spoil and belongings.is_taken_unasked(game, item)):
                stage.put_item(cell, item)
            else:
                belongings.receive(game, item)
