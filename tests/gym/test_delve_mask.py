"""The Delve's mask is worked out by shortcuts, and so is held to trying each action."""

import random

import gymnasium
import numpy as np
import pytest

from sixrooms.gym.actions import PLAIN
from sixrooms.rogue.delve.catalogue import BOONS, WEAPONS
from sixrooms.rogue.delve.senses import sight
from sixrooms.rogue.engine.terrain.elements import release_gas
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.faces import GAS
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.delve import delve_heroes

EAST, WEST, REST = 1, 3, 6
LEVELS, STEPS_A_LEVEL, STEPS_A_PLACE = (2, 8, 11), 96, 8


def put_somewhere(game, chance):
    """At a door, on the stairs or in a fight, where a random walk would seldom come."""
    stage = game.stage
    room = chance.choice(stage.chambers)
    cells = room.door_cells() if chance.random() < 0.3 else room.walls.cells()
    if not stage.fight and (clear := [*filter(stage.is_clear, cells)]):
        game.hero.cell = chance.choice(clear)


@pytest.mark.parametrize("hero", delve_heroes())
def test_the_mask_is_what_trying_each_action_would_give(hero):
    env, chance = gymnasium.make("sixrooms.gym:SixRooms/Delve-v0", hero=hero), random.Random(hero)
    forms, allowed = [name for name in BOONS if BOONS[name].hero == hero], set()
    for depth in LEVELS:
        env.reset(seed=depth)
        game = env.unwrapped._game
        game.rules.enter_level(game, depth)
        game.hero.boons = tuple(chance.sample(forms, len(forms) // 2))
        game.hero.hit_points = game.hero.max_hit_points = 999
        for step in range(STEPS_A_LEVEL):
            if step % STEPS_A_PLACE == 0:
                put_somewhere(game, chance)
                game.hero.weapon = Item(Kind.WEAPON, chance.choice([*WEAPONS]))
                game.hero.blows_to_go, action = 0, REST
            mask = env.step(action)[4]["action_mask"][: len(PLAIN)]
            assert mask.tolist() == [game.rules.perform(game.copy(), it) for it in PLAIN]
            assert [*game.stage.sight] == [*sight(game)]
            allowed.update(choices := np.flatnonzero(mask).tolist())
            action = chance.choice(choices)
    assert allowed >= {*range(4), *range(8, 16)}


def test_gas_over_a_chasm_is_no_way_to_go():
    text = "rules: delve\n3X6 h1,2 chasm1,3"
    env = gymnasium.make("sixrooms.gym:SixRooms/Level-v0", text=text, all_actions=True)
    env.reset(seed=0)
    release_gas(stage := env.unwrapped._game.stage, Cell(1, 3), 5)
    mask = env.step(REST)[4]["action_mask"]
    assert stage.memory_of(Cell(1, 3)) is GAS and (mask[EAST], mask[WEST]) == (0, 1)
