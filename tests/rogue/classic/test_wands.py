import pytest

from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    amounts,
    duel,
    exposed,
    give,
    messages,
    monster,
    pack_text,
    share,
    shows,
    sturdy,
    two_rooms,
    underground,
    until,
    untouchable,
    use,
    zap,
)

FIZZLE = "You zap it, to no effect that you can see."
BOLTS = ["lightning", "fire", "cold"]
CHANGES = ["polymorph", "slow monster", "haste monster", "teleport away", "cancellation"]


def zaps(game, name, times, way="d"):
    return [zap(game, name, way).message for _ in range(times)]


def test_each_zap_spends_a_charge(play):
    game = play(ROOM)
    wand = give(game, Kind.WAND, "nothing", charges=2)
    assert [use(game, wand, "d").message for _ in range(2)] == [FIZZLE] * 2
    assert "has no charges left" in use(game, wand, "d").message
    assert "(0 charges)" in pack_text(game)


@pytest.mark.parametrize("name", [*CHANGES, "teleport to", "magic missile", "striking"])
def test_a_wand_that_meets_no_monster_stays_unknown(play, name):
    assert zap(play(f"{ROOM} M1,3:orc"), name).message == FIZZLE


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_in_the_dark_is_neither_told_nor_learned(play, name):
    game = underground(play("3X20 h1,1 M1,15:orc"), dark=True)
    assert zap(game, name).message.startswith(FIZZLE)
    assert f"of {name}" not in pack_text(game)


def test_damage_in_the_dark_is_told_and_learned(play):
    game = zap(underground(play("3X20 h1,1 M1,15:troll"), dark=True), "magic missile")
    assert "something" in game.message
    assert game.message.endswith("of magic missile.")


def test_nothing_does_not_even_wake_a_monster(play):
    game = zap(play("3X6 h1,1 M1,4:orc"), "nothing")
    assert (game.message, game.map[1]) == (FIZZLE, "|@..O|")


def test_polymorph_turns_a_monster_into_any_other(play):
    became = set()
    for seed in range(300):
        game = zap(play("3X9 h1,1 M1,7:orc", seed=seed), "polymorph")
        new = monster(game)
        assert game.message.startswith("The orc turns into a")
        assert new.kind in game.message and shows(game, new.type.letter)
        became.add(new.kind)
    assert len(became) == 25 and "orc" not in became


def test_light_lights_the_room_and_needs_no_aim_once_known(play):
    game = zap(underground(play("3X9 h1,1"), dark=True), "light")
    assert game.map[1] == "|@......|"
    assert zap(game, "light", way="").message == "Light fills the room."


@pytest.mark.parametrize(
    ("names", "steps"),
    [(["slow monster"], 3), (["haste monster"], 12), (["slow monster", "haste monster"], 6)],
)
def test_slow_and_haste_monster_change_its_pace(play, names, steps):
    game = play("3X30 h1,1 M1,28:orc")
    for name in names:
        assert f"of {name}" in zap(game, name).message
    before = game.map[1].index("O")
    assert before - game.press("." * 6).map[1].index("O") == steps


def test_magic_missile_does_two_to_five_unless_saved(play):
    said = zaps(untouchable(duel(play, "dragon")), "magic missile", 500)
    assert set(amounts(said, "dragon for")) == {2, 3, 4, 5}
    assert share("missile misses" in text for text in said) == about(9 / 20)


def test_striking_does_4_to_11_and_now_and_then_far_more(play):
    game = untouchable(duel(play, "orc"))
    game.state.hero.level = 20
    damage = amounts(zaps(game, "striking", 1000), "orc for")
    assert set(damage) >= set(range(4, 12)) and min(damage) == 4 and max(damage) <= 33
    assert share(each > 11 for each in damage) == about(0.05, 0.03)


