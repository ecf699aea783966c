"""What can be done with each kind of item."""

from sixrooms.rogue.classic.catalogue import SCROLLS, WANDS, WEAPONS
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.rules import Handling, Question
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
        return Handling(verb, throwable=True, missile=WEAPONS[item.name].bundled)
    aimed = item.kind is Kind.WAND and (WANDS[item.name].aimed or not game.knows(item))
    return Handling(verb, aimed)


def question(game: Rogue, scroll: Item) -> Question:
    ask = SCROLLS[scroll.name].question
    return ask(game) if ask else Question("")
