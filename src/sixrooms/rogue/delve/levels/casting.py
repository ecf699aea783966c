"""Which monsters stand where a room asks for a kind: a brute here, something that shoots there."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.delve.monsters.bestiary import CHAMPIONS, ROLES, Breed, Gait
from sixrooms.rogue.level.building.shape import ground_of
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.ground import GROUND, Ground
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room

_MOST_FOR_ARMOR = 6  # Hp.


class Casting(NamedTuple):
    breeds: Mapping[str, Breed]
    bands: Sequence[Sequence[str]]  # Monsters that are worse together.

    def cast(self, chance: Chance, room: Room, has_a_champion: bool = False) -> Room:
        """From one band, of whose kinds each comes as seldom as can be."""
        band, ground, things = chance.pick(self.bands), ground_of(room), [*room.things]
        for index, thing in enumerate(things):
            if is_open(thing):
                under = GROUND[ground[thing.cell.row][thing.cell.col]]
                cast = [it.name for it in things if it.kind is Kind.MONSTER]
                things[index] = thing._replace(name=self.one(chance, band, thing.name, under, cast))
        hopefuls = [index for index, thing in enumerate(things) if self._could_be_champion(thing)]
        if has_a_champion and hopefuls:
            thing = things[index := chance.pick(hopefuls)]
            titles = _titles_for(self.breeds[thing.name or ""])
            things[index] = thing._replace(name=f"{chance.pick(titles)} {thing.name}")
        return room._replace(things=tuple(things))

    def one(
        self,
        chance: Chance,
        band: Sequence[str],
        role: str | None,
        under: Ground,
        cast: Sequence[str | None] = (),
    ) -> str:
        """With no role, any that walks."""
        able = [it for it in band if self.breeds[it].gait is not Gait.SWIMS or under.conducts]
        suited = [it for it in able if self.breeds[it].word("role") == role]
        walkers = [it for it in able if not self.breeds[it].keeps_its_place]
        choices = suited or walkers or band
        least = min(map(cast.count, choices))
        return chance.pick([it for it in choices if cast.count(it) <= least + 1])

    def _could_be_champion(self, thing: Thing) -> bool:
        breed = self.breeds.get(thing.name or "") if thing.kind is Kind.MONSTER else None
        return bool(breed and not (breed.is_boss or breed.keeps_its_place or thing.text))


def _titles_for(breed: Breed) -> list[str]:
    """Those that add a part which it lacks. Armor on what splits or is tough would be a slog."""
    is_tough = "splits" in breed.parts or breed.hit_points > _MOST_FOR_ARMOR
    barred = {*breed.parts, *["armored"] * is_tough}
    return [title for title, more in CHAMPIONS.items() if more[0][0] not in barred]


def is_open(thing: Thing) -> bool:
    """Whether it is a monster whose kind is left to the generator."""
    return thing.kind is Kind.MONSTER and thing.name in (None, *ROLES)
