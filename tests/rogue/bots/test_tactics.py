"""The bot in small rooms, each of which calls for one piece of good play."""

from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.state import Condition
from sixrooms.rogue.level.ground import DOOR

LONG_ROOM = "3X20 h1,1"


def veteran(game, hit_points=60):
    hero = game.state.hero
    hero.level, hero.experience = 9, 1280
    hero.hit_points, hero.max_hit_points = hit_points, 60
    return game


def knowing_all(game):
    game.state.known = [(kind, name) for kind, looks in game.state.looks.items() for name in looks]
    return game


def test_it_gathers_everything_before_it_goes_down(play, let_bot):
    game = play("7X20 h1,1 s1,2 g5,18:77 f3,9", combat=True)
    let_bot(game, 80, until=lambda: game.state.depth == 2)
    assert (game.state.depth, game.state.hero.gold) == (2, 77)
    assert "ration" in game.exit_list


def test_it_finds_the_stairs_of_a_dark_level(play, let_bot):
    game = play(seed=3, depth=12)
    game.state.stage.monsters.clear()
    game.state.extinct = list(MONSTERS)
    assert let_bot(game, 1500, until=lambda: game.state.depth == 13).state.depth == 13


def test_it_eats_when_hungry(play, let_bot):
    game = play(LONG_ROOM, combat=True)
    game.state.hero.food = 299
    assert let_bot(game, 1).state.hero.food > 1000


def test_it_rests_before_going_on(play, let_bot):
    game = veteran(play(f"{LONG_ROOM} s1,2", combat=True), hit_points=10)
    let_bot(game, 200, until=lambda: game.state.depth == 2)
    assert game.state.depth == 2
    assert game.state.hero.hit_points > 45


def test_it_shoots_what_comes_from_afar(play, let_bot):
    game = let_bot(play(f"{LONG_ROOM} M1,18:zombie", combat=True), 12)
    assert "arrow hits the zombie" in game.log
    assert game.state.hero.hit_points == game.state.hero.max_hit_points


def test_it_flees_downstairs_from_what_it_cannot_beat(play, let_bot):
    game = play("7X20 h3,5 M3,4:xorn s3,18", combat=True)
    let_bot(game, 30, until=lambda: game.state.depth == 2)
    assert game.state.depth == 2
    assert "xorn hits" not in game.log


def test_it_keeps_out_of_reach_while_it_heals(play, let_bot):
    game = let_bot(veteran(play("9X20 h4,9 M4,8:troll", combat=True), hit_points=5), 40)
    assert game.state.hero.hit_points > 20
    assert "troll hits" not in game.log


def test_it_meets_a_crowd_in_a_doorway(play, let_bot):
    rooms = "7X12 de3 h3,9 M1,1:centaur M3,1:centaur M5,1:centaur\n7X12 dw3"
    game = veteran(play(rooms, combat=True, hallways=True))
    let_bot(game, 30, until=lambda: "centaur hits" in game.log or "centaur misses" in game.log)
    assert game.state.stage.ground_at(game.state.hero.cell) is DOOR


def test_it_fights_a_rust_monster_without_armor(play, let_bot):
    game = let_bot(veteran(play("3X9 h1,1 M1,3:rust-monster", combat=True)), 40)
    assert not game.state.stage.monsters
    assert game.state.hero.armor.bonus == 1


def test_it_finds_and_kills_what_it_cannot_see(play, let_bot):
    game = veteran(play("7X12 h3,5 M3,6:zombie", combat=True))
    game.state.hero.conditions[Condition.BLIND] = 99
    assert not let_bot(game, 30).state.stage.monsters


def test_cornered_it_reads_its_way_out(play, let_bot):
    game = knowing_all(play("3X20 h1,2 m1,1:teleportation M1,4:xorn", combat=True)).press("a")
    assert "somewhere else" in let_bot(game, 3).log


def test_it_does_not_wait_for_ever_for_a_monster_that_cannot_come(play, let_bot):
    game = play("3X20 h1,5 m1,4:scare-monster M1,1:zombie s1,18", combat=True)
    game.state.hero.pack.clear()
    assert let_bot(game, 80, until=lambda: game.state.depth == 2).state.depth == 2


def test_it_leaves_a_dragon_its_gold(play, let_bot):
    game = veteran(play("7X20 h3,1 M3,8:dragon g3,9 p3,10 s3,18", combat=True, depth=22))
    assert let_bot(game, 40, until=lambda: game.state.depth == 23).state.depth == 23
    assert "dragon hits" not in game.log


def test_it_takes_up_better_gear(play, let_bot):
    game = let_bot(play(f"{LONG_ROOM} w1,2:two-handed-sword e1,3:plate-mail w1,4:dagger"), 10)
    assert [item.name for item in game.state.hero.equipment] == ["two-handed sword", "plate mail"]


def test_it_gives_up_on_a_weapon_that_will_not_come_off(play, let_bot):
    game = play(f"{LONG_ROOM} w1,2:two-handed-sword g1,9:5")
    game.state.hero.weapon.cursed = True
    assert let_bot(game, 10).state.hero.gold == 5


def test_it_learns_things_by_trying_and_identifying_them(play, let_bot):
    game = play(f"{LONG_ROOM} m1,2:ring-of-stealth m1,3:identify p1,4:gain-strength", depth=5)
    known = {name for _, name in let_bot(game, 10).state.known}
    assert known == {"stealth", "identify", "gain strength"}


def test_it_wipes_out_what_it_fears_most(play, let_bot):
    game = play(f"{LONG_ROOM} m1,2:genocide m1,3:genocide", depth=5)
    assert let_bot(game, 10).state.extinct == ("umber hulk", "xorn")


def test_it_carries_the_amulet_out(play, let_bot):
    game = play(depth=26)
    game.state.stage.monsters.clear()
    game.state.extinct = list(MONSTERS)
    veteran(game)
    assert let_bot(game, 9000).result["outcome"] == "won"
