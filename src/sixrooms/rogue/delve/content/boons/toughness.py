"""The boons of staying alive, of killing, and of thrift."""

from sixrooms.rogue.delve.catalogue import Boon, School, declare_boons
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.states import is_burning, is_wet
from sixrooms.rogue.delve.wounds import heal, raise_ward, recharge, slay, stun, wound
from sixrooms.rogue.engine.events import EventKind

_UNHURT, _BOUNTY = "fight unhurt", 12


def _toughen(game: Delve) -> None:
    game.hero.max_hit_points += 4
    heal(game, 4)


def _second_wind(game: Delve) -> None:
    hero = game.hero
    if hero.hit_points <= 0:
        hero.hit_points = hero.max_hit_points // 2
        hero.boons = tuple(name for name in hero.boons if name != "second wind")
        game.report(EventKind.REVIVED, name="second wind")


def _triumph(game: Delve) -> None:
    if game.help and not game.help.waves:
        heal(game, 1, "triumph")


def _make_a_stand(game: Delve, _: Foe) -> None:
    if 2 * game.hero.hit_points <= game.hero.max_hit_points:
        recharge(game, 1, "last stand")


def _is_cornered(game: Delve, _: Foe | None) -> bool:
    return sum(not game.stage.is_open(cell) for cell in game.hero.cell.neighbours()) >= 2


def _is_a_duel(game: Delve, foe: Foe | None) -> bool:
    return game.foes_within(game.hero.cell, 2) == [foe]


def _draw_first_blood(game: Delve, foe: Foe) -> None:
    if game.hero.spends("fight first blood"):
        recharge(game, game.hero.blows_to_go, "first blood")
        for other in game.foes_within(foe.cell, 2):
            stun(game, other, 1, "first blood")


def _behead(game: Delve, foe: Foe) -> None:
    is_afflicted = foe.chilled or foe.stunned or is_burning(game, foe) or is_wet(game, foe)
    if game.lives(foe) and foe.hit_points <= 1 + bool(is_afflicted):
        slay(game, foe, "{monster} dies (the headsman).")


def _burst(game: Delve, foe: Foe) -> None:
    for other in game.foes_within(foe.cell, 1):
        wound(game, other, 2, "Your shrapnel hits {monster} for {amount}.")


def _refresh(game: Delve) -> None:
    heal(game, 2, "alchemy")
    game.hero.blows_to_go = 0


def _collect(game: Delve) -> None:
    if game.hero.spends(_UNHURT):
        game.hero.gold += _BOUNTY
        game.tell(f"You gain {_BOUNTY} gold (the magpie).", routine=True)


declare_boons(
    School.TOUGHNESS,
    {
        "the ox": Boon(
            "4 more Hp, and nothing throws or drags you", on_take=_toughen, stands_firm=True
        ),
        "the bulwark": Boon(
            "you begin each fight with a ward of 1",
            on_fight=lambda game: raise_ward(game, 1, "the bulwark"),
        ),
        "second wind": Boon("once, a deadly blow leaves you at half your Hp", on_hurt=_second_wind),
        "triumph": Boon("a fight that you win before help comes heals 1", on_won=_triumph),
        "last stand": Boon(
            "at half your Hp or less, each blow counts twice toward your move", on_hit=_make_a_stand
        ),
        "the corner": Boon(
            "harm over 1 is 1 less while two sides of you are wall or gap", softens=_is_cornered
        ),
        "the duel": Boon(
            "harm over 1 is 1 less from a monster that is alone within two steps of you",
            softens=_is_a_duel,
        ),
    },
)
declare_boons(
    School.SLAUGHTER,
    {
        "first blood": Boon(
            "a fight's first death readies your move, and stuns all within two steps of it",
            on_kill=_draw_first_blood,
        ),
        "the headsman": Boon(
            "a blow that leaves 1 Hp kills; or 2, if it is stunned, burning, wet or chilled",
            on_hit=_behead,
        ),
        "the reaper": Boon(
            "each death counts as a blow toward your move",
            on_kill=lambda game, _: recharge(game, 1, "the reaper"),
        ),
        "shrapnel": Boon("whatever dies does 2 to the monsters beside it", on_kill=_burst),
    },
)
declare_boons(
    School.THRIFT,
    {
        "alchemy": Boon(
            "using a flask or a scroll heals 2, and readies your move", on_use=_refresh
        ),
        "the brewer": Boon(
            "the first flask that you throw on each level is not used up", refills=True
        ),
        "the magpie": Boon(
            f"a fight won unhurt pays {_BOUNTY} gold, and wares cost a fifth less",
            suits=lambda game: game.depth < 8,
            on_hurt=lambda game: game.hero.spends(_UNHURT),
            on_won=_collect,
            discount=20,
        ),
    },
)
