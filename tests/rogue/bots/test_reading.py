"""What the bot makes of the screen, beside what is really so."""

import pytest

from sixrooms.grid.cells import showing, union
from sixrooms.rogue.bots.classic.combat import chase
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.chart import Chart
from sixrooms.rogue.bots.classic.reading.looking import Stance, read_stances
from sixrooms.rogue.bots.classic.reading.pack import read_pack
from sixrooms.rogue.bots.classic.reading.view import read_view
from sixrooms.rogue.classic.catalogue import ITEMS
from sixrooms.rogue.classic.state import Condition
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.kinds import Kind

STANCES = {
    Mood.ASLEEP: Stance.DORMANT,
    Mood.HELD: Stance.DORMANT,
    Mood.GUARDING: Stance.ON_GUARD,
    Mood.ROAMING: Stance.HOSTILE,
    Mood.HUNTING: Stance.HOSTILE,
}


@pytest.fixture
def see(hold):
    return lambda game: hold(game, read_view(game.screen().split("\n")))


def carrying(play, items):
    game = play("3X9 h1,1")
    for slot, item in enumerate(items, len(game.state.hero.belongings)):
        item.slot = slot
        game.state.hero.pack.append(item)
    return game


def test_the_status_line(play, see):
    assert see(play()).status == (1, 12, 12, 16, 0, 6, 1, 0, frozenset())


@pytest.mark.parametrize(
    ("food", "hunger"), [(200, phrases.HUNGRY), (100, phrases.WEAK), (0, phrases.FAINTING)]
)
def test_the_status_line_when_conditions_crowd_it(play, see, food, hunger):
    game = play()
    hero = game.state.hero
    hero.food, hero.hit_points, hero.strength, hero.armor.bonus = food, 2, 9, 9
    hero.conditions = dict.fromkeys([Condition.BLIND, Condition.CONFUSED, Condition.TRAPPED], 9)
    conditions = {hunger, phrases.BLIND, phrases.CONFUSED, phrases.TRAPPED}
    assert see(game).status == (1, 2, 12, 9, 16, -2, 1, 0, conditions)


def test_a_long_message_does_not_hide_the_map(play, see):
    game = play("9X9 h7,1 M1,1:troll")
    game.session.say("Much has happened. " * 15)
    view = see(game)
    assert list(view.monsters.values()) == ["troll"]
    assert view.message.count("Much") == 15


@pytest.mark.parametrize("kind", [kind for kind in ITEMS if kind is not Kind.GOLD])
@pytest.mark.parametrize("known", [False, True])
def test_everything_in_the_pack_is_read_though_the_menu_overflows(play, hold, kind, known):
    names = list(ITEMS[kind])
    game = carrying(play, [Item(kind, name, count=2) for name in names])
    game.state.known = [(kind, name) for name in names if known]
    read = sorted(hold(game, read_pack()).things, key=lambda thing: thing.letter)[5:]
    is_named = known or kind not in game.state.looks
    assert [(it.kind, it.name) for it in read] == [(kind, it.lower() * is_named) for it in names]
    assert "Level: 1" in game.screen()
    assert game.state.turns == 0


def test_the_particulars_of_things(play, hold):
    armor = Item(Kind.ARMOR, "plate mail", bonus=-2, cursed=True, identified=True)
    wand = Item(Kind.WAND, "fire", charges=3, identified=True)
    game = carrying(play, [armor, wand])
    things = {thing.letter: thing for thing in hold(game, read_pack()).things}
    assert (things["a"].bonus, things["a"].damage_bonus, things["a"].in_use) == (1, 1, True)
    assert things["b"].in_use
    assert things["d"].number == game.state.hero.pack[1].count
    assert (things["f"].bonus, things["f"].cursed, things["f"].in_use) == (-2, True, False)
    assert things["g"].charges == 3


@pytest.mark.parametrize("mood", Mood)
@pytest.mark.parametrize("kind", ["troll", "orc"])
def test_looking_tells_what_each_monster_is_about(play, see, hold, kind, mood):
    game = play(f"3X20 h1,1 p1,2 M1,4:{kind} M1,9:{kind}", combat=True)
    near, far = game.state.stage.monsters.values()
    near.mood, far.mood = mood, Mood.ASLEEP
    stances = hold(game, read_stances(see(game)))
    assert [stances[cell] for cell in sorted(stances)] == [STANCES[mood], Stance.DORMANT]


def test_monsters_chase_as_the_bot_expects(play, see):
    game = play("9X24 h4,12 M1,1:troll M7,22:troll M7,2:troll", combat=True)
    game.state.hero.hit_points = 999
    floor = showing(".@T", see(game).picture)
    for key in "ddwwaaasss":
        before = see(game)
        after = see(game.press(key))
        assert set(chase.advance(tuple(before.monsters), after.hero, floor)) == set(after.monsters)


def test_where_a_monster_was_only_sensed_is_still_to_be_explored(play, see):
    game, chart = play(seed=3, depth=12), Chart()
    in_sight = union(see(game).monsters)
    game.state.hero.conditions[Condition.SENSES_MONSTERS] = 9
    chart.update(view := see(game), 0)
    sensed = union(view.monsters) & ~in_sight
    assert sensed
    assert not sensed & chart.known
