"""Bringing a game's recap up to date, one action at a time."""

from typing import NamedTuple, Self

from sixrooms.rogue.engine.actions import Action, Throw, Use
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import KIND_ORDER, Kind
from sixrooms.rogue.recording.recap import End, Recap, Stay, Wound
from sixrooms.rogue.rulebooks.by_name import is_delve, rank_in
from sixrooms.rogue.rulebooks.delve import delve_facts
from sixrooms.rogue.session import words

_MOST_WOUNDS = 3


class Before(NamedTuple):
    """How things stood before an action."""

    depth: int
    level_name: str
    turns: int
    hit_points: int
    gold_found: int
    carried: dict[Item, int]

    @classmethod
    def of(cls, game: Game) -> Self:
        hero = game.hero
        carried = {item: item.count for item in hero.belongings}
        return cls(
            game.depth, game.level_name, game.turns, hero.hit_points, game.gold_found, carried
        )


def with_action(
    recap: Recap, before: Before, action: Action, events: list[Event], game: Game
) -> Recap:
    damage = max(before.hit_points - game.hero.hit_points, 0)
    stays = {stay.depth: stay for stay in recap.stays}
    stay = stays.get(before.depth) or Stay(before.depth, before.level_name)
    finds = [event.item for event in events if event.kind is EventKind.PICKED_UP and event.item]
    stays[before.depth] = stay._replace(
        turns=stay.turns + game.turns - before.turns,
        kills=stay.kills
        + sum(event.kind in (EventKind.KILLED, EventKind.SLAIN) for event in events),
        damage=stay.damage + damage,
        gold=stay.gold + game.gold_found - before.gold_found,
        finds=stay.finds + sum(item.kind is not Kind.GOLD for item in finds),
    )
    stays.setdefault(game.depth, Stay(game.depth, game.level_name))
    wounds = recap.wounds
    if damage or game.killer:
        said = " ".join(words.sentences(game, events))
        wound = Wound(game.turns, before.hit_points, game.hero.hit_points, said)
        wounds = (*wounds, wound)[-_MOST_WOUNDS:]
    used = {*recap.used, *map(_key, game.hero.equipment)}
    if isinstance(action, Use | Throw) and _lasts(action, before, game):
        used.add(_key(action.item))
    return recap._replace(stays=tuple(stays.values()), wounds=wounds, used=tuple(sorted(used)))


def in_step_with(recap: Recap, game: Game) -> Recap:
    """A game may have ended, or gone back to before its wounds and its death."""
    if game.outcome:
        return recap._replace(end=end_of(recap, game))
    wounds = tuple(each for each in recap.wounds if each.hit_points and each.turn <= game.turns)
    return recap._replace(wounds=wounds, end=None)


def end_of(recap: Recap, game: Game) -> End:
    lore = game.rules.lore
    carried = sorted(game.hero.belongings, key=lambda item: KIND_ORDER[item.kind])
    unused = [
        item
        for item in carried
        if item in game.hero.pack
        and _key(item) not in recap.used
        and lore.handling(game, item).verb
    ]
    return End(
        game.killer,
        _about_the_killer(game),
        game.depth,
        game.turns,
        game.hero.gold,
        game.seed,
        game.practice,
        tuple(item_name(game, item, truth=True) for item in unused),
        tuple(item_name(game, item, truth=True) for item in carried if item not in unused),
        game.options.hero,
        rank_in(game),
        delve_facts().build_of(game) if is_delve(game) else "",
    )


def _about_the_killer(game: Game) -> str:
    """What a look at it would have told a hero in full health."""
    game = game.copy()
    game.hero.hit_points = game.hero.max_hit_points
    killer = min(
        (each for each in game.stage.monsters.values() if game.killer in (each.kind, each.title)),
        key=lambda each: each.cell.steps_to(game.hero.cell),
        default=None,
    )
    return game.rules.lore.monster_note(game, killer) if killer else ""


def _lasts(action: Use | Throw, before: Before, game: Game) -> bool:
    """To drink one potion of two leaves the other unused. A wand, or a quiver, has been used."""
    item = action.item
    if isinstance(action, Throw):
        return item.kind is Kind.WEAPON and game.rules.lore.handling(game, item).missile
    is_whole = item in game.hero.belongings and item.count == before.carried.get(item)
    return is_whole and game.turns != before.turns


def _key(item: Item) -> str:
    return f"{item.kind} {item.name}"
