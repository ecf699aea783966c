"""What enemies leave behind. A drop fades long before it sinks to safety, so it must be fetched."""

from sixrooms.shooter.engine.motion import clamp, steps, unit
from sixrooms.shooter.engine.state import Catch, Drop, Enemy, Prize, World
from sixrooms.shooter.mission import HEIGHT, WIDTH

COIN_MONEY = 25
LONGEST_CHAIN = 8
MOST_BOMBS = 5

_LASTS = steps(5)
_RAPID_FOR = steps(8)
_SINKING = 0.2
_PULL = 1.5
_REACH = 16  # Wider than the ship looks: a near miss would be no fun.


def drop_loot(enemy: Enemy, world: World) -> None:
    if enemy.kind.loot:
        nothing = 100 - sum(share for _, share in enemy.kind.loot)
        if prize := world.chance.weighted([*enemy.kind.loot, (None, nothing)]):
            x, y = clamp(enemy.x, _REACH, WIDTH - _REACH), max(enemy.y, _REACH)
            world.drops.append(Drop(x, y, prize=prize, lasts=_LASTS))


def move_drops(world: World) -> None:
    ship = world.ship
    for drop in world.drops:
        across, along = ship.x - drop.x, ship.y - drop.y
        drop.dx, drop.dy = 0, _SINKING
        if across * across + along * along < ship.magnet * ship.magnet:
            drop.dx, drop.dy = (part * _PULL for part in unit(across, along))
        drop.x, drop.y, drop.lasts = drop.x + drop.dx, drop.y + drop.dy, drop.lasts - 1
        if abs(across) < _REACH and abs(along) < _REACH and not world.over:
            drop.lasts = 0
            world.catches.append(Catch(drop.x, drop.y, world.time, drop.prize))
            _award(drop.prize, world)
    world.drops = [drop for drop in world.drops if drop.lasts > 0 and drop.y < HEIGHT]


def _award(prize: Prize, world: World) -> None:
    ship = world.ship
    world.chain = min(world.chain + 1, LONGEST_CHAIN)
    match prize:
        case Prize.COIN:
            world.money += COIN_MONEY
        case Prize.SHIELD:
            ship.shields = min(ship.shields + 1, ship.most_shields)
        case Prize.BOMB:
            ship.bombs = min(ship.bombs + 1, MOST_BOMBS)
        case Prize.RAPID_FIRE:
            ship.rapid_for = _RAPID_FOR
