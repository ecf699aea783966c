"""What the bot would rather have. Its likings differ by seed, so that all builds get played."""

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import BOONS, MENDING, MENDING_HEALS, WEAPONS
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind


class Taste:
    def __init__(self, game: Delve) -> None:
        names = Chance.seeded(game.seed, 0, 0, 1).shuffled([*BOONS, *WEAPONS])
        self._game = game
        self._whims = {name: place / len(names) for place, name in enumerate(names)}

    def would_wield(self, item: Item) -> bool:
        held = self._game.hero.weapon
        return item.kind is Kind.WEAPON and (not held or self._merit(item) > self._merit(held))

    def liking(self, offer: Item) -> float:
        """0 for what it would not take."""
        hero = self._game.hero
        if offer.name == MENDING:
            return 9 * (hero.max_hit_points - hero.hit_points >= MENDING_HEALS - 1)
        if offer.kind is Kind.BOON:
            schools = {BOONS[name].school for name in hero.boons}
            return 3 + 0.3 * (BOONS[offer.name].school in schools) + self._whims[offer.name]
        if offer.kind is Kind.WEAPON:
            return 2 * (self.would_wield(offer) and offer.damage_bonus > 0)
        return {"healing": 5, "vigour": 2.5, "warding": 1}.get(offer.name, 0)

    def _merit(self, weapon: Item) -> float:
        return weapon.damage_bonus + self._whims[weapon.name]
