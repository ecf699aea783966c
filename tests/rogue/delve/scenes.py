"""A room line, played by the Delve's rules."""

from sixrooms.rogue.delve.monsters.bestiary import breeds_of
from sixrooms.rogue.rulebooks.delve import delve_monsters
from tests.support.playing import Played

BREEDS = breeds_of(sum(delve_monsters(), ()))
# Monsters whose numbers stay as they are when the game's own are tuned.
PROPS = """\
monster: dummy d hp:20 bite:0 rooted
monster: straw s hp:1 bite:0 rooted
monster: hound h hp:20 bite:2 verb:bites
monster: sniper n hp:20 rooted
  attack: line:12 missile for:3 verb:shoots
monster: giant G boss hp:40 rooted
  attack: line:12 missile for:3 verb:stones
"""


def delve(room, keys="", gear="sword", hero="warden", hp=None, watched=False, **how):
    """Monsters wake at the end of the first turn, and act from the second."""
    game = Played(f"rules: delve\ngear: {gear}\n{room}", hero=hero, watched=watched, **how)
    if hp:
        game.state.hero.hit_points = hp
    return game.press(keys)


def staged(room, keys="", **how):
    """With the props."""
    return delve(PROPS + room, keys, **how)


def account(game):
    """All the news, the map and the figures, and lines such as `dummy at 2,4: 18 Hp, wet.`"""
    state, hero = game.state, game.state.hero
    roster = [
        f"{it.kind} at {it.cell.row},{it.cell.col}: "
        + ", ".join([f"{it.hit_points} Hp", *it.states, *["aiming"] * bool(it.marks)])
        + "."
        for it in state.stage.monsters.values()
    ]
    figures = (
        f"Hero at {hero.cell.row},{hero.cell.col}: {hero.hit_points} of {hero.max_hit_points} Hp.",
        f"Move in {hero.blows_to_go}. Ward {hero.ward}. Gold {hero.gold}. Pack {hero.burden}.",
    )
    return " ".join([game.log, *game.map, *roster, *figures])


def seen(game):
    """The last turn's news and the screen, as one line of words."""
    return " ".join(
        " ".join([*game.session.messages.log[-1:], game.message, game.screen()]).split()
    )
