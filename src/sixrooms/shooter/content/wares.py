"""What the shop sells. A ship takes one gun, one hull and one bay, and keeps them to the end."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.shooter.engine.drops import MOST_BOMBS
from sixrooms.shooter.engine.motion import Vector, steps
from sixrooms.shooter.engine.state import Gun, Ship, World

_NUMERALS = ("", " II", " III", " IV")
_PRICES = {"gun": (150, 450, 900, 1500), "hull": (200, 500, 900), "bay": (200, 600)}
_BOMB_PRICE = 150
_REPAIR_PRICE = 40

RULED_OUT = "-"


class Offer(NamedTuple):
    name: str
    price: int | None  # None when it cannot be had,
    why_not: str = "full"  # and then this is shown instead.


class Ware(NamedTuple):
    offer: Callable[[Ship], Offer]
    fit: Callable[[Ship], None]
    about: str
    slot: str = ""  # A ship takes one ware for each slot, and can then only improve it.

    def is_a_choice(self, ship: Ship) -> bool:
        """Whether buying it would rule out others that can now be had."""
        rivals = (ware for ware in SHELF if self.slot and ware.slot == self.slot)
        return sum(ware.offer(ship).price is not None for ware in rivals) > 1

    def buy(self, world: World) -> bool:
        """Buys it, if it is of use and the money is there."""
        price = self.offer(world.ship).price
        if price is None or price > world.money:
            return False
        world.money -= price
        self.fit(world.ship)
        return True


class Fitting(NamedTuple):
    """Kept campaigns hold its name."""

    name: str
    slot: str
    about: str
    install: Callable[[Ship, int], None]  # Is given the grade, from 0.

    def offer(self, ship: Ship) -> Offer:
        prices, grade = _PRICES[self.slot], ship.grades.get(self.name, 0)
        name = title(self.name, min(grade + 1, len(prices)))
        if not grade and any(FITTINGS[fitted].slot == self.slot for fitted in ship.grades):
            return Offer(name, None, RULED_OUT)
        return Offer(name, prices[grade] if grade < len(prices) else None, "yours")

    def fit(self, ship: Ship) -> None:
        grade = ship.grades.get(self.name, 0)
        self.install(ship, grade)
        ship.grades[self.name] = grade + 1


def title(name: str, grade: int) -> str:
    return name.capitalize() + _NUMERALS[grade - 1]


def _row(count: int, gap: float, splay: float) -> tuple[Vector, ...]:
    places = (index - (count - 1) / 2 for index in range(count))
    return tuple((place * gap, place * splay) for place in places)


def _guns(*grades: Gun) -> Callable[[Ship, int], None]:
    def install(ship: Ship, grade: int) -> None:
        ship.gun = grades[grade]

    return install


_fan = _guns(
    Gun(14, _row(3, 6, 0.9)),
    Gun(10, _row(3, 6, 0.9)),
    Gun(11, _row(5, 4, 0.75)),
    Gun(8, _row(5, 4, 0.75)),
)
_lance = _guns(
    Gun(14, _row(1, 0, 0), damage=3, pierces=True),
    Gun(12, _row(1, 0, 0), damage=4, pierces=True),
    Gun(12, _row(2, 8, 0), damage=3, pierces=True),
    Gun(11, _row(2, 8, 0), damage=4, pierces=True),
)
_seekers = _guns(
    Gun(14, _row(2, 16, 1), seeks=True),
    Gun(10, _row(2, 16, 1), seeks=True),
    Gun(11, _row(3, 8, 1), seeks=True),
    Gun(11, _row(4, 6, 1), seeks=True),
)


def _armour(ship: Ship, grade: int) -> None:
    ship.most_shields += 1
    ship.shields += 1


def _recharger(ship: Ship, grade: int) -> None:
    ship.recharge = steps((24, 17, 12)[grade])


def _magnet(ship: Ship, grade: int) -> None:
    ship.magnet = (60, 100)[grade]


def _bomb_rack(ship: Ship, grade: int) -> None:
    ship.bombs_a_wave = grade + 1


FITTINGS = {
    fitting.name: fitting
    for fitting in (
        Fitting("fan", "gun", "Covers the sky, thinly", _fan),
        Fitting("lance", "gun", "Narrow, heavy, and goes through", _lance),
        Fitting("seekers", "gun", "Light, but home on what is near", _seekers),
        Fitting("armour", "hull", "One more shield, on every life", _armour),
        Fitting("recharger", "hull", "Shields return while you dodge", _recharger),
        Fitting("magnet", "bay", "Draws drops in from afar", _magnet),
        Fitting("bomb rack", "bay", "One more bomb after each wave", _bomb_rack),
    )
}


def _offer_repair(ship: Ship) -> Offer:
    return Offer("Repair a shield", _REPAIR_PRICE if ship.shields < ship.most_shields else None)


def _repair(ship: Ship) -> None:
    ship.shields += 1


def _offer_bomb(ship: Ship) -> Offer:
    return Offer("A bomb", _BOMB_PRICE if ship.bombs < MOST_BOMBS else None)


def _add_bomb(ship: Ship) -> None:
    ship.bombs += 1


SHELF = (
    *(Ware(each.offer, each.fit, each.about, each.slot) for each in FITTINGS.values()),
    Ware(_offer_repair, _repair, "Free between missions"),
    Ware(_offer_bomb, _add_bomb, "Hits everything, and wipes shots"),
)
