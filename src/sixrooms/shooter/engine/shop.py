"""Buying, between waves."""

from sixrooms.shooter.engine.state import Offer, Ship, Ware, World


def buy(ware: Ware, world: World) -> bool:
    """Buys the ware, if it is of use and the money is there."""
    price = ware.offer(world.ship).price
    if price is None or price > world.money:
        return False
    world.money -= price
    ware.fit(world.ship)
    return True


def repair(price: int, about: str = "") -> Ware:
    def offer(ship: Ship) -> Offer:
        return Offer("Repair a shield", price if ship.shields < ship.most_shields else None)

    def fit(ship: Ship) -> None:
        ship.shields += 1

    return Ware(offer, fit, about)


def add_shield(ship: Ship) -> None:
    ship.most_shields += 1
    ship.shields += 1
