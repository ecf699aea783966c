"""How enemy pilots steer and shoot. Steering sets (dx, dy); shooting gives the new shots."""

from sixrooms.shooter.engine.motion import Body, Vector, clamp, steps, swing, unit
from sixrooms.shooter.engine.state import Enemy, World
from sixrooms.shooter.mission import WIDTH

SHOT_SPEED = 1.3

_WEAVE_PERIOD = steps(2.4)
_WEAVE_SPEED = 1.6

_DIVE_FROM = 28
_DIVE_SPEED = 2.6
_DIVE_TURN = 0.07
_DIVE_BLIND = 55  # This near the ship a diver is committed, and can be sidestepped.

_GUNNER_STATION = 32
_GUNNER_STAY = steps(11)
_GUNNER_GLANCE = steps(0.75)
_DODGE_SPEED = 1.8
_DODGE_DRAG = 0.93

BOSS_STATION = 40
_BOSS_DESCENT = 0.6
_BOSS_TURNS_AT = 56


def hold_course(enemy: Enemy, world: World) -> None:
    """Keeps the velocity that it came on with."""


def weave(enemy: Enemy, world: World) -> None:
    enemy.dx = _course(enemy)[0] + swing(enemy.age, _WEAVE_PERIOD) * _WEAVE_SPEED


def dive(enemy: Enemy, world: World) -> None:
    if _DIVE_FROM < enemy.y < world.ship.y - _DIVE_BLIND:
        x, y = towards_ship(enemy, world)
        enemy.dx += (x * _DIVE_SPEED - enemy.dx) * _DIVE_TURN
        enemy.dy += (y * _DIVE_SPEED - enemy.dy) * _DIVE_TURN


def hang_back(enemy: Enemy, world: World) -> None:
    """Comes a little way on, sidesteps shots for a while, and then goes home."""
    if enemy.age > _GUNNER_STAY:
        enemy.dy = -1
    elif enemy.y < _GUNNER_STATION:
        enemy.dy = min(enemy.dy, _GUNNER_STATION)
    else:
        enemy.dx, enemy.dy = enemy.dx * _DODGE_DRAG, 0
        if enemy.age % _GUNNER_GLANCE == 0:
            _dodge(enemy, world)
    enemy.dx = clamp(enemy.dx, 16 - enemy.x, WIDTH - 16 - enemy.x)


def patrol(boss: Enemy, world: World) -> None:
    """Takes its station whatever its course, and crosses the screen faster with each phase."""
    cross(boss, 0.2 + 0.2 * boss_phase(boss))


def cross(boss: Enemy, speed: float) -> None:
    boss.dy = clamp(BOSS_STATION - boss.y, 0, _BOSS_DESCENT)
    going_right = boss.x < _BOSS_TURNS_AT or (boss.dx >= 0 and boss.x < WIDTH - _BOSS_TURNS_AT)
    boss.dx = speed if going_right else -speed


def boss_phase(boss: Enemy) -> int:
    """1, 2 or 3: a phase for each third of its hull."""
    return 3 - (boss.hull * 3 - 1) // boss.full_hull


def hold_fire(enemy: Enemy, world: World) -> list[Body]:
    return []


def fire_ahead(enemy: Enemy, world: World) -> list[Body]:
    x, y = unit(*_course(enemy))
    return [Body(0, 0, enemy.dx + x * SHOT_SPEED / 2, enemy.dy + y * SHOT_SPEED / 2)]


def fire_down(enemy: Enemy, world: World) -> list[Body]:
    return [Body(0, 0, 0, enemy.dy + SHOT_SPEED / 2)]


def fire_aimed(enemy: Enemy, world: World) -> list[Body]:
    # Faster than the enemy itself, or the shot would seem to leave from its tail.
    return fan(towards_ship(enemy, world), 1, 0, max(SHOT_SPEED, enemy.dy + 0.5))


def fire_spread(enemy: Enemy, world: World) -> list[Body]:
    return fan(towards_ship(enemy, world), 3, 0.35, max(SHOT_SPEED, enemy.dy + 0.5))


def fire_barrage(boss: Enemy, world: World) -> list[Body]:
    """First tight volleys at the ship, then wide curtains, and at last both together."""
    volley = fan(towards_ship(boss, world), 3, 0.1, SHOT_SPEED * 1.2)
    curtain = fan((0, 1), world.chance.between(6, 7), 0.42, SHOT_SPEED * 0.8)
    return (volley, curtain, volley + curtain)[boss_phase(boss) - 1]


def _dodge(enemy: Enemy, world: World) -> None:
    for shot in world.own_shots:
        if abs(shot.x - enemy.x) < 18 and 0 < shot.y - enemy.y < 110:
            enemy.dx = _DODGE_SPEED if shot.x < enemy.x else -_DODGE_SPEED
            return


def _course(enemy: Enemy) -> Vector:
    return enemy.course or (0, 0)


def towards_ship(enemy: Enemy, world: World) -> Vector:
    return unit(world.ship.x - enemy.x, world.ship.y - enemy.y)


def fan(middle: Vector, count: int, gap: float, speed: float, muzzle: float = 0) -> list[Body]:
    x, y = middle
    asides = [(index - (count - 1) / 2) * gap for index in range(count)]
    directions = [unit(x - y * aside, y + x * aside) for aside in asides]
    return [Body(muzzle, 0, across * speed, along * speed) for across, along in directions]
