"""Walking on each kind of ground, and pushing boulders over it."""

import pytest

CORRIDORS = {
    "floor paints over what came before": ("wall1,2-1,4 floor1,2", "ddd", ".@--..."),
    "corners come in either order": ("water1,4 \u2013 1,2", "", "@~~~..."),
    "water is waded": ("water1,2-1,3", "ddd", ".~~@..."),
    "grass is trodden": ("grass1,2-1,4", "dd", '..@"...'),
    "ice slides to the floor beyond": ("ice1,2-1,4", "d", ".___@.."),
    "a slide ends before lava": ("ice1,2-1,4 lava1,5", "d", ".__@&.."),
    "a slide pushes nothing": ("ice1,2-1,4 boulder1,5", "d", ".__@0.."),
    "a slide strikes nothing": ("ice1,2-1,4 M1,5:bat", "d", ".__@B.."),
    "a slide picks things up": ("ice1,2-1,5 g1,3 p1,4", "d", ".____@."),
    "a slide takes no door": ("ice1,2-1,7 de1", "d", "._____@"),
    "a trap ends a slide": ("ice1,2-1,6 trap1,4:bear", "d", ".__@__."),
    "a boulder moves one cell": ("boulder1,2", "d", ".@0...."),
    "two boulders do not move": ("boulder1,2 boulder1,3", "d", "@00...."),
    "an item stops a boulder": ("boulder1,2 g1,3", "d", "@0*...."),
    "stairs stop a boulder": ("boulder1,2 s1,3", "d", "@0%...."),
    "a monster stops a boulder": ("boulder1,2 M1,3:bat", "d", "@0B...."),
    "a door takes no boulder": ("boulder1,6 de1", "d" * 9, ".....@0"),
    "a hidden trap takes a boulder": ("boulder1,2 trap1,3", "d", ".@0...."),
    "a boulder slides, and its pusher does not": ("ice1,2-1,5 boulder1,2", "d", ".@___0."),
    "a boulder flattens grass": ("grass1,3-1,5 boulder1,2", "dd", '..@0"..'),
    "a boulder fills water": ("water1,3-1,4 boulder1,2", "d", ".@.~..."),
    "a boulder fills lava": ("lava1,3-1,4 boulder1,2", "d", ".@.&..."),
    "a boulder slides into a chasm": ("ice1,3-1,4 chasm1,5 boulder1,2", "d", ".@__..."),
}


@pytest.mark.parametrize(("words", "keys", "floor"), CORRIDORS.values(), ids=CORRIDORS)
def test_in_a_corridor(play, words, keys, floor):
    assert play(f"3X9 h1,1 {words}", keys).map[1][1:-1] == floor


@pytest.mark.parametrize(("ground", "why"), [("lava", "too hot"), ("chasm", "too deep")])
def test_a_gap_blocks_at_no_cost_and_says_why(play, ground, why):
    game = play(f"3X9 h1,1 {ground}1,2", "d")
    assert why in game.message
    assert (game.result["turns"], game.result["hero"]["col"]) == (0, 1)


def test_a_slide_is_one_turn(play):
    assert play("3X9 h1,1 ice1,2-1,6", "d").result["turns"] == 1


def test_a_wall_is_drawn_to_suit_its_run(play):
    game = play("5X8 h1,1 wall2,2-2,3 wall1,5-3,5")
    assert game.map[1:4] == ["|@...|.|", "|.--.|.|", "|....|.|"]


def test_a_door_lands_the_hero_clear_of_boulders_and_starts_no_slide(play):
    game = play("3X4 h1,1 de1\n3X8 dw1 ice1,1-1,6 boulder1,1", "dd")
    assert game.map[1] == "|..+  +0@____|"


def test_running_stops_before_ice_and_beside_a_boulder(play):
    assert play("3X12 h1,1 ice1,5-1,8", "D").map[1] == "|...@____..|"
    assert play("3X12 h1,1 boulder1,6", "D").map[1] == "|....@0....|"


def test_exploring_crosses_ice_and_pushes_nothing(play):
    game = play("5X9 h1,1 ice1,2-3,6 g3,4:7 wall2,1 boulder1,7", "o")
    assert game.result["gold"] == 7
    assert game.map[1][7] == "0"
