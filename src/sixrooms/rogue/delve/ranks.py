"""Each rank adds one rule to those of the ranks below it."""

from enum import IntEnum

HARDY_FROM = 4  # A level. Higher up, 1 Hp is half of a rat.


class Rank(IntEnum):
    USUAL = 0
    WARINESS = 1
    CHAMPIONS = 2
    STAIRS = 3
    CROWDS = 4
    HASTE = 5
    BOSSES = 6
    FRAILTY = 7
    HARDY = 8


RULES = {
    Rank.USUAL: "The Delve at its kindest.",
    Rank.WARINESS: "No monster shoots or charges with another in the way.",
    Rank.CHAMPIONS: "Champions are twice as common.",
    Rank.STAIRS: "The stairs heal nothing.",
    Rank.CROWDS: "Every fight but a boss's has one more monster.",
    Rank.HASTE: "Help comes in pairs, and a turn sooner.",
    Rank.BOSSES: "Bosses have a quarter more Hp.",
    Rank.FRAILTY: "You have 2 Hp fewer.",
    Rank.HARDY: f"From level {HARDY_FROM}, every monster has 1 more Hp.",
}
