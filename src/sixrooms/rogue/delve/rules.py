"""The Delve, gathered into the value that a game is given."""

from collections.abc import Iterable
from functools import partial

import sixrooms.rogue.delve.content  # noqa: F401  It fills the catalogue.
from sixrooms.rogue.delve import belongings, lore, omens, senses, turn, wounds
from sixrooms.rogue.delve.catalogue import (
    ANY_BOON,
    ANY_WARE,
    BOONS,
    LAST_LEVEL,
    MENDING,
    SUPPLIES,
    WEAPONS,
)
from sixrooms.rogue.delve.levels import start, stocking
from sixrooms.rogue.delve.levels.dealing import Library
from sixrooms.rogue.delve.monsters import attacks, notes, traits
from sixrooms.rogue.delve.monsters.bestiary import ROLES
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Lore, Rules
from sixrooms.rogue.level.designs import Design, Lexicon
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Pool

_NAMES = {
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
    monster_note=notes.monster_note,
    intent=omens.intent,
    marks=omens.marks,
    is_doomed=omens.is_doomed,
    trap_note=lore.trap_note,
    handling=lore.handling,
    discoveries=lore.discoveries,
    discoveries_label="your boons, and your own move",
    letters="a-z",
)


def lexicon_with(monsters: Iterable[Design]) -> Lexicon:
    letters = {design.name: design.letter for design in monsters}
    return Lexicon(
        {**_NAMES, Kind.MONSTER: (*letters, *ROLES)}, letters, traits.USAGES, attacks.USAGES
    )


def rules_with(library: Library, own: Pool) -> Rules[Delve]:
    """Its levels are dealt from the library, after a player's own rooms."""
    return Rules(
        name="delve",
        lexicon=lexicon_with(library.monsters),
        lore=_LORE,
        is_certain=True,
        has_save_points=False,
        start=partial(start.new_delve, library, own),
        enter_level=partial(start.enter_level, library),
        revive=partial(start.revive, library),
        add_thing=partial(start.add_thing, library),
        make_item=stocking.make_item,
        receive=belongings.receive,
        settle_in=turn.settle_in,
        perform=turn.perform,
        pass_time=turn.pass_time,
        arrive=turn.arrive,
        spring_trap=turn.spring_trap,
        harm=wounds.harm,
        sight=senses.sight,
        sees=senses.sees,
    )
