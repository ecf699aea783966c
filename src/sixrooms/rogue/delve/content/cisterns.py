"""The monsters of the Cisterns: water, lightning, gas and being pulled."""

from functools import partial

from sixrooms.rogue.delve.aiming import (
    Line,
    all_round,
    flanks,
    flood,
    hit_all,
    leaving,
    lob,
    pool,
    pull,
    way_to,
)
from sixrooms.rogue.delve.bestiary import Breed, Gait
from sixrooms.rogue.delve.bosses import calls, falls
from sixrooms.rogue.delve.catalogue import Attack, Behaviour, declare_monster
from sixrooms.rogue.delve.foes import spawn
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import Hazard

_breed = partial(Breed, region=1)


def _split(game: Delve, jelly: Foe) -> None:
    beside = sorted(jelly.cell.neighbours(), key=game.hero.cell.steps_to)
    if jelly.hit_points > 1 and (half := spawn(game, jelly, jelly.kind, beside)):
        half.hit_points = half.max_hit_points = jelly.hit_points // 2
        jelly.hit_points = jelly.max_hit_points = jelly.hit_points - half.hit_points
        game.tell_of(jelly, "{monster} splits in two.")


def _turn_slowly(game: Delve, knight: Foe) -> bool:
    """It does nothing at all while it recovers, and turning takes it a whole turn."""
    way = way_to(knight.cell, game.hero.cell)
    if knight.pause or not way or way is knight.facing or knight.cell.steps_to(game.hero.cell) > 2:
        return knight.pause > 0
    knight.facing = way
    game.tell_of(knight, "{monster} turns to face you.")
    return True


def _face_forward(game: Delve, knight: Foe, start: Cell) -> None:
    knight.facing = way_to(start, knight.cell) or knight.facing


def _mend(game: Delve, shaman: Foe) -> bool:
    hurt_ones = [
        it
        for it in game.foes_within(shaman.cell, 5)
        if it is not shaman and it.hit_points < it.max_hit_points
    ]
    for foe in hurt_ones[:1]:
        foe.hit_points += 1
        game.show(EventKind.MENDED, [foe.cell], foe, 1, by=shaman)
    return bool(hurt_ones) or shaman.cell.steps_to(game.hero.cell) <= 4


def _swim(game: Delve, leech: Foe) -> int:
    return 1 + 2 * game.stage.ground_at(leech.cell).conducts


def _pool_or_floor(game: Delve, mother: Foe) -> list[Cell]:
    return pool(game, mother) or lob(_across, 2)(game, mother)


def _in_its_element(game: Delve, leech: Foe) -> int:
    return 2 * game.stage.ground_at(leech.cell).conducts


def _feed(game: Delve, leech: Foe) -> None:
    if leech.hit_points < leech.max_hit_points:
        leech.hit_points += 1
        game.tell_of(leech, "{monster} regains 1 Hp.")


def _across(cell: Cell) -> list[Cell]:
    return [cell, *flanks(cell, Direction.NORTH)]


declare_monster(
    "frog",
    _breed(
        "f",
        hit_points=4,
        bite=2,
        verb="bites",
        note="It marks a line, lashes for 2 and drags you in, even over a gap. It bites for 2.",
    ),
    Behaviour(attacks=(Attack(Line(6, nearest=2), pull, 2, "lashes", "lashes"),)),
)
declare_monster(
    "eel",
    _breed(
        "e",
        hit_points=3,
        gait=Gait.SWIMS,
        bite=1,
        verb="bites",
        shrugs_off=Hazard.LIGHTNING,
        note="It never leaves the water, shocks all in its pool for 2, and is proof "
        "against lightning. It bites for 1.",
    ),
    Behaviour(attacks=(Attack(pool, hit_all, 2, "shocks", "shocks its pool", pause=3),)),
)
declare_monster(
    "jelly",
    _breed(
        "j",
        hit_points=6,
        bite=1,
        verb="stings",
        note="It stings for 1, and splits in two when a weapon cuts it.",
    ),
    Behaviour(on_struck=_split),
)
declare_monster(
    "knight",
    _breed(
        "k",
        hit_points=4,
        has_shield=True,
        note="Its shield stops blows from the front, unless it is stunned. It thrusts two cells "
        "for 3, and then stands for two turns. Turning takes it a turn.",
    ),
    Behaviour(
        instead=_turn_slowly,
        on_step=_face_forward,
        attacks=(Attack(Line(2), hit_all, 3, "skewers", "thrusts", pause=3),),
    ),
)
declare_monster(
    "shaman",
    _breed(
        "s",
        hit_points=2,
        note="It hangs back, and every turn mends by 1 a hurt monster within five steps.",
    ),
    Behaviour(instead=_mend),
)
declare_monster(
    "leech",
    _breed(
        "l",
        hit_points=4,
        bite=1,
        verb="bites",
        note="Its bites heal it by 1. They do 1 from land, and 3 from water, where "
        "it darts three cells.",
    ),
    Behaviour(fury=_in_its_element, pace=_swim, on_bite=_feed),
)
declare_monster(
    "nixie",
    _breed(
        "n",
        hit_points=2,
        gait=Gait.KEEPS_AWAY,
        aims_by_ear=True,
        note="It marks your cell and two beside it, even round a corner, and throws water on "
        "them for 2.",
    ),
    Behaviour(
        attacks=(Attack(lob(_across, 7), leaving(flood), 2, "drenches", "throws water", pause=2),)
    ),
)
declare_monster(
    "mire mother",
    _breed(
        "M",
        hit_points=30,
        is_boss=True,
        bite=2,
        verb="bites",
        shrugs_off=Hazard.LIGHTNING,
        note="Her lash drags you in, her shock fills her pool, and lightning does her no harm. "
        "Each 6 Hp lost sheds a leech.",
    ),
    Behaviour(
        on_wounded=calls("leech", 6),
        on_death=falls("The water closes over her, and runs clear."),
        attacks=(
            Attack(Line(9, nearest=2), pull, 2, "lashes", "lashes", pause=0),
            Attack(all_round, leaving(flood), 3, "drenches", "floods all round", winds=True),
            Attack(_pool_or_floor, leaving(flood), 2, "shocks", "shocks the ground"),
        ),
    ),
)
