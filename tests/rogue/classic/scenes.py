"""Preparing a played game, and repeating keys until chance has had its say."""

import re

import pytest

from sixrooms.app.keys import ESCAPE
from sixrooms.app.widgets.menu import LETTERS
from sixrooms.rogue.classic.hero import pack
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.kinds import Kind

ROOM = "5X9 h2,2"
# With hallways, the doors are at 2,6 and 2,10, and the second room's floor starts at 2,11.
TWO_ROOMS = "5X7 de2 h2,2 {}\n5X7 dw2 {}"


def two_rooms(here="", there=""):
    return TWO_ROOMS.format(here, there)


def underground(game, dark=False, wanderers=False):
    """Makes a file's level behave as a generated one, with its monsters asleep."""
    stage = game.state.stage
    stage.terms = stage.terms._replace(in_view=False, live=True, wanderers=wanderers)
    stage.chambers = [chamber._replace(dark=dark) for chamber in stage.chambers]
    stage.remembered, stage.sight = [UNSEEN.code * len(row) for row in stage.ground], Region()
    look(game.state)
    return game


def sturdy(game):
    game.state.hero.hit_points = game.state.hero.max_hit_points = 100_000
    return game


def exposed(game):
    """Every blow lands on the hero, and none is the last."""
    game.state.hero.armor.bonus = -20
    return sturdy(game)


def untouchable(game):
    game.state.hero.armor.bonus = 30
    return game


def unerring(game):
    game.state.hero.weapon.bonus = 30
    return game


def monster(game, mood=None, hit_points=None):
    """The only one on the level."""
    (only,) = game.state.stage.monsters.values()
    only.mood = mood or only.mood
    if hit_points:
        only.hit_points = only.max_hit_points = hit_points
    return only


def duel(play, kind, seed=0):
    """A hero who cannot die, hunted by a monster to the east that cannot either."""
    game = sturdy(play(f"{ROOM} M2,3:{kind.replace(' ', '-')}", seed=seed))
    monster(game, Mood.HUNTING, 100_000)
    return game


def give(game, kind, name, **fields):
    """Puts a thing in the pack, unknown, without taking a turn."""
    state = game.state
    state.stage.put_item(state.hero.cell, Item(kind, name, **fields))
    pack.pick_up(state)
    state.events.clear()
    return carried(game, name)


def carried(game, name):
    named = [item for item in game.state.hero.belongings if item.name == name]
    return max(named, key=lambda item: item.slot, default=None)


def letter(item):
    return LETTERS[item.slot]


def use(game, item, then=""):
    return game.press(f"e{letter(item)}{then}")


def drink(game, name):
    return use(game, give(game, Kind.POTION, name))


def read(game, name, then=""):
    return use(game, give(game, Kind.SCROLL, name), then)


def put_on(game, name, **fields):
    return use(game, give(game, Kind.RING, name, **fields))


def zap(game, name, way="d"):
    wand = carried(game, name) or give(game, Kind.WAND, name, charges=10_000)
    return use(game, wand, way)


def pack_text(game):
    text = game.press("i").screen(rows=50, cols=120)
    game.press([ESCAPE])
    return text


def until(game, keys, words, limit=2000):
    """How many times the keys were pressed before the message held these words."""
    for times in range(1, limit + 1):
        if words in game.press(keys).message:
            return times
    pytest.fail(f"{words!r} never came; the log ends {game.log[-300:]!r}")


def messages(game, keys, times):
    return [game.press(keys).message for _ in range(times)]


def amounts(texts, before):
    """The numbers that follow these words."""
    return [int(n) for n in re.findall(rf"{re.escape(before)} (\d+)", " ".join(texts))]


def share(results):
    results = list(results)
    return sum(map(bool, results)) / len(results)


def about(expected, within=0.08):
    return pytest.approx(expected, abs=within)


def shows(game, glyph):
    return glyph in "".join(game.map)
