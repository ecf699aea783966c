"""A room line, played by the Delve's rules."""

from sixrooms.rogue.delve.monsters.bestiary import breeds_of
from sixrooms.rogue.rulebooks import delve_monsters
from tests.support.playing import Played

BREEDS = breeds_of(sum(delve_monsters(), ()))


def delve(room, keys="", gear="sword", hero="warden", hp=None, watched=False, **how):
    """Monsters wake at the end of the first turn, and act from the second."""
    game = Played(f"rules: delve\ngear: {gear}\n{room}", hero=hero, watched=watched, **how)
    if hp:
        game.state.hero.hit_points = hp
    return game.press(keys)


def seen(game):
    """The last turn's news and the screen, as one line of words."""
    return " ".join(
        " ".join([*game.session.messages.log[-1:], game.message, game.screen()]).split()
    )
