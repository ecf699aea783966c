"""Each form of a hero's move does something that the plain move does not."""

import pytest

from sixrooms.rogue.delve.catalogue import BOONS, HEROES
from sixrooms.rogue.delve.states import TURNS
from tests.rogue.delve.scenes import account, staged

ROOM = "7X16 h3,5"
DUMMY, STRAW, HOUND = (f"{ROOM} M3,6:{kind}" for kind in ("dummy", "straw", "hound"))
FAR = f"{ROOM} M3,8:dummy"

# The form, a room, keys, and what is then so.
SCENARIOS = [
    ("the whirlwind", f"{DUMMY} M3,4:dummy", "cd", "dummy at 3,1: 18 Hp."),
    ("the bull rush", f"{ROOM} M3,9:dummy", "cd", "dummy at 3,12: 18 Hp. Hero at 3,8"),
    ("ninepins", f"{DUMMY} M3,8:hound", "cd", "hound at 3,11: 17 Hp."),
    ("the quake", f"{DUMMY} M2,10:hound", "cd", "The hound loses its turn (the quake)."),
    ("the pursuit", DUMMY, "cd", "Hero at 3,8"),
    ("the rampart", DUMMY, "cd", "Ward 1."),
    ("the encore", STRAW, "cd", "Move in 0."),
    ("giant-killing", f"{ROOM} M3,6:giant", "..cd", "Hero at 3,5: 10 of"),
    ("giant-killing", f"{ROOM} M3,6:giant", "..cd", "You wind the giant (giant-killing)."),
    ("giant-killing", DUMMY, "cd", "You bruise the dummy for 3."),
    ("giant-killing", f"{ROOM} M3,6:ogre wall3,7", "cd", "The ogre dies."),
    ("the long jump", f"{DUMMY} M3,9:dummy", "cd", "dummy at 3,9: 18 Hp, stunned. Hero at 3,10"),
    ("the pounce", f"{DUMMY} M2,7:sniper", "cd", "You pounce on the sniper for 2."),
    ("the decoy", f"{ROOM} M3,4:hound", "cd", "You stun the hound (the decoy)."),
    ("the trip", DUMMY, "cd", "dummy at 3,3: 18 Hp"),
    ("the hamstring", HOUND, "cd" + "." * (2 * TURNS - 2), "18 Hp, chilled."),
    ("the tumbler", DUMMY, "cd", f"Move in {HEROES['thief'].blows_to_recharge - 1}."),
    ("the escape", f"{ROOM} M3,12:sniper", "..cw", "Move in 0."),
    ("the shadow", DUMMY, "cda", "dummy at 3,6: 14 Hp"),
    ("piercing", f"{FAR} M3,12:sniper", "cd", "You shoot the sniper for 3."),
    ("the volley", f"{FAR} M1,5:sniper", "cd", "You shoot the sniper for 3."),
    ("the broadhead", FAR, "cd", "dummy at 3,10: 17 Hp."),
    ("the net", FAR, "cd", "dummy at 3,8: 17 Hp, stunned."),
    ("the ricochet", f"{FAR} M1,8:hound M5,9:sniper", "cd", "You graze the hound for 1."),
    ("the long shot", FAR, "cd", "You shoot the dummy for 5."),
    ("the backstep", FAR, "cd", "Hero at 3,3"),
    ("the trophy", STRAW, "cd", "Move in 0."),
    ("the fan", f"{ROOM} M2,7:dummy", "cd", "You scorch the dummy for 1."),
    ("the long flame", f"{DUMMY} M3,11:sniper", "cd", "You scorch the sniper for 1."),
    ("the circle", f"{ROOM} M2,4:dummy", "cd", "You scorch the dummy for 1."),
    ("the hex", f"{ROOM} M3,8:sniper", "..cd...", "Hero at 3,5: 10 of"),
    ("the backdraft", FAR, "cd", "dummy at 3,10"),
    ("the flicker", ROOM, "cd", "Hero at 3,9"),
    ("the flashover", f"{DUMMY} M4,5:straw M2,5:straw", "cdswca", "The dummy flares up for 3"),
    ("the hearth", f"{ROOM} M3,4:hound", ".cd", "The hound bites you for 1 (-1 from the hearth)."),
]
# The same, for what a form's note says that it does not do.
LIMITS = [
    ("the bull rush", f"{ROOM} M3,10:dummy", "cd", "You push"),
    ("the bull rush", f"{ROOM} chasm1,6-5,6 M3,8:dummy", "cd", "You push"),
    ("ninepins", f"{DUMMY} M3,10:hound", "cd", "(ninepins)"),
    ("ninepins", f"{ROOM} M3,6:giant M3,7:hound", "cd", "(ninepins)"),
    ("the pursuit", f"{DUMMY} chasm1,7-5,7", "cd", "Hero at 3,8"),
    ("the encore", DUMMY, "cd", "Move in 0."),
    ("the tumbler", ROOM, "cd", "(the tumbler)"),
    ("the escape", ROOM, "cd", "Move in 0."),
    ("the escape", f"{ROOM} M3,14:sniper", ".cdca", "Move in 0."),
    ("the shadow", DUMMY, "cd.a", "dummy at 3,6: 14 Hp"),
    ("the ricochet", f"{FAR} M1,10:sniper", "cd", "graze"),
    ("the long shot", f"{ROOM} M3,7:dummy", "cd", "for 5"),
    ("the backstep", f"{FAR} chasm1,4-5,4", "cd", "Hero at 3,3"),
    ("the trophy", f"{STRAW} M3,4:straw", "cdca", "Move in 0."),
    ("the hex", f"{ROOM} M3,8:giant", "..cd", "Hero at 3,5: 10 of"),
]


