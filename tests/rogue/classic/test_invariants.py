"""Random play at every depth, with one of everything in the pack."""

import re
from collections import Counter
from random import Random

import pytest

from sixrooms.rogue.classic.catalogue import ITEMS, KIND_SHARES
from sixrooms.rogue.classic.hero import pack
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.state import Condition
from sixrooms.rogue.engine.actions import Drop, Rest, Strike, TakeStairs, Throw, Use, Walk
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.faces import cells_showing, drawn
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.saves.codec import decode, encode
from sixrooms.rogue.session.words import sentences
from tests.support.maps import walkable_from

ACTIONS = 300
CROWDED_FILE = "\n".join(
    f"6X8 dn2 de2 ds3 dw3 M1,1 M4,6:{kind} M2,5 g3,3 p4,1 w1,6 {extra}"
    for kind, extra in [
        ("nymph", "h2,2"),
        ("violet-fungus", "e2,2"),
        ("leprechaun", "m2,2:scare-monster"),
        ("dragon", "f2,2"),
        ("umber-hulk", "m2,2"),
        ("floating-eye", "s2,2"),
    ]
)


def stocked(state):
    for kind in KIND_SHARES:
        for name in ITEMS[kind]:
            item = creation.new_item(state.chance, kind, name, state.depth)
            state.stage.put_item(state.hero.cell, item)
    pack.pick_up(state)
    state.events.clear()
    state.hero.hit_points = state.hero.max_hit_points = 600
    state.hero.level, state.hero.experience = 6, 160
    return state


def random_action(state, random):
    """The same for a game and its copy, given the same random numbers."""
    way, belongings = random.choice(DIRECTIONS), state.hero.belongings
    # Mostly towards a monster in line, or few blows and zaps would meet one.
    here = state.hero.cell
    in_line = [c for c in state.stage.monsters if here.row == c.row or here.col == c.col]
    if in_line and random.random() < 0.7:
        nearest = min(in_line, key=here.steps_to)
        way = min(DIRECTIONS, key=lambda each: here.step(each).steps_to(nearest))
    item = random.choice(belongings)
    target = {"identify": random.choice(belongings), "genocide": random.choice(list(MONSTERS))}
    choices = {
        Walk(way): 10,
        Strike(way): 2,
        Use(item, way if item.kind is Kind.WAND else target.get(item.name)): 6,
        Throw(item, way) if item.kind is Kind.WEAPON else Drop(item): 1,
    }
    if random.random() < 0.1:
        return random.choice([Rest(), TakeStairs(), TakeStairs(up=True)])
    return random.choices(list(choices), list(choices.values()))[0]


def census(state):
    """How many there are of each thing, carried or lying; gold by the piece."""
    lying = [item for pile in state.stage.items.values() for item in pile]
    everything = [*state.hero.belongings, *lying]
    assert len(set(everything)) == len(everything)
    counts = Counter({(Kind.GOLD, "gold"): state.hero.gold})
    for item in everything:
        assert item.count > 0
        counts[item.kind, item.name] += item.count
    return counts


def check_items(before, state, action, events):
    """Each loss was used up or told of, and each gain was left by the slain."""
    lost = Counter()
    kept = any(e.question or "keep it for later" in e.sentence for e in events)
    if isinstance(action, Use) and action.item.kind in (Kind.FOOD, Kind.POTION, Kind.SCROLL):
        lost[action.item.kind, action.item.name] += not kept
    for event in events:
        if re.search("takes {item}|crumbles", event.sentence):
            lost[event.item.kind, event.item.name] += event.item.count
        elif "gold and vanishes" in event.sentence:
            lost[Kind.GOLD, "gold"] += event.amount
    after = census(state) + lost
    assert not before - after
    assert len(after - before) <= sum(event.kind is EventKind.KILLED for event in events)


def check_creatures(state):
    stage, hero = state.stage, state.hero
    assert hero.cell not in stage.monsters and stage.is_open(hero.cell)
    assert len(set(stage.monsters.values())) == len(stage.monsters)
    for cell, monster in stage.monsters.items():
        assert monster.cell == cell and stage.is_open(cell)
        assert 0 < monster.hit_points <= monster.max_hit_points
        assert monster.kind not in state.extinct
    assert all(map(stage.is_open, stage.items))
    assert 0 <= hero.hit_points <= hero.max_hit_points
    assert state.outcome or (hero.hit_points and Condition.HELPLESS not in hero.conditions)
    assert len({item.slot for item in hero.belongings}) == len(hero.belongings)


def play_at_random(state, seed):
    copy, random, same_random = state, Random(seed), Random(seed)
    stage = with_a_way_out = None
    for step in range(ACTIONS):
        if step % 50 == 0:
            copy = decode(encode(state))
        if stage is not state.stage:
            stage, with_a_way_out = state.stage, set()
        if stage.terms.hallways and state.hero.cell not in with_a_way_out:
            # A secret door is wall in `tiles` until it is found.
            (stairs,) = cells_showing(stage.ground, STAIRS)
            with_a_way_out = walkable_from([*map(drawn, stage.ground)], stairs)
            assert state.hero.cell in with_a_way_out
        before, action = census(state), random_action(state, random)
        events = act(state, action)
        copied_events = act(copy, random_action(copy, same_random))
        assert sentences(state, events) == sentences(copy, copied_events)
        check_creatures(state)
        if stage is state.stage:
            check_items(before, state, action, events)
        if step % 50 == 49 or state.outcome:
            assert encode(copy) == encode(state)
        if state.outcome:
            break


@pytest.mark.parametrize("depth", range(1, 29))
def test_random_play_in_the_dungeon(play, depth):
    play_at_random(stocked(play(seed=depth, depth=depth).state), seed=depth)


@pytest.mark.parametrize("combat", [False, True])
@pytest.mark.parametrize("hallways", [False, True])
def test_random_play_on_a_crowded_file(play, combat, hallways):
    for seed in range(3):
        game = play(CROWDED_FILE, seed=seed, depth=1 + 6 * seed, combat=combat, hallways=hallways)
        play_at_random(stocked(game.state), seed)
