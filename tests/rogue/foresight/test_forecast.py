"""The forecast is what then happens, and tells nothing that the hero could not know."""

import random

import pytest

from sixrooms import Game, LevelFile
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.delve.catalogue import BOONS, HEROES, LAST_LEVEL, SUPPLIES, WEAPONS
from sixrooms.rogue.engine.actions import OwnMove, Rest, Use, Walk
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.scent import Scent
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Item, State
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.foresight.forecast import Fate, Mark, cost_of_waiting, forecast, preview
from sixrooms.rogue.foresight.trials import carried_over
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import rules_named
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from tests.rogue.delve.scenes import BREEDS, delve

rules_named("delve"), rules_named("classic")  # They fill the tables that the cases come from.
MOVES = [Rest(), *map(Walk, DIRECTIONS)]
GROUNDS = ["grass", "water", "water", "ice", "lava", "chasm", "wall"]


def random_room(rng, kinds):
    cells = rng.sample([f"{row},{col}" for row in range(1, 7) for col in range(1, 11)], 30)
    monsters = [f"M{cells.pop()}:{kind.replace(' ', '-')}" for kind in kinds]
    hero = cells.pop()
    grounds = [rng.choice(GROUNDS) + cell for cell in cells[: rng.randrange(24)]]
    return " ".join([f"8X12 h{hero}", *monsters, *grounds])


def fights(rng, game, turns):
    """A hero with any gear, who makes for the nearest monster and does anything there."""
    hero = game.hero
    hero.boons, hero.ward = tuple(rng.sample([*BOONS], 4)), rng.choice([0, 0, 3])
    hero.weapon = Item(Kind.WEAPON, rng.choice([*WEAPONS]))
    while not game.outcome and game.stage.monsters and (turns := turns - 1):
        name, way = rng.choice([*SUPPLIES]), rng.choice(DIRECTIONS)
        hero.pack = [Item(SUPPLIES[name].kind, name)]
        others = [OwnMove(way), Use(hero.pack[0], way)]
        yield others
        nearest = min(game.stage.monsters, key=hero.cell.steps_to)
        if (steps := Scent(game.stage, nearest).steps_from(hero.cell)) and rng.random() < 0.6:
            act(game, Walk(hero.cell.direction_to(steps[0])))
        else:
            act(game, rng.choice(MOVES * 3 + others))


def is_all_seen(game):
    seen = seen_monsters(game)
    near = game.foes_within(game.hero.cell, 12)
    return all(foe in seen for foe in near)


def happens(game, action):
    """Whether it takes a turn, what it costs, and whether it kills."""
    after = game.copy()
    events = act(after, carried_over(action, game, after))
    is_revived = any(event.kind is EventKind.REVIVED for event in events)
    lost = game.hero.hit_points - (0 if is_revived else after.hero.hit_points)
    return after.turns > game.turns, max(lost, 0), after.outcome is Outcome.DIED


def check_moves(game, others=()):
    told = forecast(game)
    assert told.waiting[:3] == happens(game, Rest())
    assert cost_of_waiting(game) == told.waiting.cost
    for way in DIRECTIONS:
        assert told.steps.get(way, (False, 0, False))[:3] == happens(game, Walk(way))
    for action in others:
        assert preview(game, action)[:3] == happens(game, action)
    assert {*told.intents} == {monster.cell for monster in seen_monsters(game)}


@pytest.mark.parametrize("kind", BREEDS)
def test_in_any_room_every_cost_is_exact(kind):
    rng, checked = random.Random(kind), 0
    for _ in range(4):
        room = random_room(rng, [kind, *rng.sample([*BREEDS], 3)])
        levels = read_file(room, "", delve=True).levels
        game = game_of(levels, 0, Options(hero=rng.choice([*HEROES])))
        for others in fights(rng, game, 16):
            if is_all_seen(game):
                check_moves(game, others)
                checked += 1
    assert checked


