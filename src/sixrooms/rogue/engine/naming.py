"""What things are called. Keys, prizes and proper names are the same under any rules."""

from sixrooms.grammar import one, sentence
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import PRIZE, Item, Monster
from sixrooms.rogue.level.kinds import Kind, things


def item_name(game: Game, item: Item, truth: bool = False) -> str:
    lore = game.rules.lore
    if item.kind is Kind.KEY or _is_prize(item):
        return item.title or things(item.kind, item.count, noun(game, item.kind, item.name))
    name = (lore.item_truth if truth else lore.item_name)(game, item)
    return f"{item.title} ({name})" if item.title else name


def noun(game: Game, kind: Kind, name: str) -> str:
    return f"{name} key" if kind is Kind.KEY else game.rules.lore.noun(game, kind, name)


def plain_name(game: Game, item: Item) -> str:
    """With no article, count or bonus."""
    return item.title or noun(game, item.kind, item.name)


def item_note(game: Game, item: Item) -> str:
    if item.kind is Kind.KEY:
        is_keepsake = item.title and item.name not in game.stage.labels.values()
        return "it may matter to somebody" if is_keepsake else f"opens {item.name} locks"
    return "taking it wins the game" if _is_prize(item) else game.rules.lore.item_note(game, item)


def the_monster(monster: Monster) -> str:
    return monster.title or f"the {monster.kind}"


def a_monster(monster: Monster) -> str:
    return monster.title or one(monster.kind)


def introduction(monster: Monster) -> str:
    return sentence(", ".join(filter(None, [monster.title, one(monster.kind)])))


def _is_prize(item: Item) -> bool:
    return item.kind is Kind.AMULET and item.name == PRIZE
