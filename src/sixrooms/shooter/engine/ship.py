"""The player's ship: how it moves, and its guns."""

from sixrooms.shooter.engine.motion import Body, clamp
from sixrooms.shooter.engine.state import Heading, Ship, World
from sixrooms.shooter.mission import HEIGHT, WIDTH

EDGE = 12  # How near the ship's centre comes to an edge of the screen.
SHOT_SPEED = 5.0

_SPEED_ACROSS = 2.0
_SPEED_ALONG = 1.5
_THRUST = 0.25  # A short run-up lets a tap and a stop move the ship by a single column.
_NUDGE = 4, 4.5  # A column, and half a row, at 80x24.
_SEEKER_TURN = 0.3
_SEEKER_SPEED = 2  # Across.
_SEEKER_SIGHT = 50  # To each side, so that the pilot must still go to the enemy.


def nudge(ship: Ship, way: Heading) -> None:
    ship.nudge = way[0] * _NUDGE[0], way[1] * _NUDGE[1]


def move_ship(ship: Ship) -> None:
    across, along = ship.heading
    dx, dy = _sped_up(ship.dx, across, _SPEED_ACROSS), _sped_up(ship.dy, along, _SPEED_ALONG)
    if any(ship.nudge):
        x, y = ship.nudge
        dx, dy = clamp(x, -_SPEED_ACROSS, _SPEED_ACROSS), clamp(y, -_SPEED_ALONG, _SPEED_ALONG)
        ship.nudge = x - dx, y - dy
    x, y = clamp(ship.x + dx, EDGE, WIDTH - EDGE), clamp(ship.y + dy, EDGE, HEIGHT - EDGE)
    ship.x, ship.y, ship.dx, ship.dy = x, y, x - ship.x, y - ship.y


def recharge(ship: Ship) -> None:
    if ship.recharge and ship.shields < ship.most_shields:
        regained, ship.charge = divmod(ship.charge + 1, ship.recharge)
        ship.shields += regained


def fire_guns(world: World) -> None:
    ship = world.ship
    ship.reloading -= 2 if ship.rapid_for else 1
    ship.rapid_for = max(ship.rapid_for - 1, 0)
    if ship.reloading <= 0:
        ship.reloading = ship.gun.reload
        for offset, aside in ship.gun.barrels:
            world.own_shots.append(Body(ship.x + offset, ship.y - 8, aside, -SHOT_SPEED))


def guide_shots(world: World) -> None:
    """Each seeker turns towards the nearest enemy in sight that is still ahead of it."""
    if not world.ship.gun.seeks:
        return
    for shot in world.own_shots:
        ahead = [
            (2 * abs(enemy.x - shot.x) + shot.y - enemy.y, enemy.x)
            for enemy in world.enemies
            if 0 < enemy.y < shot.y and abs(enemy.x - world.ship.x) < _SEEKER_SIGHT
        ]
        if ahead:
            wanted = clamp((min(ahead)[1] - shot.x) / 6, -_SEEKER_SPEED, _SEEKER_SPEED)
            shot.dx += clamp(wanted - shot.dx, -_SEEKER_TURN, _SEEKER_TURN)


def _sped_up(velocity: float, way: int, top_speed: float) -> float:
    """Stopping and turning are immediate: a ship that drifts is hard to steer without key-up."""
    return way * min(max(velocity * way, 0) + _THRUST, top_speed)
