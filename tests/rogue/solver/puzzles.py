"""Small random puzzles, and a search that tries every key in the real game."""

import random
import re
from collections import deque
from itertools import islice

from sixrooms.rogue.engine.actions import (
    Choose,
    Drop,
    OwnMove,
    Rest,
    Strike,
    Take,
    TakeStairs,
    Throw,
    Use,
    Walk,
)
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.solver.proof import Proof

_GROUNDS = ["ice", "ice", "wall", "chasm", "chasm", "water", "lava", "grass"]
_THINGS = ["boulder{}"] * 4 + ["g{}", "sign{}", "key{}:a", "key{}:b", "lever{}:b", "plate{}:a"]
_GEAR = [
    "none",
    "food",
    "food",
    "dagger",
    "wand-of-cold",
    "wand-of-fire",
    "scroll-of-teleportation",
]
_EXTRAS = [
    "trap{}:trapdoor",
    "trap{}:teleport",
    "trap{}:bear",
    "M{}:jackal",
    "M{}:orc",
    "m{}:wand-of-cold",
]
_DELVE_GEAR = ["sword", "spear", "flood", "frost", "fire", "blinking"]
_DELVE_EXTRAS = ["trap{}", "M{}:rat", "M{}:nixie", "p{}:flood", "boulder{}"]

_CAST = ['person{}:"Ann"'] * 3 + ["switch{}:a", "switch{}:b", "lever{}:c", "plate{}:c", "rock{}"]
_WILD_CAST = ['w{}:dagger:"Pin"', "M{}:grub", 'M{}:grub:"Tom"', "g{}:5", "gate{}:cleared", "sealed"]
_WHEN = ["enter", "step {}", "step {}-{}", "open NAME", "close NAME", 'talk "Ann"', 'talk "Ann"']
_WILD_WHEN = ['kill "Tom"', "kill grub", 'take "Pin"', "take key", "open cleared"]
_IF = ["NAME", "not NAME"]
_WILD_IF = ['has "Pin"', 'not has "Pin"', 'has "5 gold"', "cleared"]
_DEEDS = [
    *["open NAME", "close NAME"] * 3,
    *(f"{ground}{{}}-{{}}" for ground in ("floor", "floor", "wall", "ice", "chasm", "water")),
    *(f"{thing}{{}}:NAME" for thing in ("gate", "key", "lever", "switch", "plate")),
    *["h{}", "boulder{}", "s{}", 'person{}:"Ann"', 'remove "Ann"', "give key:NAME", "prize{}"],
    *['say "Hm."', 'ask "Which?" "One":NAME "Two":NAME', 'win "Yes."', 'lose "No."'],
]
_WILD_DEEDS = [
    *['give dagger:"Pin"', 'take "Pin"', 'take "5 gold"', "take key", "close cleared"],
    *["M{}:grub", "trap{}", "p{}", "g{}:5", "lava{}", "grass{}-{}"],
]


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


def _room(dice, things, most_rows=6, secrets=0):
    rows, cols = dice.randint(3, most_rows), dice.randint(5, 8)

    def cell():
        return f"{dice.randint(1, rows - 2)},{dice.randint(1, cols - 2)}"

    words = [f"{dice.choice(_GROUNDS)}{cell()}-{cell()}" for _ in range(dice.randint(0, 2))]
    if dice.random() < 0.4:
        col = dice.randint(2, cols - 3)
        words.append(f"gate1,{col}-{rows - 2},{col}:{dice.choice('ab')}")
    for side in dice.sample("eewwns", dice.randint(1, 3)):
        locks = ["", "", "", ":a", ":b"] + [":secret"] * secrets
        words.append(f"d{side}{dice.randint(1, 4)}{dice.choice(locks)}")
    things = things + dice.choices(_THINGS, k=dice.randint(0, 3))
    return " ".join([f"{rows}X{cols}", *words, *(thing.format(cell()) for thing in things)])


def plate_puzzle(seed):
    """Its plates must be covered, in a room that may have doors and other things in it."""
    dice = random.Random(seed)
    middle = [f"{row},{col}" for row in (2, 3) for col in (2, 3, 4)]
    cells = dice.sample([f"{row},{col}" for row in range(1, 5) for col in range(1, 6)], 6)
    words = [f"boulder{cell}" for cell in dice.sample(middle, dice.choice([2, 2, 2, 3]))]
    words += [f"plate{cells.pop()}:a" for _ in range(2)]
    extras = ["wall{}"] * 6 + ["ice{}", "water{}", "g{}", "gate{}:b", "lever{}:b", "switch{}:b"]
    words += [word.format(cells.pop()) for word in dice.choices(extras, k=dice.randint(0, 3))]
    words += dice.sample(["dw1", "dw3", "dn2", "ds4"], dice.choice([0, 1, 1, 2]))
    puzzle_room = f"6X9 wall1,6-4,7 floor2,6-2,7 gate2,6:a s2,7 {' '.join(words)}"
    if dice.random() < 0.4:
        return f"ending: Done.\n{puzzle_room} h{cells.pop()}"
    return f"ending: Done.\n4X4 h1,1 de1 {dice.choice(['', 'lever2,2:b'])}\n{puzzle_room}"


