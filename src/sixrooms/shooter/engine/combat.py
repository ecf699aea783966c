"""What hit what in the latest step, and what it cost."""

from sixrooms.shooter.engine.drops import drop_loot
from sixrooms.shooter.engine.motion import Body, contact, steps
from sixrooms.shooter.engine.state import Blast, Enemy, Phase, Spark, World
from sixrooms.shooter.mission import WIDTH

# Both favour the player: only the ship's core can be hit, and its shots are wider than they look.
_SHIP_REACH = 6
_SHOT_REACH = 3

_RAM_DAMAGE = 5
_SAFE_AFTER_HIT = steps(1.5)
_SAFE_AFTER_LOSS = steps(3)
_LANE_WIDTH = 16

BOMB_STEPS = steps(0.75)  # While it spreads the ship is safe, and no second one can be wasted.
_BOMB_DAMAGE = 40

_Target = tuple[float, float, Enemy]  # The top and bottom of all that it swept, and the enemy.


def resolve_hits(world: World) -> None:
    _shoot_enemies(world)
    if not world.ship.safe_for and (_rammed(world) or _shot(world)):
        _hurt_ship(world)
    world.enemies = [enemy for enemy in world.enemies if enemy.hull > 0]


def set_off_bomb(world: World) -> None:
    """Strikes every enemy, and wipes out every shot, those of bursting wrecks too."""
    ship = world.ship
    if not ship.bombs or world.phase is not Phase.FLYING or world.bombing:
        return
    ship.bombs -= 1
    ship.safe_for = max(ship.safe_for, 2 * BOMB_STEPS)
    world.bombing = Spark(ship.x, ship.y, world.time)
    for enemy in world.enemies:  # This reaches the pieces that they break into.
        _damage(world, enemy, _BOMB_DAMAGE)
    world.enemies = [enemy for enemy in world.enemies if enemy.hull > 0]
    world.enemy_shots.clear()


def _shoot_enemies(world: World) -> None:
    lanes = _targets_by_lane(world.enemies)
    gun, missed = world.ship.gun, []
    for shot in world.own_shots:
        if enemy := _first_hit(shot, lanes.get(int(shot.x // _LANE_WIDTH), [])):
            _damage(world, enemy, gun.damage)
            if enemy.hull > 0:
                world.sparks.append(Spark(shot.x, shot.y, world.time))
            elif gun.pierces:
                missed.append(shot)
        else:
            missed.append(shot)
    world.own_shots = missed


def _targets_by_lane(enemies: list[Enemy]) -> dict[int, list[_Target]]:
    """Shots fly nearly straight up, so each need only be tried against its own strip of sky."""
    lanes: dict[int, list[_Target]] = {}
    for enemy in enemies:
        kind = enemy.kind
        across = kind.half_width + abs(enemy.dx) + 2 * _SHOT_REACH
        along = kind.half_height + abs(enemy.dy) + _SHOT_REACH
        target = (enemy.y - along, enemy.y + along, enemy)
        left, right = max(enemy.x - across, 0), min(enemy.x + across, WIDTH)
        for lane in range(int(left // _LANE_WIDTH), int(right // _LANE_WIDTH) + 1):
            lanes.setdefault(lane, []).append(target)
    return lanes


def _first_hit(shot: Body, targets: list[_Target]) -> Enemy | None:
    first, soonest = None, 2.0
    now, before = shot.y, shot.y - shot.dy
    for top, bottom, enemy in targets:
        if now <= bottom and before >= top and enemy.hull > 0:
            moment = _meeting(enemy, shot, _SHOT_REACH)
            if moment is not None and moment < soonest:
                first, soonest = enemy, moment
    return first


def _rammed(world: World) -> bool:
    for enemy in world.enemies:
        if enemy.hull > 0 and _meeting(enemy, world.ship, _SHIP_REACH) is not None:
            _damage(world, enemy, _RAM_DAMAGE)
            return True
    return False


def _shot(world: World) -> bool:
    for index, shot in enumerate(world.enemy_shots):
        if contact(shot, world.ship, _SHIP_REACH, _SHIP_REACH) is not None:
            del world.enemy_shots[index]
            return True
    return False


def _meeting(enemy: Enemy, body: Body, reach: float) -> float | None:
    kind = enemy.kind
    return contact(enemy, body, kind.half_width + reach, kind.half_height + reach)


def _damage(world: World, enemy: Enemy, amount: int) -> None:
    enemy.hull -= amount
    enemy.hit_at = world.time
    if enemy.hull <= 0:
        kind, points = enemy.kind, enemy.kind.points * world.chain
        world.kills += 1
        world.points += points
        world.money += kind.money
        world.blasts.append(Blast(enemy.x, enemy.y, kind.half_width + 10, world.time, points))
        drop_loot(enemy, world)
        if kind.wreck:
            kind.wreck(enemy, world)


def _hurt_ship(world: World) -> None:
    ship = world.ship
    world.chain, ship.charge = 1, 0
    world.blasts.append(Blast(ship.x, ship.y, 20 if ship.shields else 48, world.time))
    if ship.shields:
        ship.shields -= 1
        ship.safe_for = _SAFE_AFTER_HIT
        return
    ship.lives -= 1
    if ship.lives:
        ship.shields = ship.most_shields
        ship.safe_for = _SAFE_AFTER_LOSS
    else:
        world.enter(Phase.LOST)
