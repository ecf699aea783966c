"""What each wand and staff does. An effect returns whether it gave away what the wand was."""

from collections.abc import Callable
from functools import partial

from sixrooms.rogue.content.kinds import Dice
from sixrooms.rogue.content.monsters import MONSTERS
from sixrooms.rogue.engine import body, combat, creation, moods, places, scrolls, stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rolls import saves
from sixrooms.rogue.engine.sight import can_see, seen_kind
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.geometry import Direction

_Effect = Callable[[Game, Direction], bool]
_BOLT_LENGTH = 6


def zap(game: Game, wand: Item, direction: Direction) -> None:
    if not wand.charges:
        wand.identified = True
        game.tell(What.NO_CHARGES, item=wand)
        return
    wand.charges -= 1
    if _EFFECTS[wand.name](game, direction):
        game.learn(wand)


def _on_first_monster(effect: Callable[[Game, Monster], bool]) -> _Effect:
    def aimed(game: Game, direction: Direction) -> bool:
        path = list(combat.line_of_fire(game, direction))
        if monster := game.stage.monsters.get(path[-1]) if path else None:
            moods.provoke(game, monster)
            if effect(game, monster):
                return True
        return _fizzle(game, direction)

    return aimed


def _fizzle(game: Game, _: Direction) -> bool:
    game.tell(What.ZAP_FIZZLED)
    return False


def _shows(game: Game, what: What, monster: Monster) -> bool:
    """A change in a monster is told only if the hero can see it."""
    if seen := can_see(game, monster):
        game.tell(what, monster.kind)
    return seen


def _polymorph(game: Game, old: Monster) -> bool:
    kinds = [kind for kind in MONSTERS if kind != old.kind and kind not in game.extinct]
    new = creation.new_monster(game.chance, game.chance.pick(kinds or [old.kind]), old.cell)
    new.mood = old.mood
    game.stage.monsters[old.cell] = new
    before, after = seen_kind(game, old), seen_kind(game, new)
    if before or after:
        game.tell(What.POLYMORPHED, before, name=after or "")
    return bool(before or after)


def _change_speed(change: int, what: What, game: Game, monster: Monster) -> bool:
    monster.speed = min(max(monster.speed + change, -1), 1)
    return _shows(game, what, monster)


def _magic_missile(game: Game, monster: Monster) -> bool:
    _blast(game, monster, "missile", _unless_saved(game, monster.type.level, Dice(1, 4), 1))
    return True


def _strike(game: Game, monster: Monster) -> bool:
    dice, bonus = (Dice(3, 8), 9) if game.chance.one_in(20) else (Dice(1, 8), 3)
    blow = stats.hero_attack(game.hero, dice)._replace(damage_bonus=bonus)
    _blast(game, monster, "blow", combat.attack(game, monster, blow))
    return True


def _teleport_away(game: Game, monster: Monster) -> bool:
    cell = places.random_floor(game, elsewhere=True) or places.random_floor(game)
    if cell is None:
        return False
    seen = _shows(game, What.MONSTER_BANISHED, monster)
    game.stage.move_monster(monster, cell)
    moods.lose_trail(game.stage, monster)
    return seen


def _teleport_to(game: Game, monster: Monster) -> bool:
    cell = min(game.hero.cell.neighbours(), key=monster.cell.steps_to)
    if not places.admits_monster(game, cell):
        return False
    game.stage.move_monster(monster, cell)
    return _shows(game, What.MONSTER_FETCHED, monster)


def _cancel(game: Game, monster: Monster) -> bool:
    monster.cancelled, monster.grip = True, 0
    return _shows(game, What.MONSTER_CANCELLED, monster)


def _drain_life(game: Game, _: Direction) -> bool:
    stage, hero = game.stage, game.hero
    room = stage.room_at(hero.cell)
    victims = stage.monsters_in(hero.cell.around() if room is None else stage.chambers[room].walls)
    if not victims or hero.hit_points < 2:
        game.tell(What.NOTHING_HAPPENED)
        return False
    share, spent = hero.hit_points // len(victims), hero.hit_points // 2
    hero.hit_points -= spent
    game.tell(What.LIFE_SPENT, amount=spent)
    for monster in victims:
        moods.provoke(game, monster)
        _blast(game, monster, "drain", share)
    return True


def _bolt(name: str, game: Game, direction: Direction) -> bool:
    """It turns back at a wall, and stops at the first creature that fails to dodge."""
    stage, hero = game.stage, game.hero
    game.tell(What.BOLT_FLEW, name=name)
    cell = hero.cell
    for _ in range(_BOLT_LENGTH):
        cell, damage = cell.step(direction), None
        if not stage.is_open(cell):
            direction = direction.opposite
        elif monster := stage.monsters.get(cell):
            moods.provoke(game, monster)
            damage = _unless_saved(game, monster.type.level, Dice(6, 6))
            _blast(game, monster, "bolt", damage)
        elif cell == hero.cell:
            damage = _unless_saved(game, hero.level, Dice(6, 6))
            game.tell(What.BOLT_HIT_HERO if damage else What.BOLT_MISSED_HERO, amount=damage or 0)
            body.hurt(game, damage or 0, f"bolt of {name}")
        if damage:
            break
    return True


def _unless_saved(game: Game, level: int, dice: Dice, bonus: int = 0) -> int | None:
    return (
        None if saves(game.chance, level, against_magic=True) else game.chance.roll(*dice) + bonus
    )


def _blast(game: Game, monster: Monster, name: str, damage: int | None) -> None:
    if damage is None:
        game.tell(What.ZAP_MISSED, seen_kind(game, monster), name=name)
    else:
        game.tell(What.ZAP_HIT, seen_kind(game, monster), amount=damage, name=name)
        combat.wound(game, monster, damage)


_EFFECTS: dict[str, _Effect] = {
    "polymorph": _on_first_monster(_polymorph),
    "light": lambda game, _: scrolls.light_room(game),
    "slow monster": _on_first_monster(partial(_change_speed, -1, What.MONSTER_SLOWED)),
    "haste monster": _on_first_monster(partial(_change_speed, 1, What.MONSTER_HASTED)),
    "magic missile": _on_first_monster(_magic_missile),
    "striking": _on_first_monster(_strike),
    "drain life": _drain_life,
    "teleport away": _on_first_monster(_teleport_away),
    "teleport to": _on_first_monster(_teleport_to),
    "cancellation": _on_first_monster(_cancel),
    "lightning": partial(_bolt, "lightning"),
    "fire": partial(_bolt, "fire"),
    "cold": partial(_bolt, "cold"),
    "nothing": _fizzle,
}
