"""What money buys between waves."""

from enum import Enum, auto
from typing import NamedTuple

from sixrooms.shooter.engine.ship import GUNS
from sixrooms.shooter.engine.state import Ship, World

MOST_SHIELDS = 6

_PRICE_PER_SHIELD = 40  # Times the number already fitted.
_PRICE_PER_REPAIR = 25


class Ware(Enum):
    GUNS = auto()
    SHIELD = auto()
    REPAIR = auto()


class Offer(NamedTuple):
    name: str
    price: int | None  # None when the ship has no use for it.


def offer(ware: Ware, ship: Ship) -> Offer:
    match ware:
        case Ware.GUNS if ship.gun + 1 < len(GUNS):
            return Offer(GUNS[ship.gun + 1].name, GUNS[ship.gun + 1].price)
        case Ware.GUNS:
            return Offer("Better guns", None)
        case Ware.SHIELD:
            has_room = ship.most_shields < MOST_SHIELDS
            return Offer(
                "Extra shield", _PRICE_PER_SHIELD * ship.most_shields if has_room else None
            )
        case Ware.REPAIR:
            is_damaged = ship.shields < ship.most_shields
            return Offer("Repair a shield", _PRICE_PER_REPAIR if is_damaged else None)


def buy(ware: Ware, world: World) -> bool:
    """Buys the ware, if it is of use and the money is there."""
    ship = world.ship
    price = offer(ware, ship).price
    if price is None or price > world.money:
        return False
    world.money -= price
    match ware:
        case Ware.GUNS:
            ship.gun += 1
        case Ware.SHIELD:
            ship.most_shields += 1
            ship.shields += 1
        case Ware.REPAIR:
            ship.shields += 1
    return True
