"""What each kind does that the others do not."""

import pytest

from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    amounts,
    carried,
    drink,
    duel,
    exposed,
    give,
    messages,
    monster,
    pack_text,
    put_on,
    read,
    share,
    shows,
    sturdy,
    two_rooms,
    underground,
    unerring,
    until,
    untouchable,
)

# Letter, least and most damage when every blow lands, and experience.
KINDS = {
    "giant ant": ("A", 1, 6, 10),
    "bat": ("B", 1, 2, 1),
    "centaur": ("C", 2, 12, 15),
    "dragon": ("D", 5, 46, 9000),
    "floating eye": ("E", 0, 0, 5),
    "violet fungus": ("F", 0, 0, 85),
    "gnome": ("G", 1, 6, 8),
    "hobgoblin": ("H", 1, 8, 3),
    "invisible stalker": ("I", 4, 16, 120),
    "jackal": ("J", 1, 2, 2),
    "kobold": ("K", 1, 4, 1),
    "leprechaun": ("L", 0, 0, 10),
    "mimic": ("M", 3, 12, 140),
    "nymph": ("N", 0, 0, 40),
    "orc": ("O", 1, 8, 5),
    "purple worm": ("P", 4, 32, 7000),
    "quasit": ("Q", 3, 8, 35),
    "rust monster": ("R", 0, 0, 25),
    "snake": ("S", 1, 3, 3),
    "troll": ("T", 4, 28, 55),
    "umber hulk": ("U", 8, 34, 130),
    "vampire": ("V", 1, 10, 380),
    "wraith": ("W", 1, 6, 55),
    "xorn": ("X", 7, 33, 120),
    "yeti": ("Y", 2, 12, 50),
    "zombie": ("Z", 1, 8, 7),
}


def slain(play, kind, seed=0):
    game = unerring(duel(play, kind, seed))
    monster(game, hit_points=1)
    return game.press("f")


@pytest.mark.parametrize("kind", MONSTERS)
def test_each_kind_has_its_letter_and_its_worth(play, kind):
    letter, _, _, experience = KINDS[kind]
    assert duel(play, kind).map[2] == f"|.@{letter}....|"
    game = slain(play, kind)
    assert game.message.startswith(f"You defeat the {kind}.")
    assert game.status.endswith(f"/{experience}")


@pytest.mark.parametrize("kind", [kind for kind, row in KINDS.items() if row[2]])
def test_each_kind_hits_as_hard_as_its_dice(play, kind):
    _, least, most, _ = KINDS[kind]
    damage = amounts(messages(exposed(duel(play, kind)), ".", 400), "hits you for")
    assert least <= min(damage) and max(damage) <= most
    assert sum(damage) / len(damage) == pytest.approx((least + most) / 2, rel=0.15)


@pytest.mark.parametrize(("kind", "odds"), [("kobold", 0), ("troll", 0.5), ("nymph", 1)])
def test_some_kinds_leave_an_item(play, kind, odds):
    left = [slain(play, kind, seed).map[2] != "|.@.....|" for seed in range(120)]
    assert share(left) == about(odds, 0.15 if 0 < odds < 1 else 0)


def test_a_giant_ants_sting_costs_strength_unless_saved(play):
    game = exposed(duel(play, "giant ant"))
    until(game, ".", "You lose strength.")
    assert "Str: 15" in game.status
    assert share("lose strength" in text for text in messages(game, ".", 500)) == about(13 / 20)


@pytest.mark.parametrize(("kind", "random"), [("bat", 0.5), ("invisible-stalker", 0.2), ("orc", 0)])
def test_some_kinds_stray_from_the_chase(play, kind, random):
    game = play(f"5X12 h2,1 M2,8:{kind}", combat=True)
    chaser, strayed = monster(game), []
    start = chaser.cell
    for _ in range(600):
        game.state.stage.move_monster(chaser, start)
        strayed.append(game.press(".").map[2][7] == ".")
    assert share(strayed) == about(random * 3 / 4, 0.06)


def test_a_dragon_goes_to_the_gold_and_stays_on_it(play):
    game = underground(untouchable(play(two_rooms(there="M3,5:dragon g1,5"), hallways=True)))
    assert "The dragon wakes!" in game.press("d" * 8).message
    assert game.press("." * 20).map[1].endswith("|....D|")
    assert "The dragon misses you." in game.press("dwddd").message


def test_a_dragon_comes_for_whoever_takes_its_gold(play):
    game = untouchable(play("3X12 h1,1 g1,2:5 M1,10:dragon", combat=True)).press("d")
    assert until(game, ".", "The dragon misses you.") < 10


