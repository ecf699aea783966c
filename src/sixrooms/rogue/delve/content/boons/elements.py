"""The boons of fire, water, frost and growth."""

from functools import partial

from sixrooms.rogue.delve.aiming import flood, sprout, way_to
from sixrooms.rogue.delve.catalogue import (
    Boon,
    School,
    declare_boons,
    has_a_source_of,
    hero_type_of,
)
from sixrooms.rogue.delve.shoving import can_push, push
from sixrooms.rogue.delve.state import Delve, Foe, Poise
from sixrooms.rogue.delve.states import chill, ignite, is_burning, is_wet, soak
from sixrooms.rogue.delve.wounds import heal, recharge, stun, wound
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.elements import kindle, release_gas
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GRASS, WATER, Hazard


def _in_water(game: Delve) -> bool:
    return game.stage.ground_at(game.hero.cell) is WATER


def _others_beside(game: Delve, foe: Foe) -> list[Foe]:
    return [it for it in game.stage.monsters_in(foe.cell.around()) if it is not foe]


def _strike_sparks(game: Delve, foe: Foe) -> None:
    if game.hero.poise is Poise.STEPPED:
        ignite(game, foe, "embers")


def _spread_fire(game: Delve, foe: Foe) -> None:
    for other in _others_beside(game, foe) if is_burning(game, foe) else ():
        ignite(game, other, "wildfire")


def _stoke(game: Delve, foe: Foe) -> None:
    if is_burning(game, foe):
        recharge(game, 1, "stoking")


def _leave_fire(game: Delve, left: Cell) -> None:
    kindle(game, left)
    for foe in game.foes_within(left, 1):
        ignite(game, foe, "firewalking")


def _wash(game: Delve, foe: Foe) -> None:
    if _in_water(game) and (way := way_to(game.hero.cell, foe.cell)):
        soak(game, foe, "the tide")
        push(game, foe, way, 1, "the tide")


def _arc(game: Delve, foe: Foe) -> None:
    wet = [it for it in game.foes_within(foe.cell, 4) if is_wet(game, it)]
    if wet and is_wet(game, foe):
        game.show(EventKind.FLEW, sorted(it.cell for it in wet))
        for each in wet:
            if each.breed.shrugs_off is not Hazard.LIGHTNING:
                wound(game, each, 1 + (each is not foe), "The storm shocks {monster} for {amount}.")


def _bathe(game: Delve) -> None:
    hero = game.hero
    if _in_water(game) and hero.hit_points <= hero.max_hit_points - 4 and hero.spends("springs"):
        heal(game, 4, "springs")


def _thaw(game: Delve, foe: Foe) -> None:
    for cell in foe.cell.around().cells():
        flood(game, cell)


def _drag_under(game: Delve, foe: Foe) -> None:
    soak(game, foe, "undertow")
    flood(game, foe.cell)


def _rain(game: Delve) -> None:
    flood(game, game.hero.cell)
    for foe in game.foes_within(game.hero.cell, 3):
        soak(game, foe, "the cloudburst")


def _nip(game: Delve, foe: Foe) -> None:
    if game.lives(foe) and game.hero.spends(f"fight frostbite {foe.kind}"):
        chill(game, foe, "frostbite")


def _shatter(game: Delve, foe: Foe) -> None:
    if foe.chilled:
        foe.chilled = 0
        for each in (foe, *_others_beside(game, foe)):
            wound(game, each, 2, "Ice shatters on {monster} for {amount}.")


def _chill_those_left(game: Delve, left: Cell) -> None:
    for foe in game.foes_within(left, 1):
        chill(game, foe, "hoarfrost")


def _sow(game: Delve, foe: Foe) -> None:
    for cell in foe.cell.around().cells():
        sprout(game, cell)
    for other in _others_beside(game, foe):
        stun(game, other, 1, "the sower")


def _is_beside_grass(game: Delve) -> bool:
    return any(game.stage.ground_at(it) is GRASS for it in game.hero.cell.neighbours())


def _has_water(game: Delve) -> bool:
    return game.depth in range(3, 6) or has_a_source_of(game, School.WATER)


def _lights_fires(game: Delve) -> bool:
    return has_a_source_of(game, School.FIRE)


def _has_no_flame(game: Delve) -> bool:
    """A move that sets fire by itself gains nothing by a torch, and would melt any frost."""
    return hero_type_of(game).shrugs_off is not Hazard.FIRE


