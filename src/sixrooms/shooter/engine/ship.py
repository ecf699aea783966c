"""The player's ship: how it moves, and its guns."""

from typing import NamedTuple

from sixrooms.shooter.engine.motion import Body, Vector, clamp
from sixrooms.shooter.engine.state import Ship, World
from sixrooms.shooter.mission import HEIGHT, WIDTH

EDGE = 12  # How near the ship's centre comes to an edge of the screen.
SHOT_SPEED = 5.0

_SPEED_ACROSS = 2.0
_SPEED_ALONG = 1.5
_THRUST = 0.25  # A short run-up lets a tap and a stop move the ship by a single column.


class Gun(NamedTuple):
    name: str
    price: int
    reload: int
    barrels: tuple[Vector, ...]  # Where each sits on the wing, and how far it aims aside.


GUNS = (
    Gun("Single gun", 0, 12, ((0, 0),)),
    Gun("Twin guns", 100, 12, ((-4, 0), (4, 0))),
    Gun("Triple guns", 250, 12, ((-8, -0.4), (0, 0), (8, 0.4))),
    Gun("Rapid fire", 450, 8, ((-8, -0.4), (0, 0), (8, 0.4))),
)


def move_ship(ship: Ship) -> None:
    across, along = ship.heading
    x = clamp(ship.x + _sped_up(ship.dx, across, _SPEED_ACROSS), EDGE, WIDTH - EDGE)
    y = clamp(ship.y + _sped_up(ship.dy, along, _SPEED_ALONG), EDGE, HEIGHT - EDGE)
    ship.x, ship.y, ship.dx, ship.dy = x, y, x - ship.x, y - ship.y


def fire_guns(world: World) -> None:
    ship = world.ship
    ship.reloading -= 1
    if ship.reloading <= 0:
        gun = GUNS[ship.gun]
        ship.reloading = gun.reload
        for offset, aside in gun.barrels:
            world.own_shots.append(Body(ship.x + offset, ship.y - 8, aside, -SHOT_SPEED))


def _sped_up(velocity: float, way: int, top_speed: float) -> float:
    """Stopping and turning are immediate: a ship that drifts is hard to steer without key-up."""
    return way * min(max(velocity * way, 0) + _THRUST, top_speed)
