import pytest

from sixrooms.rogue.level.geometry import Cell
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    amounts,
    drink,
    exposed,
    share,
    shows,
    two_rooms,
    underground,
    until,
    untouchable,
)


def trapped(play, trap, text=ROOM, **options):
    """The trap is one step east."""
    game = underground(play(text, **options))
    game.state.stage.traps[Cell(2, 3)] = trap
    return game


def springs(game, times):
    return [game.press("d").message + game.press("a").message for _ in range(times)]


def test_a_trap_is_hidden_until_sprung_and_then_springs_again(play):
    game = untouchable(trapped(play, "arrow trap"))
    assert game.map[2] == "|.@.....|"
    assert springs(game, 2) == ["You set off an arrow trap, but it misses."] * 2
    assert game.map[2] == "|.@^....|"


def test_a_trapdoor_is_no_way_out_of_a_sealed_fight(play):
    game = play("3X9 sealed h1,1 trap1,2:trapdoor M1,7:kobold", keys="d")
    assert "the seal holds it shut" in game.message and game.state.depth == 1


def test_a_trapdoor_drops_the_hero_one_level(play):
    game = trapped(play, "trapdoor").press("d")
    assert game.message.startswith("A trapdoor opens under you! You reach level 2.")
    assert game.status.startswith("Level: 2")


def test_a_bear_trap_stops_walking_for_three_turns(play):
    game = trapped(play, "bear trap").press("d")
    assert "Trapped" in game.status
    assert until(game, "d", "You tug at the bear trap. You pull free.") == 3
    assert game.press("d").map[2] == "|..^@...|"


def test_a_hero_in_a_bear_trap_can_still_touch_what_is_in_the_way(play):
    game = trapped(play, "bear trap", f'{ROOM} sign1,3:"Mind the trap"').press("d")
    assert "Mind the trap" in game.press("w").message


def test_a_hero_in_a_bear_trap_can_still_fight(play):
    game = untouchable(trapped(play, "bear trap", f"{ROOM} M2,4:orc"))
    assert "the orc" in game.press("dd").message


def test_sleeping_gas_costs_five_turns(play):
    game = trapped(play, "sleeping gas trap").press("d")
    assert game.message.endswith("you fall asleep. You can move again.")
    assert game.result["turns"] == 1 + 5


def test_a_teleport_trap_moves_the_hero_and_is_remembered(play):
    for seed in range(10):
        game = trapped(play, "teleport trap", two_rooms(), hallways=True, seed=seed).press("d")
        assert "somewhere else" in game.message
        assert game.map[2][3] == "^"


@pytest.mark.parametrize(
    ("trap", "most", "strength"), [("arrow trap", 6, 16), ("dart trap", 4, 15)]
)
def test_arrows_and_darts_hurt_and_darts_weaken(play, trap, most, strength):
    game = exposed(trapped(play, trap))
    assert f"Str: {strength}" in game.press("da").status
    assert set(amounts(springs(game, 100), "are hit for")) == set(range(1, most + 1))


def test_a_dart_that_misses_does_not_weaken(play):
    assert "Str: 16" in untouchable(trapped(play, "dart trap")).press("d").status


def test_a_trap_can_kill(play):
    game = exposed(trapped(play, "dart trap"))
    game.state.hero.hit_points = 1
    assert game.press("d").message.endswith("You die.")
    assert "a dart trap" in game.screen()


def test_resting_finds_an_adjacent_trap_half_the_time(play):
    games = [trapped(play, "sleeping gas trap", seed=seed).press(".") for seed in range(200)]
    assert {(game.message, shows(game, "^")) for game in games} == {
        ("", False),
        ("You find a sleeping gas trap.", True),
    }
    assert share(game.message for game in games) == about(0.5, 0.12)


def test_a_trap_is_not_found_from_afar_nor_by_the_blind(play):
    assert not shows(trapped(play, "sleeping gas trap").press("a" + "." * 30), "^")
    assert (
        "You find" not in drink(trapped(play, "sleeping gas trap"), "blindness").press("." * 30).log
    )
