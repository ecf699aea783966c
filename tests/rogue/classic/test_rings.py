import pytest

from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    amounts,
    carried,
    drink,
    duel,
    give,
    messages,
    monster,
    pack_text,
    put_on,
    share,
    shows,
    two_rooms,
    underground,
    unerring,
    until,
    untouchable,
    use,
)


def test_there_is_one_ring_for_each_hand(play):
    game = put_on(put_on(put_on(play(ROOM), "adornment"), "stealth"), "searching")
    assert "take one off first" in game.message
    assert game.result["turns"] == 2


def test_adornment_does_nothing_and_stays_unknown(play):
    game = play(ROOM)
    before, look = game.status, game.state.looks[Kind.RING]["adornment"]
    assert put_on(game, "adornment").press("." * 50).status == before
    assert f"{look} (worn)" in pack_text(game)


@pytest.mark.parametrize(
    ("name", "bonus", "figure"),
    [
        ("protection", 2, "Ac: 4"),
        ("protection", -1, "Ac: 7"),
        ("add strength", 2, "Str: 18"),
        ("add strength", -1, "Str: 15"),
    ],
)
def test_a_ring_that_shows_on_the_status_line_is_known_at_once(play, name, bonus, figure):
    game = play(ROOM)
    before, look = game.status, game.state.looks[Kind.RING][name]
    put_on(game, name, bonus=bonus)
    assert (
        game.message == f"You put on a {bonus:+} ring of {name}. Your {look} is a ring of {name}."
    )
    assert figure in game.status
    assert use(game, carried(game, name)).status == before


def test_two_rings_of_a_kind_add_up(play):
    assert (
        "Ac: 3" in put_on(put_on(play(ROOM), "protection", bonus=1), "protection", bonus=2).status
    )


def test_dexterity_helps_to_hit(play):
    game = untouchable(duel(play, "xorn"))
    assert not amounts(messages(game, "f", 200), "xorn for")  # It would take a roll of 21.
    put_on(game, "dexterity", bonus=2)
    assert share("You hit" in text for text in messages(game, "f", 500)) == about(0.1, 0.05)


def test_increase_damage_adds_to_every_hit(play):
    game = put_on(unerring(untouchable(duel(play, "orc"))), "increase damage", bonus=2)
    assert set(amounts(messages(game, "f", 300), "orc for")) == set(range(6, 13))


def test_aggravate_monster_wakes_the_level_when_put_on(play):
    game = underground(untouchable(play(f"{ROOM} M1,7:orc")))
    assert "wakes the whole level" in put_on(game, "aggravate monster").message
    assert until(game, ".", "The orc misses you.") < 10


def test_aggravate_monster_wakes_even_a_peaceful_sleeper_on_entering_its_room(play):
    game = put_on(play(two_rooms(there="M1,4:orc"), hallways=True), "aggravate monster")
    monster(game, Mood.ASLEEP)
    assert "The orc wakes!" in underground(game).press("d" * 8).message


def test_stealth_lets_mean_monsters_sleep_on(play):
    game = put_on(underground(play(f"{ROOM} M1,3:troll")), "stealth")
    assert game.press("da" * 30).map[1] == "|..T....|"
    assert "wakes" not in game.log


def test_searching_finds_a_trap_without_resting(play):
    game = put_on(underground(play(ROOM)), "searching")
    game.state.stage.traps[Cell(1, 3)] = "bear trap"
    while "You find a bear trap." not in game.log and game.result["turns"] < 100:
        game.press("da")
    assert shows(game, "^")
    assert "is a ring of searching" in game.log


def test_see_invisible_shows_a_stalker_while_it_is_worn(play):
    game = put_on(underground(play(f"{ROOM} M1,7:invisible-stalker")), "see invisible")
    assert shows(game, "I")
    assert "is a ring of see invisible" in game.message
    assert not shows(use(game, carried(game, "see invisible")), "I")


def test_teleportation_strikes_one_turn_in_fifty(play):
    game = put_on(play(ROOM), "teleportation")
    jumps = share("somewhere else" in text for text in messages(game, ".", 3000))
    assert jumps == about(0.02, 0.01)
    assert "is a ring of teleportation" in game.log


def test_sustain_strength_keeps_off_poison(play):
    game = drink(put_on(play(ROOM), "sustain strength"), "poison")
    assert "is a ring of sustain strength" in game.message
    assert "Str: 16" in game.status


def test_regeneration_heals_a_point_a_turn(play):
    game = put_on(play(ROOM), "regeneration")
    game.state.hero.hit_points = 5
    assert "Hp: 9(12)" in game.press("....").status
    assert "Hp: 12(12)" in game.press("......").status
    assert "is a ring of regeneration" in game.log


@pytest.mark.parametrize(
    ("name", "food_a_turn"),
    [
        ("adornment", 1),
        ("slow digestion", 1 / 2),
        ("searching", 4 / 3),
        ("sustain strength", 2),
        ("regeneration", 3),
    ],
)
def test_rings_change_how_soon_hunger_comes(play, name, food_a_turn):
    game = play(ROOM, combat=True)
    use(game, give(game, Kind.RING, name))
    turns = until(game, ".", "getting hungry", limit=3000)
    assert turns == pytest.approx(1000 / food_a_turn, rel=0.1)