def tiny_adventure(seed):
    """With all that a plan by walking could overlook, under either set of rules."""
    dice = random.Random(seed)
    is_delve = dice.random() < 0.4
    rules = ["delve"] * is_delve + dice.choice([[], [], [], ["hallways"], ["auto-stairs"]])
    gear, extras = (_DELVE_GEAR, _DELVE_EXTRAS) if is_delve else (_GEAR, _EXTRAS)
    lines = ["ending: Done.", f"rules: {' '.join(rules)}", f"gear: {dice.choice(gear)}"]
    for _ in range(dice.choice([1, 1, 1, 2])):
        rooms = [dice.sample(extras, dice.randint(0, 1)) for _ in range(dice.choice([1, 1, 2]))]
        rooms[0].append("h1,1")
        rooms[-1].append(dice.choice(["s{}", "s{}", "prize{}"]))
        lines += ["level:", *(_room(dice, things, most_rows=4, secrets=1) for things in rooms)]
    return "\n".join(lines)


def tiny_story(seed):
    """People, switches and events of every kind. Half have nothing that a plan could overlook."""
    dice = random.Random(seed)
    is_wild = dice.random() < 0.5
    is_delve = is_wild and dice.random() < 0.4
    rules = ["delve"] * is_delve + dice.choice([[], [], [], ["hallways"], ["auto-stairs"]])
    beast = f"monster: grub g like:{'rat' if is_delve else 'bat'} hp:1 drops:key:a"
    lines = ["ending: Done.", f"rules: {' '.join(rules)}", "gear: none", beast]
    things = _CAST + _WILD_CAST * is_wild
    for _ in range(dice.choice([1, 1, 2, 2, 3])):
        rooms = [dice.sample(things, dice.randint(0, 2)) for _ in range(dice.choice([1, 1, 2]))]
        rooms[0].append("h1,1")
        rooms[-1].append(dice.choice(["s{}", "s{}", "s{}", "s{}", "prize{}", ""]))
        lines.append("level:")
        for words in rooms:
            lines.append(room := _room(dice, words, most_rows=5, secrets=1))
            lines += [_event(dice, room, is_wild) for _ in range(dice.randint(0, 3))]
    return "\n".join(lines)


def _event(dice, room, is_wild):
    rows, cols = map(int, room.split()[0].split("X"))

    def some(usual, wild, least, most):
        return dice.choices(usual + wild * is_wild, k=dice.randint(least, most))

    (when,), conditions = some(_WHEN, _WILD_WHEN, 1, 1), some(_IF, _WILD_IF, -1, 2)
    line = " ".join(["on", when, *(["if", " and ".join(conditions)] if conditions else [])])
    line += ": " + "; ".join(some(_DEEDS, _WILD_DEEDS, 1, 3))
    line = re.sub("NAME", lambda _: dice.choice("aabbc"), line)
    return re.sub("{}", lambda _: f"{dice.randint(1, rows - 2)},{dice.randint(1, cols - 2)}", line)


def _every_action(game):
    yield from map(Choose, range(2 * bool(game.questions)))
    yield from (Rest(), TakeStairs(), Take())
    yield from (kind(way) for kind in (Walk, Strike, OwnMove) for way in DIRECTIONS)
    for item in game.hero.pack:
        handling = game.rules.lore.handling(game, item)
        ways = DIRECTIONS if handling.aimed else [None]
        yield from (Use(item, way) for way in ways if handling.verb)
        yield from (Throw(item, way) for way in DIRECTIONS if handling.throwable)
        yield Drop(item)


def games_from(start, actions=_every_action):
    """Each state that can be come to, the nearest first."""
    frontier, seen = deque([start]), set()
    yield start
    while frontier:
        game = frontier.popleft()
        for action in () if game.outcome else actions(game):
            after = game.copy()
            if item := getattr(action, "item", None):
                action = action.with_item(after.hero.pack[game.hero.pack.index(item)])
            act(after, action)
            if (state := (after.outcome, _state(after))) not in seen:
                seen.add(state)
                frontier.append(after)
                yield after


def can_be_won(start, most_states, actions=_every_action):
    """None if there are too many states to say."""
    games = games_from(start, actions)
    if any(game.outcome == "won" for game in islice(games, most_states)):
        return True
    return None if next(games, None) else False


def only_walking(_):
    return [*map(Walk, DIRECTIONS), TakeStairs()]


def _state(game):
    stage, hero = game.stage, game.hero
    pack = sorted((it.name, it.count, it.charges) for it in hero.pack)
    monsters = sorted((cell, it.hit_points, it.mood) for cell, it in stage.monsters.items())
    place = game.depth, hero.cell, stage.boulders, *stage.ground, frozenset(stage.items)
    story = game.open_names, stage.opened, stage.spent, game.questions, *stage.labels.items()
    return (
        *place,
        *story,
        *stage.plates.items(),
        hero.gold,
        *pack,
        *monsters,
        *getattr(hero, "conditions", {}).items(),
    )