def _chills(game: Delve) -> bool:
    return has_a_source_of(game, School.FROST)


declare_boons(
    School.FIRE,
    {
        "embers": Boon(
            "a blow just after a step sets fire", is_a_source=True, on_hit=_strike_sparks
        ),
        "the torch": Boon(
            "your move sets fire to all that it touches",
            is_a_source=True,
            suits=_has_no_flame,
            on_touch=partial(ignite, boon="the torch"),
        ),
        "the brand": Boon(
            "what you push catches fire",
            is_a_source=True,
            suits=can_push,
            on_push=partial(ignite, boon="the brand"),
        ),
        "firewalking": Boon(
            "a mark that you step off bursts into flame, and sets fire to those beside it",
            is_a_source=True,
            on_dodge=_leave_fire,
        ),
        "the salamander": Boon(
            "fire does not hurt you, and the ground burns where a monster dies",
            suits=_has_no_flame,
            shrugs_off=Hazard.FIRE,
            on_kill=lambda game, foe: kindle(game, foe.cell),
        ),
        "wildfire": Boon(
            "a burning monster that you hit, or that dies, sets fire to all round it",
            suits=_lights_fires,
            on_hit=_spread_fire,
            on_kill=_spread_fire,
        ),
        "stoking": Boon(
            "a blow on a burning monster counts twice toward your move",
            suits=_lights_fires,
            on_hit=_stoke,
        ),
    },
)
declare_boons(
    School.WATER,
    {
        "the thaw": Boon(
            "water spreads round whatever dies, and in water harm over 1 is 1 less",
            is_a_source=True,
            softens=lambda game, _: _in_water(game),
            on_kill=_thaw,
        ),
        "undertow": Boon(
            "what you push is soaked, and lands in water",
            is_a_source=True,
            suits=can_push,
            on_push=_drag_under,
        ),
        "the cloudburst": Boon(
            "when you wait, your cell floods and all within three steps are soaked",
            is_a_source=True,
            on_wait=_rain,
        ),
        "the tide": Boon(
            "from water, your blows soak and push", suits=_has_water, pushes=True, on_hit=_wash
        ),
        "the storm": Boon(
            "a blow on a wet monster shocks it for 1, and other wet ones near it for 2",
            suits=_has_water,
            on_hit=_arc,
        ),
        "springs": Boon(
            "stepping into water heals 4, once a level, if you lack that many", on_step=_bathe
        ),
    },
)
declare_boons(
    School.FROST,
    {
        "frostbite": Boon(
            "your first blow on each kind of monster in a fight chills it",
            is_a_source=True,
            on_hit=_nip,
        ),
        "hoarfrost": Boon(
            "the monsters that you step away from are chilled",
            is_a_source=True,
            on_leave=_chill_those_left,
        ),
        "the glacier": Boon(
            "your move chills all that it touches",
            is_a_source=True,
            suits=_has_no_flame,
            on_touch=partial(chill, boon="the glacier"),
        ),
        "shatter": Boon(
            "a blow on a chilled monster breaks the ice, for 2 to it and to all round it",
            suits=_chills,
            on_hit=_shatter,
        ),
        "cold blood": Boon(
            "a chilled monster does 1 less to you, if that leaves any",
            suits=_chills,
            softens=lambda _, foe: bool(foe and foe.chilled),
        ),
    },
)
declare_boons(
    School.GROWTH,
    {
        "the sower": Boon(
            "grass springs up round whatever dies, and stuns the monsters there",
            is_a_source=True,
            on_kill=_sow,
        ),
        "ambush": Boon(
            "while grass is beside you, only a boss can aim at you from over two steps away",
            suits=lambda game: game.depth < 3 or has_a_source_of(game, School.GROWTH),
            shelters=_is_beside_grass,
        ),
        "spores": Boon(
            "gas does not hurt you, and your wounds give it off",
            shrugs_off=Hazard.GAS,
            on_hurt=lambda game: release_gas(game.stage, game.hero.cell, 4),
        ),
        "thorns": Boon(
            "whatever bites you takes 1, and 2 if you had waited",
            on_bitten=lambda game, foe: wound(
                game,
                foe,
                1 + (game.hero.poise is Poise.WAITED),
                "Your thorns prick {monster} for {amount}.",
            ),
        ),
    },
)
