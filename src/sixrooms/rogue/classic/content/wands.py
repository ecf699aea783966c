"""The wands and staffs."""

from collections.abc import Callable
from functools import partial

from sixrooms.rogue.classic.catalogue import WANDS, WandType
from sixrooms.rogue.classic.content.telling import fizzles
from sixrooms.rogue.classic.dice import Dice, saves
from sixrooms.rogue.classic.hero import body, combat, senses, stats
from sixrooms.rogue.classic.levels import creation, places
from sixrooms.rogue.classic.monsters import moods
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.sight import can_see, line_of_fire
from sixrooms.rogue.engine.terrain.elements import chill, heat, pool_at, shock
from sixrooms.rogue.engine.terrain.pushing import knock
from sixrooms.rogue.level.geometry import Cell, Direction

_BOLT_LENGTH = 6


def wand(name: str, share: int, note: str) -> Callable[[Callable[[Rogue, Beast], bool]], None]:
    """For those that work on the first monster in line."""
    return lambda effect: WANDS.update({name: WandType(share, note, partial(_aimed, effect))})


def _aimed(effect: Callable[[Rogue, Beast], bool], game: Rogue, direction: Direction) -> bool:
    path = line_of_fire(game.stage, game.hero.cell, direction)
    if monster := game.stage.monsters.get(path[-1]) if path else None:
        moods.provoke(game, monster)
        if effect(game, monster):
            return True
    return _nothing(game, direction)


@wand("polymorph", 15, "turns a monster into another")
def _polymorph(game: Rogue, old: Beast) -> bool:
    kinds = [kind for kind in MONSTERS if kind != old.kind and kind not in game.extinct]
    new = creation.new_monster(
        game.chance, game.chance.pick(kinds or [old.kind]), old.cell, game.story.monsters
    )
    new.mood, new.title, new.drops = old.mood, old.title, old.drops
    game.stage.monsters[old.cell] = new
    if seen := can_see(game, old) or can_see(game, new):
        game.tell("{monster} turns into {a_name}.", old, name=new.kind * can_see(game, new))
    return seen


WANDS["light"] = WandType(
    12,
    "lights a dark room",
    lambda game, _: senses.light_room(game),
    aimed=False,
    charges=range(10, 20),
)


@wand("slow monster", 11, "halves a monster's speed")
def _slow(game: Rogue, monster: Beast) -> bool:
    monster.speed = max(monster.speed - 1, -1)
    return _if_seen(game, "{monster} slows down.", monster)


@wand("magic missile", 10, "2-5 damage from afar")
def _magic_missile(game: Rogue, monster: Beast) -> bool:
    return _blast(game, monster, "missile", _unless_saved(game, monster.type.level, Dice(1, 4), 1))


@wand("striking", 9, "4-11 damage, now and then far more")
def _striking(game: Rogue, monster: Beast) -> bool:
    dice, bonus = (Dice(3, 8), 9) if game.chance.one_in(20) else (Dice(1, 8), 3)
    blow = stats.hero_attack(game.hero, dice)._replace(damage_bonus=bonus)
    damage = combat.attack(game, monster, blow)
    if damage is not None or not game.stage.terms.has_terrain:
        _blast(game, monster, "blow", damage)
    if game.stage.terms.has_terrain and monster.hit_points > 0:  # Hurt or not.
        game.tell("The blow drives {monster} back.", monster)
        away = game.hero.cell.direction_toward(monster.cell)
        knock(game, monster, away, 2)
    return True


@wand("haste monster", 9, "doubles a monster's speed")
def _haste(game: Rogue, monster: Beast) -> bool:
    monster.speed = min(monster.speed + 1, 1)
    return _if_seen(game, "{monster} speeds up!", monster)


