"""The recap, at the end of a game and from `sixrooms scores`."""

import re

from sixrooms.rogue.engine.actions import Use
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.screens.menus.pack_menus import letter_of
from sixrooms.store.store import Store
from tests.rogue.saves.stored import LAIR, TO_DEATH, Kept, result, sixrooms, store_game
from tests.support.playing import Played
from tests.support.programs import run

LEFT = "\x1b[D"


def test_death_leads_to_the_recap_and_back_through_the_last_turns(write, tmp_path):
    with (
        (tmp_path / "out").open("w") as out,
        sixrooms(write(LAIR), "--combat", "--seed", 9, stdout=out) as game,
    ):
        game.wait_for("Hp").press("d" + "f." * 40).wait_for("HERE LIES").press("\r")
        game.wait_for("Killed by a dragon on level 1").wait_for("Enter leave")
        assert re.search(r"Turn \d+, Hp \d+ to 0: .*dragon", game.text)
        game.press(LEFT).wait_for("Hp: 0(12)").wait_for("Space again")
        game.press(LEFT * 20).wait_for("turn 0,").wait_for("Hp: 12(12)")
        game.press(" ").wait_for("Hp: 0(12)").press("\x1b").wait_for("Your last wounds")
        assert game.press("\r").exit_status() == 0
    assert (tmp_path / "out").read_text() == "You picked up:\n  a pile of gold (7 pieces)\n"


def test_scores_shows_it_again_on_the_screen_or_as_text():
    store_game(LAIR, TO_DEATH, combat=True)
    printed = run("sixrooms", "scores", 1).stdout
    assert "A dragon, hunting you." in printed
    with sixrooms("scores", 1) as page:
        page.wait_for(printed.splitlines()[0]).press(LEFT).wait_for("Hp: 0(12)")
        assert page.press("q").exit_status() == 0


def test_an_unfinished_game_has_none_yet():
    store_game()
    assert "has not ended" in run("sixrooms", "scores", 1).stderr


def test_each_level_has_a_line_that_counts_every_sitting():
    bare_rooms = "\n".join(["3X3"] * 5)
    store_game(f"3X9 h1,1 g1,2:5 p1,3 s1,4\n{bare_rooms}\n{LAIR}", "dd", combat=True)
    ended = result("--continue", keys="d>" + TO_DEATH)
    rows = re.findall(r"^(?: +\d+){6}$", run("sixrooms", "scores", 1).stdout, re.MULTILINE)
    first, second = ([*map(int, row.split())] for row in rows)
    assert (first[0], first[2:], second[0], second[2:]) == (1, [0, 0, 5, 1], 2, [0, 12, 7, 0])
    assert first[1] + second[1] == ended["turns"]


def test_kills_are_counted():
    played = store_game("3X9 h1,1 M1,2:bat", "f" * 30, seed=1)
    assert "You defeat the bat" in played.log
    assert past_game(Store(), 1).recap.stays[0].kills == 1


def test_what_was_never_used_is_told_by_its_true_name():
    played = Played(LAIR, combat=True)
    potions = Item(Kind.POTION, "healing", count=2, slot=10)
    zapped = Item(Kind.WAND, "light", charges=5, slot=11)
    played.state.hero.pack += [potions, zapped, Item(Kind.SCROLL, "magic mapping", slot=12)]
    kept = Kept.new(played.session)
    played.session.perform(Use(potions))
    played.session.perform(Use(zapped, Direction.WEST))
    played.press(TO_DEATH)
    kept.close()
    end = past_game(Store(), 1).recap.end
    assert "a potion of healing" in end.unused
    assert any(name.startswith("a scroll of magic mapping, your scroll") for name in end.unused)
    assert [word for word in ("light", "mace") if word in " ".join(end.unused)] == []
    assert all(word in " ".join(end.also_carried) for word in ("light", "mace"))


def test_a_flask_that_was_not_thrown_is_unused():
    room = "rules: delve\n3X20 h1,1 p1,2:frost p1,3:frost p1,4:frost prize1,6"
    played = Played(room, keys="ddd", hero="warden")
    letter = letter_of(next(it for it in played.state.hero.pack if it.name == "frost"))
    store_game(room, "ddd" + f"t{letter}a" * 2 + "d" * 8, hero="warden")
    assert [name for name in past_game(Store(), 1).recap.end.unused if "frost" in name]


def test_a_death_that_was_taken_back_leaves_no_wound():
    store_game(LAIR, "k" + TO_DEATH + "l", combat=True)
    recap = past_game(Store(), 1).recap
    assert (recap.end, recap.wounds) == (None, ())
