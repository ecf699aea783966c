"""What can be done with each kind of item."""

from sixrooms.rogue.classic.catalogue import WANDS, WEAPONS
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.rules import Handling
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind

# To use it, and to stop using it.
VERBS = {
    Kind.FOOD: ("eat", ""),
    Kind.POTION: ("drink", ""),
    Kind.SCROLL: ("read", ""),
    Kind.WAND: ("zap", ""),
    Kind.RING: ("put on", "take off"),
    Kind.WEAPON: ("wield", "put away"),
    Kind.ARMOR: ("wear", "take off"),
}


def handling(game: Rogue, item: Item) -> Handling:
    verb = VERBS.get(item.kind, ("", ""))[item in game.hero.equipment]
    if item.kind is Kind.WEAPON:
        missile = WEAPONS[item.name].bundled
        # What the hero put down stays down, but single missiles were thrown and are wanted back.
        wanted = not item.handled or (missile and item.count == 1)
        return Handling(verb, throwable=True, missile=missile, wanted=wanted)
    aimed = item.kind is Kind.WAND and (WANDS[item.name].aimed or not game.knows(item))
    is_known = game.knows(item) and (item.identified or item.kind is not Kind.WAND)
    return Handling(verb, aimed, wanted=not item.handled, foreseeable=is_known)
