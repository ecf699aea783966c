"""The monsters of the Frozen Mine: ice, boulders, chasms and being pushed."""

from collections.abc import Sequence
from functools import partial

from sixrooms.rogue.delve.aiming import Line, frost, hit, hit_all, leaving, lob, swat, way_to
from sixrooms.rogue.delve.bestiary import Breed, Gait
from sixrooms.rogue.delve.bosses import calls, falls
from sixrooms.rogue.delve.catalogue import Attack, Behaviour, declare_monster
from sixrooms.rogue.delve.foes import sees_hero
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.level.geometry import Cell

_breed = partial(Breed, region=2)


def _surface(game: Delve, digger: Foe) -> None:
    (cell,) = digger.marks
    if cell != game.hero.cell and game.stage.is_clear(cell):
        hit(game, digger, (), run_up=[cell])
    else:
        hit_all(game, digger)


def _unwatched(game: Delve, gargoyle: Foe) -> int:
    is_watched = way_to(gargoyle.cell, game.hero.cell) and sees_hero(game, gargoyle)
    return 0 if is_watched else 3


def _hem_in(cell: Cell) -> Sequence[Cell]:
    return cell.neighbours()


def _at_an_open_back(game: Delve, wolf: Foe) -> int:
    way = way_to(wolf.cell, game.hero.cell)
    is_covered = way and not game.stage.is_open(game.hero.cell.step(way))
    return 0 if is_covered else 2


def _run_at_you(game: Delve, wolf: Foe) -> int:
    return 2


declare_monster(
    "digger",
    _breed(
        "d",
        hit_points=5,
        bite=2,
        verb="claws",
        aims_by_ear=True,
        note="It marks your cell and bursts up under it for 3, even round a corner. It claws "
        "for 2.",
    ),
    Behaviour(
        attacks=(Attack(lob(lambda cell: [cell], 9), _surface, 3, "upends", "bursts up", pause=2),)
    ),
)
declare_monster(
    "gargoyle",
    _breed(
        "g",
        hit_points=5,
        bite=3,
        note="It cannot move while in line with you; else it takes three steps. It hits for 3.",
    ),
    Behaviour(pace=_unwatched),
)
declare_monster(
    "yeti",
    _breed(
        "y",
        hit_points=7,
        note="It marks three cells before it, swats for 3, and throws you two cells, "
        "for 1 more if you are stopped.",
    ),
    Behaviour(attacks=(Attack(Line(1, wide=True), swat, 3, "swats", "swats"),)),
)
declare_monster(
    "wolf",
    _breed(
        "w",
        hit_points=6,
        bite=1,
        verb="bites",
        note="It takes two steps a turn. It bites for 3, or for 1 if the cell behind you, "
        "away from it, is a wall, a boulder or a gap.",
    ),
    Behaviour(fury=_at_an_open_back, pace=_run_at_you),
)
declare_monster(
    "imp",
    _breed(
        "i",
        hit_points=3,
        flies=True,
        gait=Gait.KEEPS_AWAY,
        note="It flies, marks a line, and blows frost on all in it for 2, leaving slippery rime.",
    ),
    Behaviour(attacks=(Attack(Line(6), leaving(frost), 2, "freezes", "blows frost"),)),
)
declare_monster(
    "quarrier",
    _breed(
        "q",
        hit_points=4,
        gait=Gait.KEEPS_AWAY,
        note="It drops rocks for 3 on the four cells round you, but never on yours.",
    ),
    Behaviour(attacks=(Attack(lob(_hem_in, 8), hit_all, 3, "stones", "drops rocks", pause=2),)),
)
declare_monster(
    "frost king",
    _breed(
        "K",
        hit_points=36,
        is_boss=True,
        bite=3,
        note="His swat throws you two cells, for 1 more if you are stopped, and his rocks fall "
        "round you. Each 9 Hp lost calls a wolf.",
    ),
    Behaviour(
        on_wounded=calls("wolf", 9),
        on_death=falls("His crown rings on the ice, and the Mine begins to drip."),
        attacks=(
            Attack(Line(1, wide=True), swat, 4, "swats", "swats", winds=True),
            Attack(Line(14, nearest=2), leaving(frost), 3, "freezes", "blows frost"),
            Attack(lob(_hem_in, 9), hit_all, 3, "stones", "drops rocks", pause=3),
        ),
    ),
)
