"""Things going into the hero's pack, and out of it."""

from dataclasses import replace
from itertools import count

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Find, Game, Outcome
from sixrooms.rogue.engine.stage import Stage, nearest_clear
from sixrooms.rogue.engine.things import Hero, Item, Monster
from sixrooms.rogue.level.cues import When, ways_to_call
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind


def record_find(game: Game, item: Item) -> None:
    """For the file's events, and for the list that is printed at the end."""
    for name in ways_to_call(item.kind, item.name, item.title) if game.stage.cues else ():
        game.stage.signal(When.TAKE, name)
    if item.handled:
        return
    item.handled = True
    found = item.count
    if item.kind is Kind.GOLD:
        game.gold_found += item.count
        found = 1
    entry = Find(item.kind, item.title or item.name, is_proper=bool(item.title))
    game.picked_up[entry] = game.picked_up.get(entry, 0) + found


def win(game: Game) -> None:
    game.outcome = Outcome.WON
    game.report(EventKind.WON)


def add_to_pack(hero: Hero, item: Item) -> None:
    used = {each.slot for each in hero.belongings}
    item.slot = next(slot for slot in count() if slot not in used)
    hero.pack.append(item)


def take_one(hero: Hero, stack: Item) -> Item:
    """Removes one thing from a stack in the pack."""
    if stack.count == 1:
        hero.pack.remove(stack)
        return stack
    stack.count -= 1
    return replace(stack, count=1)


def let_fall(stage: Stage[Monster], cell: Cell, item: Item) -> None:
    """Beside a door, stairs or a trap rather than on it, so that neither hides the other."""
    nearby = (cell, *cell.neighbours())
    place = next(
        (each for each in nearby if stage.ground_at(each).bare and stage.is_open(each)), cell
    )
    if not stage.is_open(place):  # Nothing is lost in a gap or under a boulder.
        place = nearest_clear(stage, stage.room_at(cell) or 0, cell) or cell
    stage.put_item(place, item)
