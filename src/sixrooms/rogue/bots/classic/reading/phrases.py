"""All of the game's wording that the bot relies on, apart from the names of things."""

import re

# Messages. Whatever cannot be seen is "something".
UNSEEN = "something"
ATTACKER = re.compile(r"(?:The ([a-z ]+)|Something) (?:hits|misses|touches|squeezes) you")
WOKEN = re.compile(r"The ([a-z ]+) wakes")
STRUCK = re.compile(r"(?:You hit|You miss|hits) (the [a-z ]+?|something)(?: for (\d+))?\.")
STUCK_ON = "is cursed"
PACK_CHANGED = re.compile(r"You pick up (?!\d+ gold)|Amulet|vanishes|rusts|That was|ring of")

# Looking at a monster.
CAPTION = re.compile(r"An? ([a-z ]+), ([a-z ,]+)")
DORMANT = re.compile("sleep|held")
ON_GUARD = "guard"

# The status line.
STATUS = re.compile(
    r"L\D+(\d+)\D+\d+ +Hp\D*(\d+)\((\d+)\)\D+(\d+)(?:\((\d+)\))? +Ac:? ?(-?\d+)\D+(\d+)/(\d+)(.*)"
)
HUNGRY = "Hungry"
WEAK = "Weak"
FAINTING = "Fainting"
BLIND = "Blind"
CONFUSED = "Confused"
TRAPPED = "Trapped"

# Menus.
ENTRY = re.compile(r" ([a-zA-Z])  (\S+(?: \S+)*)")
OUT_OF_VIEW = re.compile(r" +\((\d+) more below\)")
WHICH_WAY = re.compile("[Ww]hich way")

# What is said of a thing in the pack.
IN_USE = re.compile(r"\((?:in hand|worn)\)")
CURSED = "cursed"
CHARGES = re.compile(r"\((\d+) charge")
BONUSES = re.compile(r"([+-]\d+)(?:,([+-]\d+))?")
MAGIC = re.compile(r"\b(potion|scroll|ring|wand|staff)s?\b(?: of ([a-z ]*[a-z]))?")
