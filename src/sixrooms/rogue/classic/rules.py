"""Rogue, gathered into the value that a game is given."""

import sixrooms.rogue.classic.content  # noqa: F401  It fills the catalogue.
from sixrooms.rogue.classic import turn
from sixrooms.rogue.classic.catalogue import AMULET_DEPTH, ITEMS, TRAPS
from sixrooms.rogue.classic.hazards import harm
from sixrooms.rogue.classic.hero import moving, pack, senses
from sixrooms.rogue.classic.levels import start
from sixrooms.rogue.classic.lore import handling, item_notes, monster_notes, names, omens, status
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS, PARTS
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.rules import Lore, Rules
from sixrooms.rogue.level.designs import Lexicon
from sixrooms.rogue.level.kinds import Kind

RULES = Rules[Rogue](
    name="classic",
    lexicon=Lexicon(
        {
            kind: tuple(names)
            for kind, names in {**ITEMS, Kind.MONSTER: MONSTERS, Kind.TRAP: TRAPS}.items()
        },
        {name: it.letter for name, it in MONSTERS.items()},
        PARTS,
        attack_parts={},
    ),
    lore=Lore(
        greeting=f"The Amulet lies {AMULET_DEPTH} levels down. Bring it back.",
        goal=f"Find the Amulet on level {AMULET_DEPTH} and bring it up. Or try: sixrooms --delve",
        victory="You have brought the Amulet home.",
        letters="A-Z",
        discoveries_label="what you have discovered",
        status=status.status,
        noun=names.noun,
        item_name=names.item_name,
        item_truth=names.item_truth,
        item_note=item_notes.item_note,
        monster_note=monster_notes.monster_note,
        intent=omens.intent,
        marks=omens.marks,
        is_doomed=omens.is_doomed,
        trap_note=item_notes.trap_note,
        handling=handling.handling,
        discoveries=item_notes.discoveries,
    ),
    is_certain=False,
    has_save_points=True,
    start=start.new_rogue,
    enter_level=start.enter_level,
    revive=start.revive,
    add_thing=start.add_thing,
    make_item=start.make_item,
    receive=pack.receive,
    settle_in=moving.settle_in,
    perform=turn.perform,
    pass_time=turn.pass_time,
    arrive=moving.arrive,
    spring_trap=moving.spring_trap,
    harm=harm,
    sight=senses.sight,
    sees=senses.sees,
)