@pytest.mark.parametrize("depth", range(1, LAST_LEVEL + 1))
def test_on_a_dealt_level_waiting_and_steps_are_exact_whatever_is_unseen(depth):
    rng = random.Random(depth)
    game = game_of([], depth, Options(hero=rng.choice([*HEROES])), depth)
    for _ in fights(rng, game, 90):
        check_moves(game)


@pytest.mark.parametrize("kind", MONSTERS)
def test_under_dice_no_roll_costs_more_than_was_told_or_changes_what_is_told(kind):
    rng = random.Random(kind)
    room = random_room(rng, [kind, rng.choice([*MONSTERS])])
    game = game_of(read_file(room, "").levels, 0, Options(combat=True))
    game.hero.hit_points = game.hero.max_hit_points = 500
    for _ in range(20):
        told = forecast(game)
        assert not (told.marks or told.waiting.is_fatal)
        for state in range(4):
            game.chance.state = rng.getrandbits(60) + state
            if len(seen_monsters(game)) == len(game.stage.monsters):
                assert happens(game, Rest())[1] <= told.waiting.cost
                for way, step in told.steps.items():
                    assert happens(game, Walk(way))[1] <= step.cost
        assert forecast(game) == told
        nearest = min(game.stage.monsters, key=game.hero.cell.steps_to, default=game.hero.cell)
        act(game, Walk(game.hero.cell.direction_toward(nearest)))


@pytest.mark.parametrize(
    ("room", "keys", "intent"),
    [
        ("3X9 h1,1 M1,7:rat", "", "wakes up."),
        ("3X9 h1,1 M1,7:rat", ".", "comes closer."),
        ("3X9 h1,1 M1,2:wolf", ".", "bites you for 2."),
        ("5X9 h2,2 M2,6:boar", ".", "will take aim (3 damage later)."),
        ("5X9 h2,2 M2,6:boar", "..", "charges west for 3: hits you."),
        ("5X9 h2,2 M2,6:boar", "..w", "is stunned for 2 turns."),
        ("3X9 h1,1 chasm1,3 M1,6:boar", "..", "charges west for 3: falls into the chasm."),
        ("3X12 h1,1 M1,8:archer M1,3:thornbush", "..", "shoots west for 2: hits the thornbush."),
        ("3X9 h1,1 M1,6:frog", "..", "lashes west for 2: drags you in."),
        ("3X9 h1,4 M1,5:yeti", "..", "swats west for 4: throws you back."),
        ("3X9 h1,1 M1,2:yeti", "..", "swats west for 5: slams you."),
        ("3X9 h1,1 M1,5:magpie", "..", "swoops west for 2: hits and robs you."),
        ("5X12 h2,2 M2,8:quarrier", "..", "drops rocks for 4: misses you."),
        ("3X9 h1,1 M1,6:shaman M1,2:yeti", "dd", "mends the yeti."),
        ("4X9 h2,2 M1,2:knight", ".", "turns to face you; its shield is to the west."),
        ("3X9 h1,1 M1,2:zealot M1,3:rat", ".", "hits you for 3; allies hit for +1."),
        ("7X12 h3,3 M3,4:great-boar", "..a", "is winded for 3 turns."),
    ],
)
def test_an_intent(room, keys, intent):
    game = delve(room, keys, gear="sword, fire").state
    assert intent in forecast(game).intents.values()


def test_a_boss_and_its_helpers_add_up():
    game = delve("5X9 h2,2 M2,3:forgemaster M1,2:cinder", "..").state
    told = forecast(game)
    assert told.intents == {(2, 3): "hammers west for 5: hits you.", (1, 2): "hits you for 3."}
    assert (told.waiting.cost, told.marks[2, 2]) == (8, Mark(5, Cell(2, 3), is_line=True))