def _drain_life(game: Rogue, _: Direction) -> bool:
    stage, hero = game.stage, game.hero
    room = stage.room_at(hero.cell)
    near = stage.monsters_in(hero.cell.around() if room is None else stage.chambers[room].walls)
    victims = [monster for monster in near if not stage.is_sealed_off(monster.cell)]
    if not victims or hero.hit_points < 2:
        return fizzles(game)
    share, spent = hero.hit_points // len(victims), hero.hit_points // 2
    hero.hit_points -= spent
    game.tell(f"It draws {spent} Hp out of you.")
    for monster in victims:
        moods.provoke(game, monster)
        _blast(game, monster, "drain", share)
    return True


WANDS["drain life"] = WandType(9, "spends half your Hp to hurt the room", _drain_life, aimed=False)


@wand("teleport away", 5, "sends a monster away")
def _teleport_away(game: Rogue, monster: Beast) -> bool:
    cell = places.random_floor(game, elsewhere=True) or places.random_floor(game)
    if cell is None:
        return False
    seen = _if_seen(game, "{monster} winks out of sight.", monster)
    game.stage.move_monster(monster, cell)
    moods.lose_trail(game.stage, monster)
    return seen


@wand("teleport to", 5, "pulls a monster to your side")
def _teleport_to(game: Rogue, monster: Beast) -> bool:
    cell = min(game.hero.cell.neighbours(), key=monster.cell.steps_to)
    if not places.admits_monster(game, cell):
        return False
    game.stage.move_monster(monster, cell)
    return _if_seen(game, "{monster} is pulled to your side.", monster)


@wand("cancellation", 5, "takes a monster's powers")
def _cancellation(game: Rogue, monster: Beast) -> bool:
    monster.cancelled, monster.grip = True, 0
    return _if_seen(game, "{monster} loses its powers.", monster)


def _bolt(name: str, game: Rogue, direction: Direction) -> bool:
    """It turns back at a wall, and stops at the first creature that fails to dodge."""
    stage, hero = game.stage, game.hero
    game.tell(f"A bolt of {name} leaps out.")
    cell, charged = hero.cell, set[Cell]()
    for _ in range(_BOLT_LENGTH):
        cell, damage = cell.step(direction), None
        if stage.is_sealed_off(cell):
            break
        if name == "fire":
            heat(game, cell)
        elif name == "cold":
            chill(stage, cell)
        elif cell not in charged:
            charged |= pool_at(stage, cell)
        if stage.ground_at(cell).stops_missiles:
            direction = direction.opposite
        elif monster := stage.monsters.get(cell):
            moods.provoke(game, monster)
            damage = _unless_saved(game, monster.type.level, Dice(6, 6))
            _blast(game, monster, "bolt", damage)
        elif cell == hero.cell:
            damage = _unless_saved(game, hero.level, Dice(6, 6))
            game.tell(
                f"The bolt bounces back {f'and hits you for {damage}!' if damage else 'past you.'}"
            )
            body.hurt(game, damage or 0, f"bolt of {name}")
        if damage:
            break
    shock(game, charged)
    return True


for _name in ("lightning", "fire", "cold"):
    WANDS[_name] = WandType(3, "6-36 damage; bounces off walls", partial(_bolt, _name))


def _nothing(game: Rogue, _: Direction) -> bool:
    game.tell("You zap it, to no effect that you can see.")
    return False


WANDS["nothing"] = WandType(1, "does nothing", _nothing)


def _if_seen(game: Rogue, sentence: str, monster: Beast) -> bool:
    if seen := can_see(game, monster):
        game.tell(sentence, monster)
    return seen


def _unless_saved(game: Rogue, level: int, dice: Dice, bonus: int = 0) -> int | None:
    return (
        None if saves(game.chance, level, against_magic=True) else game.chance.roll(*dice) + bonus
    )


def _blast(game: Rogue, monster: Beast, name: str, damage: int | None) -> bool:
    if damage is None:
        game.tell("The {name} misses {monster}.", monster, name=name)
    else:
        game.tell("The {name} hits {monster} for {amount}.", monster, amount=damage, name=name)
        combat.wound(game, monster, damage)
    return True
