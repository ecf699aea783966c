"""People, switches and events, under both sets of rules."""

import pytest

from sixrooms import Game, LevelFile
from tests.rogue.saves.stored import result, sixrooms, wait_until_stored
from tests.support.playing import Played
from tests.support.programs import run

ASKING = """ending: x
3X9 h1,1 person1,2:"Ann" gate1,6:yes s1,7
on talk "Ann": ask "Ready?" "Yes":yes "No"
on open yes: remove "Ann"
"""


@pytest.fixture(params=["", "rules: delve\n"], ids=["Rogue", "Delve"])
def story(request):
    def start(text, keys="", **how):
        return Played(request.param + text.replace(" / ", "\n"), keys, **how)

    return start


def pack(game):
    return [item.title or item.name for item in game.state.hero.belongings]


def test_a_person_runs_the_first_line_whose_conditions_hold(story):
    text = (
        '3X9 h1,3 person1,4:"Ann" w1,1:dagger:"the Pin"'
        ' / on talk "ANN" if has "the pin": say "Thanks."; take "the Pin"; remove "Ann"; s1,6'
        ' / on talk "Ann": say "Find my pin."'
    )
    assert story(text, "d").log == 'Ann: "Find my pin."'
    later = story(text, "aaddd")
    assert later.log.endswith('Ann: "Thanks." You part with the Pin (a dagger).')
    assert (later.map[1], "the Pin" in pack(later)) == ("|..@..%.|", False)


@pytest.mark.parametrize(
    ("text", "keys", "row"),
    [
        ("3X9 h1,1 / on enter: g1,5", "", "|@...*..|"),
        ("3X9 h1,1 / on step 1,1: g1,5", "", "|@...*..|"),
        ("3X9 h1,1 ice1,2-1,4 / on step 1,3: g1,7", "d", "|.___@.*|"),
        ("3X9 h1,1 / on step 1,2: g1,3", "ddaad", "|.@.....|"),
        ("3X9 h1,2 lever1,1:a / on step 1,3 if a: g1,7", "da", "|\\@.....|"),
        ("3X9 h1,2 lever1,1:a / on step 1,3 if a: g1,7", "daad", "|\\.@...*|"),
        ("3X9 h1,1 / on step 1,2 if a: g1,7 / on step 1,2: open a", "d", "|.@.....|"),
        ("3X9 h1,2 switch1,1:a gate1,5:a", "a", "|\\@.....|"),
        ("3X9 h1,2 switch1,1:a gate1,5:a", "aa", "|\\@..[..|"),
        ("3X9 h1,1 gate1,2-1,3:a / on enter: open a / on step 1,2: close a", "d", "|.@[....|"),
        ("3X9 h1,1 boulder1,3 / on enter: wall1,1-1,4", "", "|@-0-...|"),
        ("3X9 h1,1 g1,3 s1,4 / on enter: chasm1,3-1,5", "", "|@*;%;..|"),
        ("3X9 h1,1 / on step 1,2: boulder1,2; sign1,2; M1,2", "d", "|.@.....|"),
        ('3X9 h1,1 ice1,2 person1,2:"Ann" / on talk Ann: remove Ann', "d", "|@_.....|"),
        ("3X9 h1,1 chasm1,3 / on step 1,2: h1,6", "d", "|..;..@.|"),
        ("3X9 h1,1 boulder1,2 plate1,3:a / on open a: g1,7", "d", "|.@0...*|"),
        ("3X9 h1,1 key1,2:a / on take a-key: g1,7", "d", "|.@....*|"),
        ('3X9 h1,1 g1,2:9 / on step 1,2-1,3 if has "10 gold": s1,7', "dd", "|..@....|"),
        ('3X9 h1,1 g1,2:10 / on step 1,2-1,3 if has "10 gold": s1,7', "d", "|.@....%|"),
    ],
)
def test_an_event_changes_the_room(story, text, keys, row):
    assert story(text, keys).map[1] == row


def test_no_line_runs_twice_in_a_turn(story):
    text = '3X9 h1,1 lever1,2:a / on open a: say "Once."; close a / on close a: open a'
    assert story(text, "d..").log.count("Once.") == 1


def test_a_name_is_remembered_but_a_later_lock_starts_shut(story):
    text = "3X5 h1,1 s1,2 / on enter: open met / level: / 3X7 h1,1 gate1,4:met"
    assert story(text, "d>").map[1] == "|@..[.|"
    assert story(f"{text} / on enter if met: open met", "d>").map[1] == "|@....|"


def test_stairs_that_are_taken_at_once_still_run_their_event(story):
    game = story('rules: auto-stairs / 3X5 h1,1 s1,2 / on step 1,2: give "the Map" / 3X5', "d")
    assert (game.result["depth"], "the Map" in pack(game)) == (2, True)


