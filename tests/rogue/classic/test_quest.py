"""Stairs, the Amulet, death and victory."""

import pytest

from sixrooms.rogue.engine.terrain.walking import change_level
from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.views.map_lines import whole_picture
from tests.rogue.classic.scenes import (
    ROOM,
    duel,
    exposed,
    give,
    letter,
    monster,
    pack_text,
    shows,
    unerring,
    untouchable,
)
from tests.support.maps import cells


def step_onto(game, glyph):
    """Clears the level of dangers, and walks onto this from the cell beside it."""
    stage = game.state.stage
    for cell in list(stage.monsters):
        del stage.monsters[cell]
        stage.repaint(cell)
    (goal,) = cells([*map(drawn, stage.surface)], lambda each: each == glyph)
    key, start = next(
        pair for pair in zip("sdaw", goal.neighbours(), strict=True) if stage.is_open(pair[1])
    )
    game.state.hero.cell = start
    return game.press(key)


def things(game):
    return [item.kind for pile in game.state.stage.items.values() for item in pile]


def test_the_stairs_of_a_file_lead_into_a_live_dungeon(play):
    game = play("3X5 h1,1 s1,2", keys="d>")
    assert game.message.startswith("You reach level 2.")
    assert whole_picture(game.state).text() != game.map and "#" in "".join(
        whole_picture(game.state).text()
    )
    assert game.state.stage.terms.live


def test_there_is_no_going_down_without_stairs(play):
    game = play(ROOM, keys=["enter"])
    assert (game.message, game.result["turns"]) == ("There are no stairs here.", 0)


def test_the_way_up_is_sealed_without_the_amulet(play):
    game = step_onto(play(), "%").press("<")
    assert "sealed" in game.message
    assert game.result["outcome"] == "quit"


def test_a_level_does_not_depend_on_how_the_one_above_was_played(play):
    dawdled = play("3X5 h1,1 s1,2 p1,3:poison", keys="ddef....a>")
    assert dawdled.state.stage.surface == play("3X5 h1,1 s1,2", keys="d>").state.stage.surface


@pytest.mark.parametrize(("depth", "amulets"), [(25, 0), (26, 1), (31, 1)])
def test_the_amulet_lies_on_every_level_from_26_down(play, depth, amulets):
    assert things(play(depth=depth)).count(Kind.AMULET) == amulets


def test_once_it_is_taken_levels_have_monsters_but_no_treasure(play):
    game, monsters = step_onto(untouchable(play(depth=26)), ","), 0
    for key in ">><<<<<<":
        step_onto(game, "%").press(key)
        assert things(game) == []
        monsters += len(game.state.stage.monsters)
    assert monsters
    assert (game.result["depth"], game.result["deepest"]) == (22, 28)


def test_the_way_up_is_by_new_levels(play):
    game = step_onto(untouchable(play(depth=25)), "%")
    before = game.state.stage.ground
    step_onto(step_onto(game.press(">"), ","), "%").press("<")
    assert game.status.startswith("Level: 25") and game.state.stage.ground != before


def test_monsters_leave_no_items_once_it_is_taken(play):
    game = unerring(duel(play, "nymph"))
    monster(game, hit_points=1)
    give(game, Kind.AMULET, "Amulet")
    assert game.press("f").map[2] == "|.@.....|"


def test_the_amulet_cannot_be_dropped(play):
    game = play(ROOM)
    amulet = give(game, Kind.AMULET, "Amulet")
    game.press(f"i{letter(amulet)}d")
    assert "only for carrying home" in game.message
    assert "the Amulet" in pack_text(game) and not shows(game.press("d"), ",")


def test_food_comes_after_three_levels_without(play):
    fed = 0
    for seed in range(6):
        game, foodless = play(seed=seed), 0
        for depth in range(2, 26):
            kinds = set(things(game)) - {Kind.GOLD}
            if foodless >= 3 and kinds:
                assert Kind.FOOD in kinds
                fed += 1
            foodless = 0 if Kind.FOOD in kinds else foodless + 1
            change_level(game.state, depth)
    assert fed


def test_carrying_the_amulet_up_from_level_26_wins(play):
    game = untouchable(play(depth=26))
    game.state.hero.gold = 321
    give(game, Kind.RING, "stealth")
    assert "You lift the Amulet!" in step_onto(game, ",").message
    for depth in range(26, 0, -1):
        assert (game.result["depth"], game.result["outcome"]) == (depth, "quit")
        step_onto(game, "%").press("<")
    assert game.result["outcome"] == "won"
    assert "You have brought the Amulet home." in game.screen()
    assert "the Amulet" in game.exit_list
    last_page = game.press(["enter"]).screen()
    assert "a ring of stealth" in last_page and f"Gold: {game.result['gold']}" in last_page


def test_death_shows_a_tombstone_and_then_names_what_was_carried(play):
    game = exposed(play("3X6 h1,1 p1,2:healing M1,4:troll M1,3:orc", combat=True))
    game.state.hero.hit_points = 1
    assert game.press("d").message.endswith("You die.")
    assert game.result["outcome"] == "died"
    assert "killed by" in game.screen() and "an orc" in game.screen()
    assert "potion" in game.exit_list
    turns = game.result["turns"]
    assert game.press("dd.").result["turns"] == turns
    assert "a potion of healing" in game.press(["enter"]).screen()


def test_the_first_deadly_blow_is_the_last(play):
    game = exposed(play(f"{ROOM} M2,1:orc M2,3:troll", combat=True))
    game.state.hero.hit_points = 1
    assert game.press(".").message.count("hits you") == 1
