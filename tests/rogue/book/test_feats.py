import pytest

from sixrooms.rogue.book import contents
from sixrooms.rogue.book.book import TOP_RANK, Chapter, Mention, Standing
from sixrooms.rogue.book.feats import FEATS
from sixrooms.rogue.delve.catalogue import BOONS, School
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.saves.book import read_book, write_notes
from sixrooms.store.store import Store
from tests.rogue.delve.scenes import BREEDS, delve
from tests.rogue.saves.stored import Kept
from tests.support.programs import ROOT

DUMMY = "monster: dummy d hp:2 bite:0 rooted\n"
ROUND_THE_HERO = "7X9 h3,3 sealed M3,4:dummy M2,3:dummy M4,3:dummy"
FIVE = "7X9 h3,3 sealed M3,4:dummy M2,4:dummy M4,4:dummy M3,2:dummy"
BOSS = "monster: king K boss hp:2 bite:0 rooted\n"

# For each, a way to earn it and a near miss: a room, keys, and how the game begins.
SCENES = {
    "Clean hands": [("5X9 h2,2 sealed M2,3:dummy", it, {}) for it in (".cd", ".d")],
    "Not a scratch": [(FIVE + it, ".da", {}) for it in (" M2,2:dummy", "")],
    "Short work": [(ROUND_THE_HERO, it + "dws", {}) for it in (".", "." * 6)],
    "Like a rock": [(ROUND_THE_HERO, it + "dws", {}) for it in (".", ".ad")],
    "By a hair": [("5X9 h2,2 sealed M2,3:dummy", ".d", {"hp": it}) for it in (1, 2)],
    "Friendly fire": [(f"5X12 h2,1 M{it},3:dummy M2,7:archer", "....", {}) for it in (2, 1)],
    "Three at a stroke": [
        ("5X9 h2,2 M1,3:dummy M2,3:dummy" + it, "d", {}) for it in (" M3,3:dummy", "")
    ],
    "Mind the gap": [(f"5X9 h2,2 M2,3:boar {it}2,4", "cd", {}) for it in ("chasm", "lava")],
    "Slag": [(f"5X9 h2,2 M2,3:boar {it}2,4", "cd", {}) for it in ("lava", "chasm")],
    "Wildfire": [
        (
            "monster: log l hp:30 bite:0 rooted\n5X9 h2,1 M2,3:log M2,4:log" + it,
            "cd",
            {"hero": "witch", "gear": "the-long-flame"},
        )
        for it in (" M2,5:log", "")
    ],
    "Hammer blow": [
        ("monster: log l hp:30 bite:0 rooted\n5X9 h2,1 M2,2:log", "d", {"gear": it})
        for it in ("+8-sword", "+7-sword")
    ],
    "Uncrowned": [("5X9 h2,2 chasm2,4", "cd", {"beside": it}) for it in ("swift boar", "boar")],
    "Daredevil": [
        ("5X9 h2,2 sealed M2,3:dummy\n5X9 M2,3:dummy" + it, ".d", {"depth": 4})
        for it in ("", " sealed")
    ],
    "Ghost": [("5X9 h2,2 s2,4" + it, "dd>", {}) for it in ("", " trap2,3")],
    "Deep pockets": [(f"5X9 h2,2 g2,3:{it}", "d", {}) for it in (200, 199)],
    "Matador": [(BOSS + "5X9 h2,2 sealed M2,4:king" + it, ".dd", {}) for it in ("", " trap2,3")],
}


def feats_after(room, keys, how, practice=False):
    beside = (how := {**how}).pop("beside", None)
    played = delve(DUMMY + room, watched=True, **how)
    played.state.practice = practice
    if beside:
        played.state.new_foe(beside, Cell(2, 3))
    kept = Kept.new(played.session)
    kept.app.top.open_the_book()
    for key in keys:
        played.press(key)
        kept.app.keep()
    kept.close()
    return played, [name for name in FEATS if read_book(Store()).mention(Chapter.FEAT, name)]


def note(*notes):
    with Store().opened() as database, database.writing() as connection:
        write_notes(connection, notes, 0)


@pytest.mark.parametrize("name", SCENES)
def test_a_feat_is_earned_by_doing_it_and_not_by_nearly_doing_it(name):
    deed, near_miss = SCENES[name]
    assert name not in feats_after(*near_miss)[1]
    played, earned = feats_after(*deed)
    assert name in earned and f"A feat: {name}!" in played.log


def test_it_is_announced_once_and_never_in_practice():
    deed = SCENES["Clean hands"][0]
    assert feats_after(*deed, practice=True)[1] == []
    assert "♦ Win a fight without" in feats_after(*deed)[0].screen()
    assert "Clean hands" not in feats_after(*deed)[0].log


def test_a_blow_is_remembered_from_an_earlier_sitting():
    feats_after("5X9 h2,2 sealed M2,3:dummy M1,2:dummy", ".d", {"gear": "dagger"})
    kept = Kept.resumed()
    kept.app.top.open_the_book()
    kept.app.type("cw")
    assert not kept.session.game.stage.monsters
    kept.close()
    assert not read_book(Store()).mention(Chapter.FEAT, "Clean hands")


def test_boons_of_one_sort():
    fires = [name.replace(" ", "-") for name in BOONS if BOONS[name].school is School.FIRE]
    for count in (3, 4):
        earned = feats_after("5X9 h2,2", ".", {"gear": ", ".join(fires[:count])})[1]
        assert ("Single-minded" in earned) == (count == 4)


def test_every_boss_in_however_many_games():
    first, second, *others = (it.name for it in contents.monsters() if BREEDS[it.name].is_boss)
    note(*(Mention(Chapter.BEATEN, name, "thief") for name in others))
    for boss in (first, second):
        room = f"5X9 h2,2 M2,3:{boss.replace(' ', '-')}"
        assert ("Big game" in feats_after(room, "d", {"gear": "+99-sword"})[1]) == (boss == second)


def test_the_ending_lists_the_feats_of_a_win(sit):
    assert "New feats: The Amulet, In a hurry." in sit("--hero", "thief").win().screen()
    note(*(Standing(hero, TOP_RANK - 1, 12, 2000) for hero in ("warden", "ranger", "witch")))
    won = sit("--hero", "witch", "--rank", TOP_RANK).win()
    assert "Full company, Rock bottom." in won.screen()
    assert "4 of 22 earned" in sit().press("bd").screen()


def test_the_manual_has_each_feat():
    page = (ROOT / "docs" / "progress.md").read_text()
    assert [name for name, it in FEATS.items() if f"| {name} | {it.task} |" not in page] == []