def test_a_dragon_with_no_gold_to_guard_sleeps_on(play):
    game = underground(play(two_rooms(there="M1,5:dragon"), hallways=True))
    assert "wakes" not in game.press("d" * 8 + "ad" * 20).log


def test_a_floating_eye_freezes_for_two_or_three_turns_and_never_hurts(play):
    game, lost = exposed(duel(play, "floating eye")), set()
    for _ in range(40):
        before = game.result["turns"]
        assert game.press(".").message.count("The floating eye's stare freezes you!") == 1
        lost.add(game.result["turns"] - before - 1)
    assert lost == {2, 3}
    assert "hits you" not in game.log


def test_a_floating_eye_cannot_freeze_the_blind(play):
    game = drink(exposed(duel(play, "floating eye")), "blindness")
    assert set(messages(game, ".", 10)) == {"Something touches you."}


def test_a_violet_fungus_is_rooted(play):
    assert play("3X7 h1,1 M1,4:violet-fungus", keys="." * 9, combat=True).map[1] == "|@..F.|"


def test_a_violet_fungus_holds_squeezes_ever_harder_and_hurts_on_a_miss(play):
    game = exposed(duel(play, "violet fungus"))
    assert amounts(messages(game, ".", 3), "hits you for") == [1, 2, 3]
    assert game.press("a").message == "The violet fungus holds you fast."
    assert untouchable(game).press(".").message == "The violet fungus squeezes you for 3."
    monster(game, hit_points=1)
    assert unerring(game).press("fa").map[2] == "|@......|"


def test_a_violet_fungus_that_has_not_hit_does_not_hold(play):
    game = untouchable(duel(play, "violet fungus")).press(".")
    assert game.message == "The violet fungus misses you."
    assert game.press("a").map[2] == "|@.F....|"


def test_a_teleport_breaks_a_grip(play):
    game = read(exposed(duel(play, "violet fungus")).press("."), "teleportation")
    assert "holds you" not in untouchable(game).press("wasd").log


def test_an_invisible_stalker_is_only_something(play):
    game = underground(exposed(duel(play, "invisible stalker")))
    assert not shows(game, "I")
    assert "something" in game.press("d").message
    until(game, ".", "Something hits you")
    assert "stalker" not in game.log


def test_a_leprechaun_steals_one_pile_or_five_and_vanishes(play):
    thefts = []
    for seed in range(150):
        game = exposed(duel(play, "leprechaun", seed))
        game.state.hero.gold = 1000
        (stolen,) = amounts([game.press(".").message], "The leprechaun takes")
        assert f"Gold: {1000 - stolen} " in game.status and not shows(game, "L")
        thefts.append(stolen)
    assert max(thefts) <= 5 * 61
    assert share(stolen <= 61 for stolen in thefts) == about(4 / 20, 0.12)


def test_a_leprechaun_takes_no_more_than_there_is(play):
    game = exposed(duel(play, "leprechaun")).press(".")
    assert "finds your purse empty, and vanishes!" in game.message
    assert "Gold: 0 " in game.status


def test_a_leprechaun_drops_gold(play):
    assert slain(play, "leprechaun").map[2] == "|.@*....|"


def test_a_mimic_looks_like_an_item_until_touched(play):
    game = untouchable(play(f"{ROOM} M2,3:mimic"))
    monster(game, hit_points=100).disguise = Item(Kind.POTION, "water")
    game.state.stage.repaint(monster(game).cell)
    assert underground(game).press("." * 5).map[2] == "|.@!....|"
    assert game.press("f").message == "You see no monster beside you."
    assert game.press("d").message.startswith("It unfolds into a mimic!")
    assert game.map[2] == "|.@M....|"
    assert game.press("aa").map[2] == "|@M.....|"


def test_the_dungeons_mimics_are_disguised_as_items_or_stairs(play):
    stages = [play(seed=seed, depth=24).state.stage for seed in range(80)]
    looks = {
        drawn(stage.surface[cell.row])[cell.col]
        for stage in stages
        for cell, each in stage.monsters.items()
        if each.kind == "mimic"
    }
    assert len(looks) > 3 and looks <= set("*!?)]=/%")


@pytest.mark.parametrize(("kind", "letter"), [("mimic", "M"), ("invisible-stalker", "I")])
def test_on_a_files_level_a_monster_is_always_its_letter(play, kind, letter):
    assert shows(play(f"{ROOM} M1,7:{kind}", combat=True), letter)


