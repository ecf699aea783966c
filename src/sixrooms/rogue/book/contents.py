"""All that there is to meet in the Delve, in the book's order."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sixrooms.grammar import sentence
from sixrooms.rogue.delve.catalogue import BOONS, REGIONS
from sixrooms.rogue.rulebooks.delve import delve_heroes, delve_monsters, delve_rooms


class Subject(NamedTuple):
    name: str
    section: str
    region: int = 0


@cache
def monsters() -> list[Subject]:
    return [
        Subject(design.name, sentence(REGIONS[region].name), region)
        for region, designs in enumerate(delve_monsters())
        for design in designs
    ]


@cache
def boons() -> list[Subject]:
    def of(hero: str, section: str) -> Iterator[Subject]:
        return (Subject(name, section) for name in sorted(BOONS) if BOONS[name].hero == hero)

    forms = [it for hero in delve_heroes() for it in of(hero, f"The {hero}'s moves")]
    return [*of("", "For any hero"), *forms]


@cache
def rooms() -> list[Subject]:
    return [
        Subject(name, sentence(it.name), region)
        for region, it in enumerate(REGIONS)
        for name in sorted({room.name for room in delve_rooms(region)})
    ]
