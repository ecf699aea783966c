"""The Delve, gathered into the value that a game is given."""

import sixrooms.rogue.delve.content  # noqa: F401  It fills the catalogue.
from sixrooms.rogue.delve import lore, senses, turn, wounds
from sixrooms.rogue.delve.bestiary import BREEDS
from sixrooms.rogue.delve.catalogue import (
    ANY_BOON,
    ANY_WARE,
    BOONS,
    HEROES,
    LAST_LEVEL,
    MENDING,
    SUPPLIES,
    WEAPONS,
)
from sixrooms.rogue.delve.levels import start
from sixrooms.rogue.delve.levels.fitting import unfitness
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Lore, Rules
from sixrooms.rogue.level.kinds import Kind

RULES = Rules[Delve](
    name="delve",
    names={
        Kind.MONSTER: tuple(BREEDS),
        Kind.WEAPON: tuple(WEAPONS),
        Kind.POTION: tuple(name for name, it in SUPPLIES.items() if it.kind is Kind.POTION),
        Kind.SCROLL: tuple(name for name, it in SUPPLIES.items() if it.kind is Kind.SCROLL),
        Kind.BOON: (*BOONS, ANY_BOON, MENDING),
        Kind.WARE: (ANY_WARE,),
        Kind.TRAP: (start.SPIKES,),
    },
    lore=Lore(
        greeting=f"The Amulet lies {LAST_LEVEL} levels down. An X marks what will be hit "
        "next turn.",
        goal="No blow misses. An X is hit next turn; what is beside you hits as you leave.",
        victory="The Amulet is yours, and the Forge goes cold.",
        status=lore.status,
        noun=lore.noun,
        item_name=lore.item_name,
        item_truth=lore.item_name,
        item_note=lore.item_note,
        monster_note=lore.monster_note,
        trap_note=lore.trap_note,
        handling=lore.handling,
        question=lore.question,
        discoveries=lore.discoveries,
        own_move=lore.own_move,
        stall=lore.stall,
        primer=(
            "Nothing misses. Waiting heals nothing; the stairs heal 3.",
            "An X, or reverse video, marks what will be hit next turn: be elsewhere.",
            "A monster beside you may bite with no mark, even as you step away.",
            "A doorway leaves no room to dodge, and what is near follows you downstairs.",
            "The status line gives each enemy's Hp, and a z for each turn that it is stunned.",
            "{look} tells any monster's whole rule.",
            "{own-move} and a direction is your own move. Blows recharge it; their "
            "bonuses add to it.",
        ),
        discoveries_label="your boons, and your own move",
        letters="a-z",
        is_certain=True,
    ),
    start=start.new_delve,
    enter_level=start.enter_level,
    settle_in=turn.settle_in,
    perform=turn.perform,
    pass_time=turn.pass_time,
    arrive=turn.arrive,
    spring_trap=turn.spring_trap,
    harm=wounds.harm,
    sight=senses.sight,
    sees=senses.sees,
    heroes={name: lore.portrait(hero_type) for name, hero_type in HEROES.items()},
    unfitness=unfitness,
    has_save_points=False,
    last_level=LAST_LEVEL,
)