def test_a_nymph_steals_one_magic_thing_and_vanishes(play):
    game = exposed(duel(play, "nymph"))
    carried(game, "short bow").bonus = 0
    potions = give(game, Kind.POTION, "water", count=2)
    assert f"{game.state.looks[Kind.POTION]['water']} and vanishes!" in game.press(".").message
    assert potions.count == 1 and not shows(game, "N")


def test_a_nymph_takes_nothing_plain_nothing_in_use_and_not_the_amulet(play):
    game = exposed(duel(play, "nymph"))
    carried(game, "short bow").bonus = 0
    ring = give(game, Kind.RING, "adornment")
    game.state.hero.pack.remove(ring)
    game.state.hero.rings.append(ring)
    give(game, Kind.AMULET, "Amulet")
    assert set(messages(game, ".", 20)) == {"The nymph touches you."}


def test_a_rust_monster_worsens_armor_to_nine_at_most_and_never_hurts(play):
    game = duel(play, "rust monster")
    until(game, ".", "Your ring mail rusts.")
    assert "Ac: 7" in game.status
    assert "Ac: 9" in game.press("." * 100).status
    assert "-2 ring mail" in pack_text(game)
    assert "hits you" not in game.log


@pytest.mark.parametrize(("kind", "odds"), [("troll", 1 / 3), ("vampire", 1 / 3), ("yeti", 0)])
def test_trolls_and_vampires_heal_as_they_attack(play, kind, odds):
    game = untouchable(duel(play, kind))
    monster(game).hit_points = 1
    game.press("." * 600)
    assert (monster(game).hit_points - 1) / 600 == about(odds)


def test_an_umber_hulk_confuses_at_first_sight_only_unless_saved(play):
    spells = []
    for seed in range(100):
        game = underground(play(f"{ROOM} M1,7:umber-hulk", seed=seed))
        if "your head swims" in game.press(".").message:
            spells.append(until(game, ".", "Your head clears."))
        assert "swims" not in " ".join(messages(game, ".", 5))
    assert len(spells) / 100 == about(16 / 20, 0.15)
    assert 20 <= min(spells) < 25 and 35 < max(spells) < 40


def test_an_umber_hulk_does_not_gaze_through_walls_nor_at_the_blind(play):
    for seed in range(10):
        apart = play(two_rooms(there="M1,1:umber-hulk"), keys=".", seed=seed, combat=True)
        blind = drink(underground(play(f"{ROOM} M1,7:umber-hulk", seed=seed)), "blindness")
        assert "swims" not in apart.log + blind.log


def test_on_a_calm_level_an_umber_hulk_gazes_only_once_struck(play):
    games = [sturdy(play(f"{ROOM} M2,3:umber-hulk", seed=seed)) for seed in range(10)]
    assert not any(game.press(".").message for game in games)
    assert any("swims" in game.press("f").message for game in games)


def test_nothing_gazes_at_the_dead(play):
    for seed in range(10):
        game = exposed(play(f"{ROOM} M1,2:orc M3,7:umber-hulk", seed=seed, combat=True))
        game.state.hero.hit_points = 1
        assert game.press(".").message.endswith("You die.")


def test_a_wraith_drains_a_level_and_maximum_hit_points(play):
    game = exposed(duel(play, "wraith"))
    hero = game.state.hero
    hero.level, hero.experience = 4, 55
    until(game, ".", "Your life ebbs to experience level 3!")
    assert "Exp: 3/20" in game.status
    assert 1 <= 100_000 - hero.max_hit_points <= 10
    assert share("ebbs" in text for text in messages(game, ".", 600)) == about(0.15, 0.06)
    assert "Exp: 1/0" in game.status


def test_a_wraiths_drain_never_kills_by_itself(play):
    game = exposed(duel(play, "wraith"))
    hero = game.state.hero
    for _ in range(300):
        hero.hit_points = hero.max_hit_points = 7  # One more than its blow can take.
        assert "You die" not in game.press(".").message and hero.hit_points >= 1
    assert "ebbs" in game.log


def test_sustain_strength_keeps_off_a_sting(play):
    game = put_on(exposed(duel(play, "giant ant")), "sustain strength")
    until(game, ".", "A weakness passes")
    assert "Str: 16" in game.status


def test_a_struck_sleeper_of_any_kind_fights_back(play):
    for kind in MONSTERS:
        game = untouchable(duel(play, kind))
        monster(game, Mood.ASLEEP)
        assert until(game.press("f"), ".", f"The {kind} misses you.") < 50
