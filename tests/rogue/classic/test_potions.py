import pytest

from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.saves.codec import decode, encode
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    drink,
    duel,
    give,
    messages,
    pack_text,
    share,
    shows,
    two_rooms,
    underground,
    until,
    untouchable,
    use,
)


def test_a_potion_is_picked_up_by_its_look_and_named_once_drunk(play):
    game = play("3X6 h1,1 p1,2:gain-strength p1,3:gain-strength", keys="d")
    assert game.state.looks[Kind.POTION]["gain strength"] in game.message
    assert game.press("ef").message == "Your muscles swell. That was a potion of gain strength."
    assert "potion" not in pack_text(game)
    assert game.press("d").message == "You pick up a potion of gain strength."


def test_gain_strength_adds_one_up_to_23(play):
    game = drink(play(ROOM), "gain strength")
    assert "Str: 17" in game.status
    for _ in range(10):
        drink(game, "gain strength")
    assert "Str: 23" in game.status


@pytest.mark.parametrize(("name", "sides"), [("healing", 4), ("extra healing", 8)])
def test_healing_gives_a_die_for_each_level(play, name, sides):
    game, gains = play(ROOM), set()
    hero = game.state.hero
    hero.level, hero.max_hit_points = 2, 100
    for _ in range(600):
        hero.hit_points, hero.quiet_turns = 1, 0
        drink(game, name)
        assert f"(+{hero.hit_points - 1} Hp)" in game.message
        gains.add(hero.hit_points - 1)
    assert gains == set(range(2, 2 * sides + 1))


@pytest.mark.parametrize("name", ["healing", "extra healing"])
def test_healing_that_overflows_adds_one_to_the_maximum(play, name):
    assert "Hp: 13(13)" in drink(play(ROOM), name).status


@pytest.mark.parametrize("name", ["healing", "extra healing"])
def test_healing_cures_blindness(play, name):
    game = drink(drink(play(f"{ROOM} M1,7:bat"), "blindness"), name)
    assert "You can see again." in game.message
    assert shows(game, "B")


def test_poison_takes_one_to_three_strength(play):
    left = {drink(play(ROOM, seed=seed), "poison").state.hero.strength for seed in range(40)}
    assert left == {13, 14, 15}


def test_strength_never_falls_below_three(play):
    game = play(ROOM)
    for _ in range(14):
        drink(game, "poison")
    assert "Str: 3(16)" in game.status


def test_restore_strength_brings_back_the_best_so_far(play):
    game = drink(drink(drink(play(ROOM), "gain strength"), "poison"), "restore strength")
    assert game.message == "Your strength comes back. That was a potion of restore strength."
    assert "Str: 17" in game.status


def test_restore_strength_stays_unknown_to_a_hero_who_has_lost_none(play):
    assert drink(play(ROOM), "restore strength").message == "Nothing seems to happen."


def test_paralysis_costs_two_turns(play):
    game = drink(play(ROOM), "paralysis")
    assert game.message == "Your limbs lock. That was a potion of paralysis. You can move again."
    assert game.result["turns"] == 1 + 2


def test_confusion_lasts_20_to_27_turns(play):
    games = [drink(play(ROOM, seed=seed), "confusion") for seed in range(80)]
    assert "Confused" in games[0].status
    assert {until(game, ".", "Your head clears.") for game in games} == set(range(20, 28))
    assert "Confused" not in games[0].status


def confused_for_good(game):
    for _ in range(40):
        drink(game, "confusion")
    return game


def test_four_confused_steps_in_five_are_random(play):
    game = confused_for_good(play(ROOM))
    hero, went_east = game.state.hero, []
    start = hero.cell
    for _ in range(600):
        hero.cell = start
        went_east.append(game.press("d").state.hero.cell.col > start.col)
    assert share(went_east) == about(1 / 5 + 4 / 5 / 4)


@pytest.mark.parametrize("keys", ["f", "tdd", "efd"], ids=["strike", "shoot", "zap"])
def test_confusion_spoils_the_aim_as_often_and_the_turn_is_spent(play, keys):
    game = untouchable(duel(play, "kobold"))
    give(game, Kind.WAND, "magic missile", charges=600)
    give(game, Kind.WEAPON, "arrow", count=600)
    before = confused_for_good(game).result["turns"]
    strayed = ["aim the wrong way" in text for text in messages(game, keys, 600)]
    assert share(strayed) == about(4 / 5 * 3 / 4)
    assert game.result["turns"] == before + 600


def test_monster_detection_shows_every_monster_for_a_while(play):
    game = underground(play(two_rooms(there="M1,3:orc M3,3:invisible-stalker"), hallways=True))
    assert not shows(game, "O")
    assert "You sense 2 monsters" in drink(game, "monster detection").message
    assert shows(game, "O") and shows(game, "I")
    assert until(game, ".", "no longer sense") == 20
    assert not shows(game, "O")


def test_magic_detection_marks_magic_but_not_gold_or_food(play):
    game = underground(play(two_rooms(there="p1,1 m1,2 g1,3 f1,4"), hallways=True))
    assert "magic in 2 places" in drink(game, "magic detection").message
    assert game.map[1] == "|.....|    $$"


@pytest.mark.parametrize("sought", ["monster", "magic"])
def test_detection_says_when_there_is_nothing_to_find(play, sought):
    assert f"You sense no {sought}" in drink(play(ROOM), f"{sought} detection").message


def test_haste_gives_two_moves_a_turn_for_four_to_seven_turns(play):
    spans = set()
    for seed in range(40):
        game = drink(play(ROOM, seed=seed), "haste")
        assert "Fast" in game.status
        game.press(".")  # Drinking was the first half of this turn.
        moves = until(game, ".", "You slow down.")
        assert moves == 2 * (game.result["turns"] - 1)
        spans.add(moves // 2)
    assert spans == {4, 5, 6, 7}


def test_blindness_hides_monsters_for_850_turns(play):
    game = drink(play(f"{ROOM} M2,3:orc"), "blindness")
    assert "Blind" in game.status
    assert not shows(game, "O")
    assert game.press("d").message == "Something blocks the way."
    assert until(game, ".", "You can see again.") == 850
    assert shows(game, "O")


def test_see_invisible_shows_a_stalker_for_850_turns(play):
    game = underground(play(f"{ROOM} M1,7:invisible-stalker"))
    assert not shows(game, "I")
    assert shows(drink(game, "see invisible"), "I")
    assert until(game, ".", "Your sight dulls") == 850
    assert not shows(game, "I")


def test_raise_level_gives_the_next_level(play):
    game = drink(drink(play(ROOM), "raise level"), "raise level")
    assert game.message == "You rise to experience level 3!"
    assert "Exp: 3/20" in game.status


def test_no_number_of_raised_levels_spoils_a_save(play):
    game = play(ROOM)
    potions = give(game, Kind.POTION, "raise level", count=80)
    for _ in range(80):
        use(game, potions)
    assert decode(encode(game.state)).hero.level == 50


def test_water_does_nothing(play):
    game = play(ROOM)
    before = game.status
    assert "tastes of nothing. That was a potion of water." in drink(game, "water").message
    assert game.status == before
