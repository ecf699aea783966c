import pytest

from sixrooms.app.keys import ESCAPE
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import (
    ROOM,
    about,
    carried,
    duel,
    exposed,
    give,
    letter,
    messages,
    monster,
    pack_text,
    read,
    share,
    two_rooms,
    underground,
    unerring,
    until,
    untouchable,
    use,
    zap,
)


def test_identify_tells_all_about_one_thing(play):
    game = play(ROOM)
    ring = give(game, Kind.RING, "dexterity", bonus=-1, cursed=True)
    assert read(game, "identify", letter(ring)).message == "It is a cursed -1 ring of dexterity."
    assert "identify" not in pack_text(game)
    assert game.result["turns"] == 1


def test_identify_counts_a_wands_charges(play):
    game = play(ROOM)
    wand = give(game, Kind.WAND, "cold", charges=4)
    assert read(game, "identify", letter(wand)).message.endswith("of cold (4 charges).")


@pytest.mark.parametrize("name", ["identify", "genocide"])
def test_a_scroll_that_needs_a_choice_is_kept_until_one_is_made(play, name):
    game = play(ROOM)
    give(game, Kind.POTION, "water")
    assert " what?" in read(game, name).screen()
    assert f"a scroll of {name}" in pack_text(game.press([ESCAPE]))
    assert game.result["turns"] == 0


def test_identify_is_kept_when_everything_is_known(play):
    game = read(play(ROOM), "identify")
    assert "you keep it for later" in game.message
    assert "a scroll of identify" in pack_text(game)


def test_light_shows_a_dark_room_for_good(play):
    game = underground(play("3X9 h1,1 M1,7:orc"), dark=True)
    assert game.map[1] == "|@."
    assert read(game, "light").map[1] == "|@.....O|"
    assert game.press("d").map[1] == "|.@....O|"


def test_light_is_wasted_in_a_hallway(play):
    game = underground(play(two_rooms(), hallways=True), dark=True).press("dddddd")
    before = game.map
    assert "The hallway glows" in read(game, "light").message
    assert game.map == before


def test_enchant_weapon_adds_one_to_hit_or_to_damage(play):
    games = [read(play(ROOM, seed=seed), "enchant weapon") for seed in range(20)]
    assert "Your mace gleams." in games[0].message
    maces = {pack_text(game).split(" mace")[0][-5:] for game in games}
    assert maces == {"+2,+1", "+1,+2"}


def test_enchant_armor_improves_it_by_one(play):
    assert "Ac: 5" in read(play(ROOM), "enchant armor").status


@pytest.mark.parametrize(
    ("scroll", "gear"),
    [
        ("enchant weapon", "mace"),
        ("enchant armor", "ring mail"),
        ("remove curse", "mace"),
        ("remove curse", "ring mail"),
    ],
)
def test_a_curse_is_lifted(play, scroll, gear):
    game = play(ROOM)
    item = carried(game, gear)
    item.cursed = True
    assert "is cursed" in use(game, item).message
    assert use(read(game, scroll), item).message.startswith(("You put away", "You take off"))


def test_remove_curse_frees_a_worn_ring_but_not_one_in_the_pack(play):
    game = play(ROOM)
    worn, packed = (give(game, Kind.RING, name, cursed=True) for name in ("stealth", "adornment"))
    read(use(game, worn), "remove curse")
    assert "You take off" in use(game, worn).message
    assert "is cursed" in use(use(game, packed), packed).message


@pytest.mark.parametrize(("keys", "name"), [("ea", "enchant weapon"), ("eb", "enchant armor")])
def test_an_enchantment_with_nothing_to_enchant_stays_unknown(play, keys, name):
    assert read(play(ROOM, keys=keys), name).message == "Nothing seems to happen."


def test_monster_confusion_confuses_with_the_next_hit_only(play):
    game = unerring(untouchable(duel(play, "violet fungus")))
    assert "Your hands glow" in read(game, "monster confusion").message
    assert "The violet fungus reels." in game.press("f").message
    assert "reels" not in game.press("f").message


def test_a_confused_monster_mostly_fails_to_attack_and_then_recovers(play):
    game = untouchable(duel(play, "violet fungus"))
    fungus, attacks = monster(game), []
    for _ in range(500):
        fungus.confused = True
        attacks.append(game.press(".").message)
    assert share(attacks) == about(0.4)
    assert all(messages(game, ".", 400)[-20:])


def test_teleportation_may_reach_any_room(play):
    game, rooms = play(two_rooms()), set()
    for _ in range(30):
        before = game.state.hero.cell
        assert "somewhere else" in read(game, "teleportation").message
        assert game.state.hero.cell != before
        rooms.add(game.state.stage.room_at(game.state.hero.cell))
    assert rooms == {0, 1}


def test_teleportation_never_strands_the_hero(play):
    game = play("5X7 h2,2\n5X7")
    for _ in range(30):
        assert read(game, "teleportation").state.hero.cell.col < 6


def test_teleportation_with_nowhere_to_go_does_not_claim_to_work(play):
    assert read(play("3X3 h1,1"), "teleportation").message == "Nothing seems to happen."


def test_magic_mapping_shows_the_ground_but_not_what_is_on_it(play):
    game = underground(play(two_rooms(there="s1,1 g1,2 M1,3:orc"), hallways=True))
    assert read(game, "magic mapping").map[1:3] == ["|.....|   |%....|", "|.@...+###+.....|"]


def test_sleep_lasts_four_to_eight_turns(play):
    games = [read(play(ROOM, seed=seed), "sleep") for seed in range(50)]
    assert "you fall asleep" in games[0].message
    assert {game.result["turns"] - 1 for game in games} == {4, 5, 6, 7, 8}