def test_drain_life_costs_half_and_shares_the_whole_among_the_room(play):
    game = untouchable(play(two_rooms("M1,5:troll M3,5:xorn", "M1,1:yeti")))
    for each in game.state.stage.monsters.values():
        each.hit_points = 50
    said = zap(game, "drain life").message
    assert "hits the troll for 6" in said and "hits the xorn for 6" in said
    assert "yeti" not in said
    assert "Hp: 6(12)" in game.status


def test_drain_life_costs_nothing_in_an_empty_room(play):
    assert "Hp: 12(12)" in zap(play(ROOM), "drain life").status


def test_drain_life_never_kills_the_hero(play):
    game = untouchable(duel(play, "orc"))
    game.state.hero.hit_points = 1
    assert "Nothing seems to happen." in zap(game, "drain life").message
    assert game.result["outcome"] == "quit"


def test_teleport_away_sends_a_monster_to_another_room(play):
    game = zap(play(two_rooms("M2,3:troll")), "teleport away")
    assert "The troll winks out of sight." in game.message
    assert game.state.stage.room_at(monster(game).cell) == 1


def test_teleport_to_pulls_a_monster_to_the_heros_side(play):
    game = zap(untouchable(play("3X9 h1,1 M1,7:orc")), "teleport to")
    assert "The orc is pulled to your side." in game.message
    assert game.map[1] == "|@O.....|"


@pytest.mark.parametrize("name", ["teleport to", "teleport away"])
def test_a_monster_that_cannot_be_moved_is_not_said_to_be(play, name):
    assert zap(untouchable(play("3X4 h1,1 M1,2:orc")), name).message.startswith(FIZZLE)


@pytest.mark.parametrize(
    "kind", ["rust monster", "floating eye", "nymph", "violet fungus", "giant ant", "wraith"]
)
def test_cancellation_leaves_a_monster_only_its_plain_blows(play, kind):
    game = duel(play, kind)
    game.state.hero.armor.bonus = -1  # Bad enough to be hit, and good enough to rust.
    assert f"The {kind} loses its powers." in zap(game, "cancellation").message
    said = messages(game, ".", 200)
    assert all(text.count(".") == 1 and "!" not in text for text in said)


def test_cancellation_shows_a_stalker(play):
    game = underground(untouchable(play("3X9 h1,1 M1,7:invisible-stalker")))
    assert shows(zap(game, "cancellation"), "I")


def test_cancellation_loosens_a_grip(play):
    game = exposed(duel(play, "violet fungus")).press(".")
    assert zap(game, "cancellation").press("a").map[2] == "|@.F....|"


@pytest.mark.parametrize("name", BOLTS)
def test_a_bolt_does_6d6_unless_saved(play, name):
    game = untouchable(play("3X12 h1,1 M1,7:violet-fungus"))
    monster(game, hit_points=100_000)
    said = zaps(game, name, 400)
    assert said[0].startswith(f"A bolt of {name} leaps out.") and said[0].endswith(f"of {name}.")
    damage = amounts(said, "fungus for")
    assert min(damage) >= 6 and max(damage) <= 36
    assert sum(damage) / len(damage) == about(21, 1.5)
    assert len(damage) / len(said) == about(12 / 20)


def test_a_bolt_reaches_six_cells_and_no_farther(play):
    game = play("3X12 h1,1 M1,8:orc")
    assert "orc" not in " ".join(zaps(game, "fire", 10))
    assert monster(game).mood is Mood.ASLEEP


def test_a_bolt_bounces_back_at_the_hero(play):
    said = zaps(sturdy(play("3X12 h1,8")), "cold", 300)
    assert all("bounces back" in text for text in said)
    assert share("hits you" in text for text in said) == about(16 / 20)


def test_the_heros_own_bolt_can_kill(play):
    game = play("3X12 h1,10")
    give(game, Kind.WAND, "fire", charges=100)
    until(game, "efd", "You die.")
    assert "a bolt of fire" in game.screen()
