"""The Delve's heroes, shrines, shops, pack and endings."""

import re

import pytest

from sixrooms.app.text import in_ascii
from sixrooms.rogue.delve.catalogue import BOONS, HEROES, SUPPLIES, WEAPONS
from sixrooms.rogue.engine.naming import item_note
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.turn import hurt_hero
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.starting import recipes
from sixrooms.rogue.starting.kept_game import begin
from tests.rogue.delve.scenes import delve
from tests.rogue.saves.stored import Kept

SHRINE = "7X12 h3,1 m1,5:thorns m2,5:the-thaw m3,5:the-ox m4,5:mending"
SHOP = "7X12 h3,1 g3,2:30 " + " ".join(f"m{row},5:ware" for row in range(1, 6))
FLASKS = "fire, frost, flood, growth, gas, fire"
SIZES = [(24, 80), (40, 140), (12, 40), (16, 80), (24, 60)]


def words(game, *size):
    return " ".join(game.screen(*size).split())


def chosen_card(game):
    """The words within the card that has a double edge."""
    lines = game.screen().splitlines()
    top = next(row for row, line in enumerate(lines) if "╔" in line)
    inside = [line.split("║")[1] for line in lines[top:] if "║" in line]
    return " ".join("".join(filter(str.isascii, " ".join([lines[top], *inside]))).split())


def under_the_cursor(game, rows=24, cols=80):
    frame = game.app.frame(rows, cols)
    return frame.text()[frame.cursor[0]][frame.cursor[1]]


def hero_choice():
    return Kept(lambda context: begin(context, recipes.delve()))


def test_each_hero_is_a_card_with_the_move_before_and_after():
    lines = hero_choice().app.frame(24, 80).text()
    assert re.search("Warden.*Thief.*Ranger.*Witch", "\n".join(lines))
    row = next(row for row, line in enumerate(lines) if "▼ shove ▼" in line)
    before, after = ([*re.finditer("[@b]", lines[at])] for at in (row - 2, row + 1))
    assert "".join(it[0] for it in before) == "@b@b@b@b"
    assert "".join(it[0] for it in after) == "@bb@@b@b"
    assert after[1].start() - before[1].start() == 3 * 3


@pytest.mark.parametrize("size", SIZES)
def test_the_arrows_move_among_the_heroes_and_the_chosen_ones_rule_is_whole(size):
    choice = hero_choice()
    for key, name in (("right", "thief"), ("tab", "ranger"), ("d", "witch"), ("left", "ranger")):
        choice.app.press(key)
        text = " ".join(" ".join(choice.app.frame(*size).text()).split())
        assert HEROES[name].note in text and str(HEROES[name].hit_points) in text
    assert under_the_cursor(choice, *size) == "3"
    choice.app.press("enter")
    assert choice.app.top.session.game.options.hero == "ranger"


def test_a_shrine_is_a_row_of_cards_that_any_arrow_moves_along():
    game = delve(SHRINE, "g", watched=True)
    assert re.search("= Thorns .* = The thaw .* = The ox .* = Mending", game.screen())
    assert BOONS["the ox"].note in chosen_card(game.press(["right", "down"]))
    assert "harm over 1 is 1 less." in chosen_card(game.press(["left"]))
    assert game.press(["enter"]).state.hero.boons == ("the thaw",)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("room", "keys"), [(SHRINE, "g"), (SHOP, "dg"), (SHOP, "i"), (SHOP, "e")])
def test_the_cursor_is_on_the_chosen_key_and_ascii_has_every_glyph(room, keys, size):
    game = delve(room, keys, gear="sword, fire, axe", watched=True).press(["down"])
    assert under_the_cursor(game, *size) == game.app.top.entries[1].key
    assert in_ascii(screen := game.screen(*size)).count("?") == screen.count("?")
    assert "Hp" in screen


def test_a_large_window_has_the_same_cards_in_its_middle():
    game = delve(SHRINE, "g", watched=True)
    middle = [line[30:] for line in game.app.frame(40, 140).text()[8:32]]
    assert middle == game.screen().splitlines()


@pytest.mark.parametrize("room", [SHRINE, SHOP])
def test_every_rule_is_whole_on_its_card(room):
    things = [Item(Kind.BOON, name) for name in BOONS] + [Item(Kind.WEAPON, it) for it in WEAPONS]
    for thing in things + [Item(it.kind, name) for name, it in SUPPLIES.items()]:
        game, thing.price = delve(room, watched=True), 5
        game.state.stage.items[1, 5] = [thing]
        assert item_note(game.state, thing).lower() in chosen_card(game.press("g")).lower()


