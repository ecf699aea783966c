"""The thirty boons. Each changes one rule, and many feed another."""

from collections.abc import Callable

from sixrooms.rogue.delve.aiming import flood, sprout, way_to
from sixrooms.rogue.delve.blows import weapon_of
from sixrooms.rogue.delve.catalogue import (
    BOONS,
    LEVELS_IN_REGION,
    Boon,
    hero_type_of,
)
from sixrooms.rogue.delve.shoving import push
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import heal, recharge, stun, wound
from sixrooms.rogue.engine.elements import kindle, pool_at, release_gas, shock
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GRASS, WATER, Ground, Hazard


def _once_a_level(game: Delve, name: str) -> bool:
    is_fresh = name not in game.hero.spent
    game.hero.spent += (name,) * is_fresh
    return is_fresh


def _toughen(game: Delve) -> None:
    game.hero.max_hit_points += 5
    heal(game, 5)


def _stands_on(game: Delve, ground: Ground) -> bool:
    return game.stage.ground_at(game.hero.cell) is ground


def _is_beside(game: Delve, cell: Cell, is_so: Callable[[Ground], bool]) -> bool:
    return any(is_so(game.stage.ground_at(each)) for each in cell.neighbours())


def _bathe(game: Delve) -> None:
    hero = game.hero
    if (
        _stands_on(game, WATER)
        and hero.hit_points <= hero.max_hit_points - 4
        and _once_a_level(game, "springs")
    ):
        heal(game, 4, "springs")


def _raise_ward(game: Delve) -> None:
    if game.hero.ward < 3:
        game.hero.ward = 3
        game.tell("You have a ward of 3 (the bulwark).", routine=True)


def _second_wind(game: Delve) -> None:
    hero = game.hero
    if hero.hit_points <= 0:
        hero.hit_points = hero.max_hit_points // 2
        hero.boons = tuple(name for name in hero.boons if name != "second wind")
        game.report(EventKind.REVIVED, name="second wind")


def _spark(game: Delve, foe: Foe) -> None:
    if pool := pool_at(game.stage, foe.cell) - {game.hero.cell}:
        game.show(EventKind.FLEW, sorted(pool))
        game.tell("You shock the pool (the storm).", routine=True)
        shock(game, pool)


def _chill(game: Delve, foe: Foe) -> None:
    if _once_a_level(game, f"frostbite {foe.kind}"):
        stun(game, foe, 2, "frostbite")


def _heavy_hand(game: Delve, foe: Foe) -> None:
    if not game.hero.blows_to_go and (way := way_to(game.hero.cell, foe.cell)):
        push(game, foe, way, 1, "heavy hands")


def _triumph(game: Delve, foe: Foe) -> None:
    room = game.stage.room_at(foe.post)
    if not game.foes_posted_in(room) and _once_a_level(game, f"triumph {room}"):
        heal(game, 1, "triumph")


def _burst(game: Delve, foe: Foe) -> None:
    for other in game.foes_within(foe.cell, 1):
        wound(game, other, 2, "Your shrapnel hits {monster} for {amount}.")


def _sow(game: Delve, foe: Foe) -> None:
    for cell in foe.cell.around().cells():
        sprout(game, cell)
    for other in game.stage.monsters_in(foe.cell.around()):
        stun(game, other, 2, "the sower")


def _thaw(game: Delve, foe: Foe) -> None:
    for cell in foe.cell.around().cells():
        flood(game, cell)


def _can_push(game: Delve) -> bool:
    return hero_type_of(game).pushes or weapon_of(game).pushes or "heavy hands" in game.hero.boons


def _refresh(game: Delve) -> None:
    heal(game, 2, "alchemy")
    game.hero.blows_to_go = 0


def _will_find_water(game: Delve) -> bool:
    return game.depth < 2 * LEVELS_IN_REGION or "the thaw" in game.hero.boons


def _loot(game: Delve, foe: Foe) -> None:
    game.hero.gold += 2
    game.tell("You gain 2 gold (the magpie).", routine=True)


