"""Reading a room file with the words of the set of rules that it asks for."""

from functools import partial
from itertools import chain

from sixrooms.files import Decoded, split_lines
from sixrooms.rogue.level.cues import folded
from sixrooms.rogue.roomfile.headers import declared_rules
from sixrooms.rogue.roomfile.reader import RoomFile, read_rooms
from sixrooms.rogue.rulebooks.by_name import CLASSIC, DELVE, rules_named


def read_file(
    text: str | Decoded,
    name: str,
    m_is_monster: bool = False,
    hallways: bool = False,
    delve: bool = False,
) -> RoomFile:
    """With the names of monsters and items that its own rules have."""
    lines = split_lines(text if isinstance(text, str) else text.text)
    rules = rules_named(DELVE if delve or DELVE in declared_rules(lines) else CLASSIC)
    elsewhere = partial(_in_the_other_rules, rules.name)
    return read_rooms(text, name, rules.lexicon, m_is_monster, hallways, elsewhere=elsewhere)


def _in_the_other_rules(rules: str, word: str) -> str:
    names, _, parts, attack_parts = rules_named(CLASSIC if rules == DELVE else DELVE).lexicon
    if folded(word) not in map(folded, chain(*names.values(), parts, attack_parts)):
        return ""
    if rules == DELVE:
        return "that is one of Rogue's, and this file has the Delve's rules"
    return "that is one of the Delve's, which 'rules: delve' brings"
