import re

import pytest


def caption(game):
    return " ".join(game.screen(24, 200).splitlines()[:2]).strip()


def test_looking_steps_through_monsters_and_then_things(play):
    game = play("3X9 h1,1 g1,2:9 s1,3 M1,7:giant-ant", keys="x")
    assert caption(game) == (
        "A giant ant, still until struck. Its sting saps strength. "
        "You hit it 25% of the time; it hits you 40%. It could kill you in 2 blows."
    )
    assert caption(game.press("x")) == "9 gold pieces."
    assert caption(game.press("d")) == "Stairs down to level 2."
    assert caption(game.press("a")) == "9 gold pieces."
    assert game.result["turns"] == 0


@pytest.mark.parametrize(
    ("monster", "worst"),
    [
        ("troll", "in 1 blow."),
        ("quasit", "in 3 blows, or 2 turns."),
        ("violet-fungus", "in 5 blows."),
        ("nymph", "It does no damage."),
    ],
)
def test_the_fewest_blows(play, monster, worst):
    assert caption(play(f"3X5 h1,1 M1,3:{monster}", keys="x")).endswith(worst)


def test_the_odds_given_are_the_odds_of_the_fight(play):
    game = play("3X4 h1,1 M1,2:snake", keys="x")
    assert "You hit it 35% of the time; it hits you 35%." in caption(game)
    for creature in (game.state.hero, *game.state.stage.monsters.values()):
        creature.hit_points = creature.max_hit_points = 99_999
    game.press("\x1b" + "f" * 2000)
    assert game.log.count("You hit") / 2000 == pytest.approx(0.35, abs=0.04)
    assert game.log.count("hits you") / 2000 == pytest.approx(0.35, abs=0.04)


def test_a_caption_never_covers_what_it_is_about(play):
    assert "D" in play("3X5 h1,1 M1,3:dragon", keys="x").screen(12, 40).splitlines()[3]


def test_nothing_to_see(play):
    assert play("3X5 h1,1", keys="x").message == "There is nothing of note in sight."


def test_every_gate_is_named_and_a_long_one_only_once(play):
    room = "7X16 h3,1 gate1,5-5,5:red gate1,6-5,6:green gate1,12:blue gate5,12:blue"
    listed = play(room, keys="n").screen()
    assert [listed.count(f"{name} gate") for name in ("red", "green", "blue")] == [1, 1, 2]
    game = play(room)
    captions = " ".join(caption(game.press("x")) for _ in range(4))
    assert [captions.count(f"{name} gate") for name in ("red", "green", "blue")] == [1, 1, 2]


def test_so_is_every_lever_pulled_or_not(play):
    game = play("5X12 h2,2 lever2,1:red lever2,3:blue gate1,9:red gate3,9:blue")
    listed = game.press("adn").screen()
    assert re.search("red .*lever", listed) and re.search("blue .*lever", listed)


@pytest.mark.parametrize(
    ("one", "two"),
    [("sentry", "sentries"), ("monkey", "monkeys"), ("ox", "oxen"), ("fox", "foxes")],
)
def test_a_files_own_monsters_are_counted_in_english(play, one, two):
    rooms = f"monster: {one} z\n3X9 live h1,1\non step 1,2: M1,6:{one}; M1,7:{one}"
    assert f"You see 2 {two}." in play(rooms, keys="d").message