BOONS.update(
    {
        "the ox": Boon("5 more Hp", on_take=_toughen),
        "first blood": Boon(
            "1 more damage to a monster that is unhurt",
            lambda _, foe: int(foe.hit_points == foe.max_hit_points),
        ),
        "the headsman": Boon(
            "1 more damage to a monster that is hurt",
            lambda _, foe: int(foe.hit_points < foe.max_hit_points),
        ),
        "daring": Boon(
            "2 more damage to a monster that is taking aim", lambda _, foe: 2 * bool(foe.marks)
        ),
        "ambush": Boon(
            "2 more damage while there is grass beside you",
            lambda game, _: 2 * _is_beside(game, game.hero.cell, lambda it: it is GRASS),
            suits=lambda game: game.depth < LEVELS_IN_REGION or "the sower" in game.hero.boons,
        ),
        "last stand": Boon(
            "2 more damage at half your Hp or less",
            lambda game, _: 2 * (2 * game.hero.hit_points <= game.hero.max_hit_points),
        ),
        "the duel": Boon(
            "1 more damage to a monster with no other within three steps",
            lambda game, foe: int(len(game.foes_within(foe.cell, 3)) == 1),
        ),
        "the tide": Boon(
            "2 more damage while you stand in water",
            lambda game, _: 2 * _stands_on(game, WATER),
            suits=_will_find_water,
        ),
        "the anvil": Boon(
            "1 more damage to a monster that is against a wall",
            lambda game, foe: int(_is_beside(game, foe.cell, lambda it: it.stops_missiles)),
        ),
        "heavy hands": Boon("while your move is ready, your blows push", on_hit=_heavy_hand),
        "the brand": Boon(
            "what you push also burns",
            suits=_can_push,
            on_push=lambda game, foe: kindle(game, foe.cell),
        ),
        "crushing": Boon(
            "what you slam into something takes 3 more",
            suits=_can_push,
            on_slam=lambda game, foe: wound(
                game, foe, 3, "{monster} takes {amount} more (crushing)."
            ),
        ),
        "dazing": Boon(
            "what you push is stunned for two turns",
            suits=_can_push,
            on_push=lambda game, foe: stun(game, foe, 2, "dazing"),
        ),
        "the salamander": Boon(
            "fire does not hurt you, and whatever dies catches fire",
            suits=lambda game: hero_type_of(game).shrugs_off is not Hazard.FIRE,
            shrugs_off=Hazard.FIRE,
            on_kill=lambda game, foe: kindle(game, foe.cell),
        ),
        "spores": Boon(
            "gas does not hurt you, and your wounds give it off",
            shrugs_off=Hazard.GAS,
            on_hurt=lambda game: release_gas(game.stage, game.hero.cell, 4),
        ),
        "the storm": Boon(
            "lightning spares you, and hitting a monster in water shocks the pool for 3",
            shrugs_off=Hazard.LIGHTNING,
            suits=_will_find_water,
            on_hit=_spark,
        ),
        "springs": Boon(
            "stepping into water heals 4, once a level, if you lack that many", on_step=_bathe
        ),
        "the sower": Boon(
            "grass springs up round whatever dies, and stuns the monsters there",
            on_kill=_sow,
        ),
        "the thaw": Boon(
            "water spreads round whatever dies, and in water harm over 1 is 1 less",
            softens=lambda game: _stands_on(game, WATER),
            on_kill=_thaw,
        ),
        "frostbite": Boon(
            "your first blow on each kind of monster in a level stuns it", on_hit=_chill
        ),
        "thorns": Boon(
            "whatever hits you unmarked takes 1",
            on_bitten=lambda game, foe: wound(
                game, foe, 1, "Your thorns prick {monster} for {amount}."
            ),
        ),
        "light feet": Boon("nothing hits you as you step away", slips_away=True),
        "the dancer": Boon(
            "stepping off a mark counts as two blows toward your move",
            on_dodge=lambda game: recharge(game, 2, "the dancer"),
        ),
        "the reaper": Boon(
            "each death counts as a blow toward your move",
            on_kill=lambda game, _: recharge(game, 1, "the reaper"),
        ),
        "the bulwark": Boon(
            "you begin each level with a ward of 3", on_take=_raise_ward, on_level=_raise_ward
        ),
        "second wind": Boon("once, a deadly blow leaves you at half your Hp", on_hurt=_second_wind),
        "triumph": Boon("the last death of a room's monsters heals 1", on_kill=_triumph),
        "shrapnel": Boon("whatever dies does 2 to the monsters beside it", on_kill=_burst),
        "alchemy": Boon(
            "using a flask or a scroll heals 2, and readies your move", on_use=_refresh
        ),
        "the magpie": Boon(
            "each death pays 2 gold, and wares cost a fifth less",
            suits=lambda game: game.depth < 2 * LEVELS_IN_REGION,
            on_kill=_loot,
            discount=20,
        ),
    }
)