def test_create_monster_calls_one_up_beside_the_hero(play):
    game = read(untouchable(play("3X4 h1,1")), "create monster")
    created = monster(game)
    assert f"{created.kind} appears beside you!" in game.message
    assert game.map[1] == f"|@{created.type.letter}|"
    assert until(game, ".", "misses you") < 50


def test_create_monster_needs_room(play):
    assert read(play("3X3 h1,1"), "create monster").message == "Nothing seems to happen."


def test_reading_scare_monster_wastes_it(play):
    game = read(exposed(duel(play, "kobold")), "scare monster")
    assert "drop it and stand on it" in game.message
    assert "The kobold hits you" in game.message
    assert "scroll" not in pack_text(game)


def test_no_monster_strikes_a_hero_who_stands_on_scare_monster(play):
    game = exposed(duel(play, "troll"))
    game.press(f"i{letter(give(game, Kind.SCROLL, 'scare monster'))}d" + "f" * 30)
    assert "You hit the troll" in game.log
    assert "hits you" not in game.log


def test_no_monster_steps_on_scare_monster(play):
    game = play("3X8 h1,1 m1,3:scare-monster M1,4:troll", combat=True)
    for _ in range(30):
        assert game.press(".").map[1].startswith("|@.?")


def test_scare_monster_crumbles_when_lifted_a_second_time(play):
    game = play("3X6 h1,1 m1,2:scare-monster", keys="difdda")
    assert "crumbles" in game.message
    assert "scroll" not in pack_text(game)
    assert game.press("a").map[1] == "|@...|"


def test_gold_detection_shows_only_gold(play):
    game = underground(play(two_rooms(there="g1,1 p1,2 g1,3"), hallways=True))
    assert "You sense 2 piles of gold" in read(game, "gold detection").message
    assert game.map[1] == "|.....|    * *"
    assert "You sense no gold" in read(play(ROOM), "gold detection").message


def test_hold_monster_stills_those_within_two_cells_until_struck(play):
    game = untouchable(play("3X9 h1,4 M1,2:orc M1,7:gnome", combat=True))
    assert "The orc stops dead." in read(game, "hold monster").message
    assert game.press("." * 10).map[1] == "|.O.@G..|"
    game.state.stage.monsters[1, 2].hit_points = 1000
    assert game.press("tda").map[1] == "|.)O@G..|"


def test_hold_monster_stays_unknown_with_none_near(play):
    assert read(play(ROOM), "hold monster").message == "Nothing seems to happen."


def test_aggravate_monsters_brings_sleepers_from_other_rooms(play):
    game = underground(untouchable(play(two_rooms(there="M1,3:orc"), hallways=True)))
    assert "wakes the whole level" in read(game, "aggravate monsters").message
    assert until(game, ".", "The orc misses you.") == 11


def test_blank_paper_is_blank(play):
    assert read(play(ROOM), "blank paper").message.startswith("Nothing is written on it.")


def test_genocide_wipes_out_one_kind_for_good(play):
    game = read(play("3X7 h1,1 M1,3:kobold M1,4:orc M1,5:kobold"), "genocide", "K")
    assert game.message == "There is not one kobold left in the world."
    assert game.map[1] == "|@..O.|"
    assert "Exp: 1/0" in game.status


def test_genocide_does_not_reach_into_a_sealed_room(play):
    game = read(play("3X6 h1,1 M1,2:kobold de1\n3X5 sealed dw1 M1,3:kobold"), "genocide", "K")
    assert game.message == "There is not one kobold left outside the sealed rooms."
    assert game.map[1] == "|@...+  +..K|"


def test_genocide_spares_the_sealed_rooms_of_later_levels_too(play):
    rooms = "3X5 h1,1 s1,2\nlevel:\n3X6 h1,1 M1,2:kobold de1\n3X5 sealed dw1 M1,3:kobold"
    assert read(play(rooms), "genocide", "K").press("d>").map[1] == "|@...+  +..K|"


def test_genocide_reaches_what_has_fallen_to_the_next_level(play):
    game = play("3X7 h1,1 s1,2 M1,3:troll chasm1,4\nlevel:\n3X7 h1,1")
    troll = monster(game, hit_points=1000)
    assert troll in zap(game, "striking").state.followers
    assert read(game, "genocide", "T").press("d>").map[1] == "|@....|"


def test_an_extinct_kind_is_on_no_later_level(play):
    def kinds_below(choice, seed):
        game = read(play("3X5 h1,1 s1,2", seed=seed), "genocide", choice).press("d>")
        return [each.kind for each in game.state.stage.monsters.values()]

    assert any("kobold" in kinds_below("P", seed) for seed in range(15))
    assert not any("kobold" in kinds_below("K", seed) for seed in range(15))


def test_an_extinct_kind_is_never_summoned(play):
    game, summoned = read(untouchable(play(ROOM)), "genocide", "K"), set()
    for _ in range(100):
        monsters = read(game, "create monster").state.stage.monsters
        summoned |= {each.kind for each in monsters.values() if each.mood is Mood.HUNTING}
        monsters.clear()
    assert summoned == {"jackal", "bat", "snake", "hobgoblin"}


@pytest.mark.parametrize("seed", range(8))
def test_no_teleport_lands_in_a_sealed_room(play, seed):
    game = play("3X6 h1,1 de1\n7X20 sealed dw1 M1,9:kobold", seed=seed)
    assert read(game, "teleportation").state.stage.pending == {1}
