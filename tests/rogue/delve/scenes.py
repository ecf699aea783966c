"""A room line, played by the Delve's rules."""

from tests.support.playing import Played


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