def test_an_ambush_shuts_its_door_until_it_is_over(story):
    text = (
        "monster: grub g hp:1 bite:0 rooted / 3X4 h1,1 de1"
        " / 3X7 live dw1:cleared / on enter: M1,2:grub; close cleared / on open cleared: g1,5"
    )
    game = story(text, "dd")
    assert game.map[1].endswith("[@g...|")
    while game.state.stage.monsters:
        game.press("d")
    assert game.map[1].endswith("+@...*|")


def test_a_monster_leaves_what_it_carries_and_its_death_is_heeded(story):
    text = (
        "monster: grub g hp:1 bite:0 drops:key:brass"
        ' / 3X9 live h1,1 M1,2:grub:"Tom" gate1,5:brass / on kill "Tom": prize1,6'
    )
    assert story(text, "d" * 30).result["outcome"] == "won"


def test_gifts_are_taken_back_even_from_the_hand(story):
    game = story('gear: none / 3X9 h1,1 / on enter: give +1-dagger:"Pin"; give 30-gold')
    assert (pack(game), game.result["gold"]) == (["Pin"], 30)
    game = story('gear: dagger, 30 gold / 3X9 h1,1 / on step 1,2: take dagger; take "20 gold"', "d")
    assert (pack(game), game.result["gold"]) == ([], 10)


def test_a_question_waits_for_its_number(story):
    game = story(ASKING, "d")
    assert "1  Yes" in game.screen() and "2  No" in game.screen()
    assert game.press("a.3").result["turns"] == 1
    assert game.press("2").map[1] == "|@8...[%|"
    assert game.press("d1").map[1] == "|@.....%|"
    assert game.press("u").map[1] == "|@8...[%|"


def test_a_question_is_still_there_when_the_game_is_continued(write):
    with sixrooms(write(ASKING)) as game:
        game.wait_for("wasd move").press("d").wait_for("Ready?")
        wait_until_stored(game, 1)
        assert game.press("q").exit_status() == 0
    assert result("--continue", keys="1dddddd>")["outcome"] == "won"


def test_the_last_words_are_read_before_the_ending_and_a_loss_can_be_undone(story):
    game = story('ending: x / 3X9 h1,1 / on step 1,2: say "A click."; lose "Down\\nyou go."', "d")
    assert "A click." in game.screen() and game.result["outcome"] == "died"
    assert "The story ends" in game.press("x").screen() and "you go." in game.screen()
    assert game.press("u").result["outcome"] == "quit"


def test_a_programs_game_is_over_when_it_is_lost():
    game = Game(LevelFile.from_text('3X9 h1,1 prize1,7\non enter: say "Hi."\non step 1,2: lose'))
    assert game.messages == ["Hi."]
    game.press("d")
    assert game.over


def test_help_gives_the_files_goal(story):
    assert (
        "Find the cat." in story("goal: Find the cat. / 3X9 h1,1 / on step 1,5: win", "?").screen()
    )


def test_a_files_seed_gives_way_to_the_command_line(write):
    path = write("seed: 7\n3X9 h1,1")
    assert [result(path)["seed"], result(path, "--seed", 0)["seed"]] == [7, 0]
    assert Game(LevelFile(path)).result["seed"] == 7


def test_show_prints_a_room_before_its_events(write):
    assert "*" not in run("sixrooms", "show", write("3X9 h1,1\non enter: g1,3")).stdout


def test_a_files_text_is_never_a_blank_to_fill():
    text = (
        'rules: delve\nmonster: "x{0}" x hp:1 boss verb:"{by}" epitaph:"{monster} {0}"\n'
        '3X9 h1,1 person1,2:"{name}" M1,3:x0\non talk "{name}": say "{0}"; remove "{name}"'
    )
    log = Played(text, "dddd").log
    assert '{name}: "{0}"' in log and "{monster} {0}" in log


def test_a_signs_paragraphs_are_run_together(story):
    assert story(r'3X9 h1,1 sign1,2:"Stop.\nThink."', "d").log == 'The sign says: "Stop. Think."'


@pytest.mark.parametrize("keys", ["", "z"], ids=["close up", "whole"])
def test_the_people_in_the_room_are_named_while_no_enemy_is(keys):
    room = 'rules: delve\n5X12 h2,2 person1,2:"Ann" person2,6:"the miller"'
    screen = Played(room, keys).screen()
    assert 0 < screen.find("8  Ann 1 north") < screen.find("8  The miller 4 east")
    assert "Ann" not in Played(room + " M3,9:knight", keys).screen()
