"""The monsters of the Overgrowth: grass, ambush and fire."""

from functools import partial

from sixrooms.rogue.delve.aiming import (
    Line,
    all_round,
    charge,
    hit,
    hit_all,
    hit_first,
    leaving,
    sprout,
)
from sixrooms.rogue.delve.bestiary import Breed, Gait
from sixrooms.rogue.delve.bosses import calls, falls
from sixrooms.rogue.delve.catalogue import Attack, Behaviour, declare_monster
from sixrooms.rogue.delve.foes import can_bite
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.elements import release_gas
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

_breed = partial(Breed, region=0)


def _mob(game: Delve, rat: Foe) -> int:
    return sum(foe is not rat for foe in game.foes_within(game.hero.cell, 1))


def _wait_for_the_pack(game: Delve, rat: Foe) -> int:
    """It stops a step short while another biter is on its way, so that they close in as one."""
    here = game.hero.cell
    steps = [
        foe.cell.steps_to(here)
        for foe in game.foes_within(here, 5)
        if foe is not rat and can_bite(foe) and _is_coming(game, foe)
    ]
    return int(rat.cell.steps_to(here) > 2 or min(steps, default=0) <= 2)


def _is_coming(game: Delve, foe: Foe) -> bool:
    here = game.hero.cell
    nearer = [it for it in foe.cell.neighbours() if it.steps_to(here) < foe.cell.steps_to(here)]
    return not (foe.stays_put or foe.breed.hides) and any(map(game.stage.is_clear, nearer))


def _burst(game: Delve, puffball: Foe) -> None:
    game.tell_of(puffball, "{monster} bursts into gas.")
    release_gas(game.stage, puffball.cell, 6)


def _lie_in_wait(game: Delve, viper: Foe) -> int:
    is_alone = all(foe.breed.hides or foe.stays_put for foe in game.foes_within(viper.cell, 12))
    return int(is_alone or not game.stage.ground_at(viper.cell).stops_sight)


def _swoop(game: Delve, magpie: Foe) -> None:
    hero, stage, line = game.hero, game.stage, magpie.marks
    perches = [cell for cell in line if cell != hero.cell and stage.is_clear(cell)]
    hit(game, magpie, line, run_up=line[: line.index(perches[-1]) + 1] if perches else ())
    wanted = [item for item in hero.pack if item.kind is not Kind.KEY]
    if hero.cell in line and wanted and game.lives(magpie) and not (magpie.loot or game.outcome):
        hero.pack.remove(loot := wanted[-1])
        magpie.loot, loot.passed_over, loot.handled = loot, False, True
        game.tell("{monster} snatches {item}!", magpie, loot)


declare_monster(
    "rat",
    _breed(
        "r",
        hit_points=2,
        bite=1,
        verb="bites",
        note="It waits for its pack to close in. It bites for 1, and 1 more for each "
        "other monster beside you.",
    ),
    Behaviour(fury=_mob, pace=_wait_for_the_pack),
)
declare_monster(
    "boar",
    _breed(
        "b",
        hit_points=6,
        note="It charges for 3 from up to seven cells, and runs three past you. A gap swallows "
        "it, and a wall stuns it and does 2.",
    ),
    Behaviour(attacks=(Attack(Line(7, past=3), charge, 3, "gores", "charges"),)),
)
declare_monster(
    "archer",
    _breed(
        "a",
        hit_points=2,
        gait=Gait.KEEPS_AWAY,
        note="It marks a line from behind its friends, and shoots the first in it for 2.",
    ),
    Behaviour(attacks=(Attack(Line(12), hit_first, 2, "shoots", "shoots"),)),
)
declare_monster(
    "puffball",
    _breed(
        "p",
        hit_points=1,
        bite=2,
        verb="nips",
        shrugs_off=Hazard.GAS,
        note="It nips for 2, and bursts into gas when it dies. The gas spreads, chokes and burns.",
    ),
    Behaviour(on_death=_burst),
)
declare_monster(
    "viper",
    _breed(
        "v",
        hit_points=4,
        hides=True,
        bite=1,
        verb="nips",
        note="It lies unseen in grass, then marks three cells and strikes for 3. It nips for 1.",
    ),
    Behaviour(pace=_lie_in_wait, attacks=(Attack(Line(3), hit_first, 3, "strikes", "strikes"),)),
)
declare_monster(
    "magpie",
    _breed(
        "m",
        hit_points=4,
        flies=True,
        note="It marks a line and swoops past for 2, snatching a thing that it keeps till it dies.",
    ),
    Behaviour(attacks=(Attack(Line(4, past=2), _swoop, 2, "rakes", "swoops", pause=2),)),
)
declare_monster(
    "thornbush",
    _breed(
        "t",
        hit_points=4,
        gait=Gait.ROOTED,
        note="It marks all round itself, lashes for 2, and leaves grass. It never walks.",
    ),
    Behaviour(attacks=(Attack(all_round, leaving(sprout), 2, "lashes", "lashes all round"),)),
)
declare_monster(
    "great boar",
    _breed(
        "B",
        hit_points=30,
        is_boss=True,
        rallies=True,
        bite=3,
        verb="bites",
        note="A charge into a wall stuns it and does 2. Each 6 Hp lost calls three rats, and "
        "all within four steps of it hit for 1 more.",
    ),
    Behaviour(
        on_wounded=calls("rat", 6, count=3),
        on_death=falls("The ground shakes, and the Overgrowth is still."),
        attacks=(
            Attack(Line(20, nearest=2, past=3), charge, 4, "gores", "charges"),
            Attack(all_round, hit_all, 4, "tramples", "stamps all round", winds=True),
        ),
    ),
)