def test_a_shop_says_what_cannot_be_had_and_why():
    game = delve(SHOP, "dg", gear=f"sword, {FLASKS}", watched=True)
    for text in ("100 gold: 70 short", "gold: pack full", "30 gold", "0 of 6 slots free"):
        assert text in game.screen()
    assert "Pack full. " in game.press("sss").screen(12, 40)


def test_in_a_shop_left_and_right_change_the_column():
    game = delve(SHOP, "dg", watched=True)
    assert under_the_cursor(game.press(["down", "right"])) == "5"
    assert under_the_cursor(game.press(["left"])) == "2"


def test_the_pack_shows_the_hand_the_slots_and_the_boons_with_their_rules():
    screen = words(delve(SHRINE, "i", gear="flail, healing, gust, thorns"))
    assert "in hand" in screen and screen.count("empty") == 4
    assert "a ) Flail 2 damage; also strikes whatever you step past." in screen
    assert "b ! Flask of healing Heals 5." in screen
    assert f"= Thorns W{BOONS['thorns'].note[1:]}." in screen


def test_the_fullest_pack_keeps_every_things_rule_in_view():
    game = delve(SHRINE, "i", gear=f"whip, {FLASKS}, thorns")
    assert all(item_note(game.state, it)[1:] in words(game) for it in game.state.hero.belongings)
    assert "thorns: whatever bites you" in game.press("D").screen()


def test_a_thing_in_the_pack_has_its_card_over_what_can_be_done():
    game = delve(SHRINE, "ib", gear="sword, healing", hp=3)
    assert "Heals 5." in chosen_card(game) and "e drink d drop" in words(game)
    assert game.press("e").state.hero.hit_points == 8


@pytest.mark.parametrize("keys", ["di", "de", "dib"])
def test_a_long_wide_name_spoils_no_card(keys):
    game = delve(f'3X9 h1,1 p1,2:healing:"{"薬" * 60}"', keys)
    frame = game.app.frame(24, 80)
    assert "薬薬" in game.screen() and "Heals 5." in game.screen() and frame.cursor


def test_a_key_that_cuts_the_last_blow_short_loses_no_last_words():
    game = delve("3X9 h1,1 M1,2:rat M1,3:rat", hp=1, watched=True)
    while "HERE LIES" not in game.screen():
        game.app.press(".")
    assert "The rat bites you for 1. You die." in game.screen()


def test_a_death_is_pictured_with_the_killer_beside_the_hero():
    assert re.search("@..k", delve("3X9 h1,1 M1,2:knight", "....", hp=1).screen())


def test_a_file_with_an_end_of_its_own_is_not_the_twelve_levels():
    screen = words(delve("3X6 h1,1 prize1,2", "d"))
    assert "The warden won" in screen and "Overgrowth" not in screen


@pytest.mark.parametrize("size", SIZES)
def test_a_death_tells_who_how_how_deep_and_with_which_boons(size):
    game = delve("3X9 h1,1 M1,2:knight", "....", gear="sword, the-magpie, daring", hp=1)
    screen = words(game, *size)
    assert "Killed by a knight" in screen and "on level 1 of 12" in screen
    assert "The knight" in screen
    assert "Boons: the magpie and daring." in screen and "10 11 12" in screen


def test_the_way_down_names_the_regions_and_marks_the_grave(play):
    game = play(hero="thief", depth=8)
    hurt_hero(game.state, 99, "yeti")
    lines = game.press(["esc"]).screen().splitlines()
    row = next(row for row, line in enumerate(lines) if line.split()[:2] == ["1", "2"])
    assert lines[row][lines[row + 1].index("†")] == "8"
    assert "the Overgrowth the Cisterns the Frozen Mine the Forge" in words(game)


@pytest.mark.parametrize("sentences", [1, 20, 60])
def test_an_adventures_ending_is_whole_however_long(play, sentences):
    ending = "The thaw has come. " * sentences + "Home."
    game = play(f"title: 冬の冠\nending: {ending}\n3X6 h1,1 prize1,2", "d")
    assert "You won 冬の冠" in words(game) and ending in words(game)


def test_an_ending_with_no_room_for_every_levels_name_gives_the_last_one_whole(play):
    levels = "".join(f"level: Stair number {n}\n3X6 h1,1 s1,2\n" for n in range(1, 13))
    screen = play(f"title: Down\nending: Home.\n{levels}", "d>" * 12).screen()
    assert "Stair number 12" in screen and "..." not in screen


@pytest.mark.parametrize("boss", ["slag-colossus", "forgemaster", "frost-king", "old-worm"])
def test_a_death_card_ends_its_killers_rule_with_a_whole_sentence(boss):
    game = delve(f"3X9 h1,1 M1,2:{boss}", "." * 6, gear="sword, daring", hp=1)
    (last, *_) = words(game).partition(" The warden")
    assert "Killed by" in last and last.endswith(".")