def played(form, room, keys, *forms):
    gear = ", ".join(("sword", *forms))
    room = f"monster: ogre o hp:5 bite:0 rooted\n{room}"
    return staged(room, keys, gear=gear, hero=BOONS[form].hero, hp=10)


def cases(rows):
    names = "form", "room", "keys", "text"
    return pytest.mark.parametrize(names, rows, ids=[row[0] for row in rows])


@cases(SCENARIOS)
def test_a_form(form, room, keys, text):
    assert text in account(played(form, room, keys, form))
    assert text not in account(played(form, room, keys))


@cases(LIMITS)
def test_a_form_does_no_more_than_it_says(form, room, keys, text):
    assert text not in account(played(form, room, keys, form))


def test_the_encore_counts_a_kill_on_any_side_of_the_whirlwind():
    game = played("the encore", f"{DUMMY} M3,4:straw", "cd", "the encore", "the whirlwind")
    assert "Move in 0." in account(game)


def test_every_form_has_a_scenario():
    assert {row[0] for row in SCENARIOS} == {name for name, it in BOONS.items() if it.hero}


def test_the_hamstring_lasts_no_longer_on_what_is_chilled_already():
    game = played("the hamstring", DUMMY, "cd", "the hamstring")
    first, game.state.hero.blows_to_go = game.state.stage.monsters[3, 6].chilled, 0
    assert game.press("ca").state.stage.monsters[3, 6].chilled == first


def test_any_arrow_of_a_volley_takes_a_trophy():
    game = played("the trophy", f"{FAR} M1,5:straw", "cd", "the trophy", "the volley")
    assert "Move in 0." in account(game)


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("kind", ["straw", "hound", "giant"])
def test_all_of_a_heros_forms_and_every_boon_work_together(hero, kind):
    gear = ", ".join(name for name, it in BOONS.items() if it.hero in ("", hero))
    crowd = " ".join(f"M{cell}:{kind}" for cell in ("3,6", "3,7", "2,5", "3,4", "4,6"))
    game = staged(f"7X16 sealed h3,5 {crowd} chasm3,10", ".cd", gear=f"axe, {gear}", hero=hero)
    game.state.hero.hit_points = 500
    game.press("fcwfcafcsfcd" * 3)
    monsters = game.state.stage.monsters
    assert all(it.cell == cell and it.hit_points > 0 for cell, it in monsters.items())
    assert game.state.hero.cell not in monsters
    assert sum(it.hit_points < it.max_hit_points for it in monsters.values()) or "dies" in game.log


def test_giant_killing_winds_a_boss_only_once_in_a_fight():
    game = played("giant-killing", f"{ROOM} M3,6:giant", "..cd", "giant-killing")
    game.state.hero.hit_points = 20
    while game.state.hero.blows_to_go or not game.state.marked_cells:
        game.press("d")
    assert "The giant is too great to move." in game.press("cd").message
