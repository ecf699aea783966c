"""The rules by which a mission file is flown. Best scores hang on them: they never change."""

from sixrooms.shooter.engine import pilots
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.shop import add_shield, repair
from sixrooms.shooter.engine.state import Gun, Kind, Offer, Rules, Ship, Ware
from sixrooms.shooter.mission import EnemyType

DRONE = Kind("drone", 10, 9, 1, 100, 10, steps(3.5), pilots.hold_course, pilots.fire_ahead)
LEADER = Kind("leader", 14, 11, 7, 400, 30, steps(1.8), pilots.hold_course, pilots.fire_aimed)
WEAVER = Kind("weaver", 14, 7, 2, 200, 15, steps(3), pilots.weave, pilots.fire_down, side_room=44)
DIVER = Kind("diver", 6, 11, 1, 250, 15, steps(1), pilots.dive, pilots.hold_fire)
GUNNER = Kind("gunner", 14, 11, 6, 600, 40, steps(2.4), pilots.hang_back, pilots.fire_spread)
BOSS = Kind(
    "boss", 42, 20, 150, 5000, 500, steps(1.4), pilots.patrol, pilots.fire_barrage, is_boss=True
)

_TRIPLE = ((-8, -0.4), (0, 0), (8, 0.4))
_BETTER_GUNS = (
    (Offer("Twin guns", 100), Gun(12, ((-4, 0), (4, 0)), boss_hull=90)),
    (Offer("Triple guns", 250), Gun(12, _TRIPLE, boss_hull=180)),
    (Offer("Rapid fire", 450), Gun(8, _TRIPLE, boss_hull=270)),
)
_MOST_SHIELDS = 6
_PRICE_PER_SHIELD = 40  # Times the number already fitted.


def _offer_guns(ship: Ship) -> Offer:
    grade = ship.grades.get("guns", 0)
    return _BETTER_GUNS[grade][0] if grade < len(_BETTER_GUNS) else Offer("Better guns", None)


def _fit_guns(ship: Ship) -> None:
    grade = ship.grades.get("guns", 0)
    ship.gun, ship.grades["guns"] = _BETTER_GUNS[grade][1], grade + 1


def _offer_shield(ship: Ship) -> Offer:
    has_room = ship.most_shields < _MOST_SHIELDS
    return Offer("Extra shield", _PRICE_PER_SHIELD * ship.most_shields if has_room else None)


CLASSIC = Rules(
    kinds=dict(zip(EnemyType, (DRONE, LEADER, WEAVER, DIVER, GUNNER, BOSS), strict=True)),
    shelf=(Ware(_offer_guns, _fit_guns), Ware(_offer_shield, add_shield), repair(25)),
)
