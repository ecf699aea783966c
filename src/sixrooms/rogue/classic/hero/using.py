"""Eating, drinking, reading and zapping. Each returns whether it took a turn."""

from dataclasses import replace

from sixrooms.rogue.classic.catalogue import POTIONS, SCROLLS, WANDS, Answer
from sixrooms.rogue.classic.hero import body, equipment
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.carrying import take_one
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import Kind


def use(game: Rogue, item: Item, target: Direction | Answer | None) -> bool:
    match item.kind:
        case Kind.FOOD:
            take_one(game.hero, item)
            body.eat(game)
        case Kind.POTION:
            if POTIONS[take_one(game.hero, item).name].effect(game):
                game.learn(replace(item, count=1))
        case Kind.SCROLL:
            return _read(game, item, target)
        case Kind.WAND:
            way = body.aim(game, target) if isinstance(target, Direction) else Direction.NORTH
            _zap(game, item, way)
        case Kind.AMULET:
            return equipment.drop(game, item)  # Which it refuses.
        case _:
            return equipment.toggle(game, item)
    return True


def _read(game: Rogue, stack: Item, answer: Answer | None) -> bool:
    """A scroll that asks a question is kept until it is answered."""
    type_ = SCROLLS[stack.name]
    if type_.question and answer is None:
        game.learn(stack)
        question = type_.question(game)
        if question.items or question.words:
            game.ask(question)
        else:
            game.tell("You know all that you carry, so you keep it for later.")
        return False
    scroll = take_one(game.hero, stack)
    if type_.effect(game, answer):
        game.learn(scroll)
    return True


def _zap(game: Rogue, wand: Item, direction: Direction) -> None:
    if not wand.charges:
        wand.identified = True
        game.tell("The {noun} has no charges left.", item=wand)
        return
    wand.charges -= 1
    if WANDS[wand.name].effect(game, direction):
        game.learn(wand)
