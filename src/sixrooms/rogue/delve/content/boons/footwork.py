"""The boons of pushing, and of stepping aside."""

from sixrooms.rogue.delve.aiming import way_to
from sixrooms.rogue.delve.catalogue import Boon, School, declare_boons
from sixrooms.rogue.delve.shoving import can_push, push, slam
from sixrooms.rogue.delve.state import Delve, Foe, Poise
from sixrooms.rogue.delve.wounds import raise_ward, recharge, stun, wound
from sixrooms.rogue.level.geometry import Cell


def _heavy_hand(game: Delve, foe: Foe) -> None:
    if not game.hero.blows_to_go and (way := way_to(game.hero.cell, foe.cell)):
        push(game, foe, way, 1, "heavy hands")


def _pin(game: Delve, foe: Foe) -> None:
    way = way_to(game.hero.cell, foe.cell)
    behind = way and foe.cell.step(way)
    if behind and (game.stage.ground_at(behind).stops_missiles or behind in game.stage.boulders):
        slam(game, foe, 1, "the anvil")


def _make_room(game: Delve) -> None:
    """It spends the move, or waiting would hold any number off for ever."""
    hero = game.hero
    if not hero.blows_to_go and (beside := game.foes_within(hero.cell, 1)):
        hero.blows_to_go = 1
        for foe in beside:
            push(game, foe, hero.cell.direction_to(foe.cell), 1, "the ram")


def _daze(game: Delve, foe: Foe) -> None:
    if game.hero.spends(f"fight dazing {foe.kind}"):
        stun(game, foe, 3, "dazing")


def _riposte(game: Delve, _: Cell) -> None:
    for foe in game.stage.monsters_in(game.hero.cell.around()):
        wound(game, foe, 1, "Your riposte cuts {monster} for {amount}.")


def _dare(game: Delve, foe: Foe) -> None:
    if game.hero.cell in game.marked_cells:
        raise_ward(game, 1, "daring")


declare_boons(
    School.FORCE,
    {
        "heavy hands": Boon(
            "while your move is ready, your blows push", is_a_source=True, on_hit=_heavy_hand
        ),
        "the ram": Boon(
            "with your move ready, a wait pushes all beside you, and the move needs a blow again",
            is_a_source=True,
            on_wait=_make_room,
        ),
        "the anvil": Boon("a blow slams a monster that has a wall behind it, for 1", on_hit=_pin),
        "crushing": Boon(
            "what you slam into something takes 2 more",
            suits=lambda game: can_push(game) or "the anvil" in game.hero.boons,
            on_slam=lambda game, foe: wound(
                game, foe, 2, "{monster} takes {amount} more (crushing)."
            ),
        ),
        "dazing": Boon(
            "the first time in a fight that you push each kind of monster, it is stunned",
            suits=can_push,
            on_push=_daze,
        ),
    },
)
declare_boons(
    School.FOOTWORK,
    {
        "light feet": Boon("nothing hits you as you step away", slips_away=True),
        "the dancer": Boon(
            "stepping off a mark counts as a blow toward your move",
            on_dodge=lambda game, _: recharge(game, 1, "the dancer"),
        ),
        "riposte": Boon(
            "stepping off a mark does 1 to all round where you land", on_dodge=_riposte
        ),
        "daring": Boon("a blow that you strike from a mark gives you a ward of 1", on_hit=_dare),
        "the matador": Boon("a marked attack does 2 more to the monsters that it hits", baits=2),
        "momentum": Boon(
            "a blow just after a step does 1 more",
            bonus=lambda game, _: int(game.hero.poise is Poise.STEPPED),
        ),
        "patience": Boon(
            "a blow just after a wait does 1 more, and counts twice toward your move",
            bonus=lambda game, _: int(game.hero.poise is Poise.WAITED),
            on_hit=lambda game, _: recharge(game, game.hero.poise is Poise.WAITED, "patience"),
        ),
    },
)
