"""Small random puzzles, and a search that tries every key in the real game."""

import random
from collections import deque

from sixrooms.rogue.engine.actions import TakeStairs, Walk
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.rulebooks import game_of, read_file
from sixrooms.rogue.solver.proof import Proof

_ACTIONS = [*map(Walk, DIRECTIONS), TakeStairs()]
_GROUNDS = ["ice", "ice", "wall", "chasm", "chasm", "water", "lava", "grass"]
_THINGS = ["boulder{}"] * 4 + ["g{}", "sign{}", "key{}:a", "key{}:b", "lever{}:b", "plate{}:a"]


def started(text):
    return game_of(read_file(text, "f").levels, 0, Options())


def proved(text, most_states=150_000):
    proof = Proof(started(text))
    for _ in proof.work():
        if proof.states > most_states:
            break
    return proof


def puzzle(seed):
    dice = random.Random(seed)
    lines = ["ending: Done.", dice.choice(["", "", "", "rules: hallways", "rules: auto-stairs"])]
    levels = dice.choice([1, 1, 2])
    for level in range(1, levels + 1):
        rooms = [[] for _ in range(dice.choice([1, 2, 2, 3]))]
        dice.choice(rooms).append("h{}")
        dice.choice(rooms).append("s{}")
        if dice.random() < 0.2 * level:
            dice.choice(rooms).append("prize{}")
        lines += ["level:", *(_room(dice, things) for things in rooms)]
    return "\n".join(lines)


def _room(dice, things):
    rows, cols = dice.randint(3, 6), dice.randint(5, 8)

    def cell():
        return f"{dice.randint(1, rows - 2)},{dice.randint(1, cols - 2)}"

    words = [f"{dice.choice(_GROUNDS)}{cell()}-{cell()}" for _ in range(dice.randint(0, 2))]
    if dice.random() < 0.4:
        col = dice.randint(2, cols - 3)
        words.append(f"gate1,{col}-{rows - 2},{col}:{dice.choice('ab')}")
    for side in dice.sample("eewwns", dice.randint(1, 3)):
        words.append(f"d{side}{dice.randint(1, 4)}{dice.choice(['', '', '', ':a', ':b'])}")
    things = things + dice.choices(_THINGS, k=dice.randint(0, 3))
    return " ".join([f"{rows}X{cols}", *words, *(thing.format(cell()) for thing in things)])


def can_be_won(text, most_states):
    """None if there are too many states to say."""
    frontier, seen = deque([started(text)]), set()
    while frontier and len(seen) < most_states:
        game = frontier.popleft()
        for action in _ACTIONS:
            act(after := game.copy(), action)
            if after.outcome:
                return True
            stage, pack = after.stage, sorted((it.name, it.count) for it in after.hero.pack)
            state = after.depth, after.hero.cell, stage.boulders, *stage.ground, *stage.items, *pack
            if state not in seen:
                seen.add(state)
                frontier.append(after)
    return None if frontier else False
