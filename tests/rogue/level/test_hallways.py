def test_facing_doors_are_joined_across_the_gap(play):
    assert play("5X5 de1 h2,2\n5X5 dw3", hallways=True).map == [
        "-----   -----",
        "|...+## |...|",
        "|.@.| # |...|",
        "|...| ##+...|",
        "-----   -----",
    ]


def test_an_outward_door_leads_round_and_a_shut_room_gains_a_door(play):
    assert play("3X5 dn2 h1,1\n3X4", hallways=True).map == [
        "  #####",
        "  #   #",
        "--+-- # ----",
        "|@..| ##+..|",
        "-----   ----",
    ]


def test_with_hallways_a_door_is_only_a_doorway(play):
    game = play("3X4 de1 h1,2\n3X4 dw1", keys="dd", hallways=True)
    assert game.map[1] == "|..+@##+..|"
