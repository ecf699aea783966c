"""Starting a flight, and taking it forward by one step."""

from sixrooms.chance import Chance
from sixrooms.shooter.engine.combat import BOMB_STEPS, resolve_hits
from sixrooms.shooter.engine.drops import move_drops
from sixrooms.shooter.engine.motion import Body, clamp, steps, swing
from sixrooms.shooter.engine.route import Route
from sixrooms.shooter.engine.ship import fire_guns, guide_shots, move_ship, recharge
from sixrooms.shooter.engine.state import STILL, Enemy, Phase, Rules, World
from sixrooms.shooter.engine.waves import advance
from sixrooms.shooter.mission import HEIGHT, WIDTH

BLAST_STEPS = steps(0.6)

_SPARK_STEPS = 5
_CLEARED_STEPS = steps(1.25)
_MOST_ENEMY_SHOTS = 400
_POINT_BLANK = 30  # Nearer than this a shot could not be dodged, so only a boss fires.
_OWN_SHOT_CEILING = 14  # Shots fade just below the top, so that no enemy dies unseen.
_WIND_PERIOD = steps(18)
_WIND_ON_OWN_SHOTS = 0.07  # Pixels a step, each step. They are quick, and would hardly bend.
_WIND_ON_ENEMY_SHOTS = 0.006


def new_world(route: Route, rules: Rules, seed: int = 0) -> World:
    return World(route, rules, Chance.seeded(seed), ahead=route.arrivals[0].distance)


def step(world: World) -> None:
    world.time += 1
    if world.phase is Phase.FLYING:
        advance(world)
        fire_guns(world)
        recharge(world.ship)
    elif world.phase is Phase.CLEARED and world.phase_age >= _CLEARED_STEPS and not world.drops:
        world.ship.heading = STILL
        world.enter(Phase.SHOPPING)
    world.ship.safe_for = max(world.ship.safe_for - 1, 0)
    move_ship(world.ship)
    move_drops(world)
    for enemy in world.enemies:
        _fly(enemy, world)
    guide_shots(world)
    if world.rules.is_windy:
        _blow(world)
    for shot in world.own_shots + world.enemy_shots:
        shot.x += shot.dx
        shot.y += shot.dy
    # Hits come before clearing away, because what has just left may have hit on its way out.
    if world.phase is Phase.FLYING:
        resolve_hits(world)
    _clear_away(world)


def _blow(world: World) -> None:
    """The wind holds for a while, drops, and comes back from the other side."""
    world.wind = clamp(2 * swing(world.time + _WIND_PERIOD // 4, _WIND_PERIOD), -1, 1)
    for shot in world.own_shots:
        shot.dx += world.wind * _WIND_ON_OWN_SHOTS
    for shot in world.enemy_shots:
        shot.dx += world.wind * _WIND_ON_ENEMY_SHOTS


def _fly(enemy: Enemy, world: World) -> None:
    kind = enemy.kind
    enemy.age += 1
    if enemy.course or kind.is_boss:
        kind.steer(enemy, world)
    enemy.reloading -= 1
    if enemy.reloading <= 0 and enemy.y > 0 and 0 <= enemy.x <= WIDTH:
        enemy.reloading = kind.reload
        muzzle = enemy.y + kind.half_height
        has_room = kind.is_boss or abs(world.ship.y - muzzle) > _POINT_BLANK
        if has_room and len(world.enemy_shots) < _MOST_ENEMY_SHOTS:
            speed = world.rules.shot_speed
            world.enemy_shots += [
                Body(enemy.x + shot.x, muzzle + shot.y, shot.dx * speed, shot.dy * speed)
                for shot in kind.fire(enemy, world)
            ]
            enemy.volleys += 1
    enemy.x += enemy.dx
    enemy.y += enemy.dy


def _clear_away(world: World) -> None:
    world.enemies = [enemy for enemy in world.enemies if not _has_left(enemy)]
    world.own_shots = _on_screen(world.own_shots, _OWN_SHOT_CEILING)
    world.enemy_shots = _on_screen(world.enemy_shots, 0)
    world.sparks = [spark for spark in world.sparks if world.time - spark.began < _SPARK_STEPS]
    world.blasts = [blast for blast in world.blasts if world.time - blast.began < BLAST_STEPS]
    world.catches = [catch for catch in world.catches if world.time - catch.began < BLAST_STEPS]
    if world.bombing and world.time - world.bombing.began >= BOMB_STEPS:
        world.bombing = None


def _has_left(enemy: Enemy) -> bool:
    kind = enemy.kind
    beside = kind.side_room or kind.half_width
    return not (
        -beside <= enemy.x <= WIDTH + beside
        and -kind.half_height <= enemy.y <= HEIGHT + kind.half_height
    )


def _on_screen(shots: list[Body], top: float) -> list[Body]:
    return [shot for shot in shots if 0 <= shot.x <= WIDTH and top <= shot.y <= HEIGHT]
