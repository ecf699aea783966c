"""The Delve, gathered into the value that a game is given."""

from functools import partial

import sixrooms.rogue.delve.content  # noqa: F401  It fills the catalogue.
from sixrooms.rogue.delve import lore, monster_notes, omens, senses, turn, wounds
from sixrooms.rogue.delve.bestiary import BREEDS
from sixrooms.rogue.delve.catalogue import (
    ANY_BOON,
    ANY_WARE,
    BOONS,
    LAST_LEVEL,
    MENDING,
    SUPPLIES,
    WEAPONS,
)
from sixrooms.rogue.delve.levels import start
from sixrooms.rogue.delve.levels.dealing import RoomLines
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Lore, Rules
from sixrooms.rogue.level.kinds import Kind

_NAMES = {
    Kind.MONSTER: tuple(BREEDS),
    Kind.WEAPON: tuple(WEAPONS),
    Kind.POTION: tuple(name for name, it in SUPPLIES.items() if it.kind is Kind.POTION),
    Kind.SCROLL: tuple(name for name, it in SUPPLIES.items() if it.kind is Kind.SCROLL),
    Kind.BOON: (*BOONS, ANY_BOON, MENDING),
    Kind.WARE: (ANY_WARE,),
    Kind.TRAP: (start.SPIKES,),
}
_LORE = Lore[Delve](
    greeting=f"The Amulet lies {LAST_LEVEL} levels down. A mark (red tile or X) is hit next turn.",
    goal="A mark (red tile or X) is hit next turn; a biter also bites as you leave it.",
    victory="The Amulet is yours, and the Forge goes cold.",
    status=lore.status,
    noun=lore.noun,
    item_name=lore.item_name,
    item_truth=lore.item_name,
    item_note=lore.item_note,
    monster_note=monster_notes.monster_note,
    intent=omens.intent,
    marks=omens.marks,
    is_doomed=omens.is_doomed,
    trap_note=lore.trap_note,
    handling=lore.handling,
    discoveries=lore.discoveries,
    discoveries_label="your boons, and your own move",
    letters="a-z",
)


def rules_with(rooms: RoomLines, first_rooms: RoomLines = ()) -> Rules[Delve]:
    """Its levels are dealt from these rooms, a player's own first."""
    return Rules(
        name="delve",
        names=_NAMES,
        lore=_LORE,
        is_certain=True,
        has_save_points=False,
        start=partial(start.new_delve, rooms, first_rooms),
        enter_level=start.enter_level,
        settle_in=turn.settle_in,
        perform=turn.perform,
        pass_time=turn.pass_time,
        arrive=turn.arrive,
        spring_trap=turn.spring_trap,
        harm=wounds.harm,
        sight=senses.sight,
        sees=senses.sees,
    )