def test_every_monster_has_its_say_though_the_first_would_kill():
    told = forecast(delve("3X9 h1,2 M1,1:cinder M1,3:gargoyle", ".", hp=1).state)
    assert [*told.intents.values()] == ["hits you for 3."] * 2
    assert (told.waiting.cost, told.waiting.is_fatal) == (1, True)


def test_a_turn_that_spends_a_second_wind_costs_all_and_is_not_fatal():
    game = delve("3X9 h1,1 M1,2:cinder", ".", gear="second wind", hp=2).state
    assert forecast(game).waiting[:3] == (True, 2, False)


def test_marks_end_where_the_attack_will_and_count_rallies():
    game = delve("4X12 h1,1 M1,4:thornbush M1,7:archer M2,7:zealot", "..").state
    assert forecast(game).marks == {(1, col): (3, (1, 7), True) for col in (4, 5, 6)}
    assert game.stage.monsters[1, 7].facing_shown is Direction.WEST


def test_what_is_lobbed_is_no_line_and_faces_nowhere():
    game = delve("5X12 h2,2 M2,3:digger", "..").state
    assert forecast(game).marks == {(2, 2): (4, (2, 3), False)}
    assert game.stage.monsters[2, 3].facing_shown is None


def test_the_doomed_are_those_that_one_blow_kills_near_or_far():
    game = delve("5X12 h2,2 M2,3:rat M1,9:archer M3,9:boar M2,1:yeti").state
    assert forecast(game).doomed == {(2, 3), (1, 9)}
    game = delve("3X9 h1,1 M1,2:knight").state
    game.stage.monsters[1, 2].hit_points = 1
    assert not forecast(game).doomed


def test_a_shove_is_previewed_to_where_it_ends():
    game = delve("5X12 h2,2 M2,3:yeti M1,2:urchin chasm2,5").state
    shove = preview(game, OwnMove(Direction.EAST))
    assert shove.fates == {(2, 3): Fate(Cell(2, 5), 10, dies=True, stunned=False)}
    assert (shove.hero, shove.covered) == ((2, 2), {(2, 3), (2, 4), (2, 5)})
    assert preview(game, OwnMove(Direction.NORTH)).fates == {(1, 2): ((1, 2), 4, False, True)}
    assert not preview(game, OwnMove(Direction.SOUTH)).takes_a_turn


def test_a_flask_is_previewed_with_its_splash():
    game = delve("5X12 h2,1 M2,5:yeti", gear="frost").state
    flask = next(item for item in game.hero.pack if item.name == "frost")
    throw = preview(game, Use(flask, Direction.EAST))
    assert throw.covered == {(2, 2), (2, 3), *Cell(2, 5).around().cells()}
    assert throw.fates == {(2, 5): ((2, 5), 1, False, True)}
    act(game, Use(flask, Direction.EAST))
    assert game.stage.monsters[2, 5].states == (State.STUNNED, State.CHILLED)


def test_a_hidden_viper_changes_nothing_and_cannot_bite_from_hiding():
    room = "3X12 h1,1 grass1,3"
    game = delve(f"{room} M1,3:viper")
    assert forecast(game.state) == forecast(delve(room).state)
    game.state.stage.monsters[1, 3].pause = 9
    assert "The viper rears up." in game.press("d.").message
    assert game.state.hero.hit_points == 20


def test_an_unknown_wand_is_previewed_like_any_other(play):
    def zap(name):
        game = play(f"3X6 h1,1 m1,2:{name}", keys="d").state
        wand = next(item for item in game.hero.pack if item.kind is Kind.WAND)
        return preview(game, Use(wand, Direction.EAST))

    assert zap("lightning") == zap("nothing")


def test_programs_get_the_forecast_and_the_intents():
    game = Game(LevelFile.from_text("rules: combat\n3X9 h1,1 M1,2:hobgoblin"))
    game.press("d")
    assert (game.status["forecast"], game.monsters[0]["intent"]) == (8, "attacks you for up to 8.")
