from sixrooms.app.settings import read_settings
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.starting.recipes import delve_lesson
from tests.rogue.saves.stored import result

OFFER = "Your first Delve? Press ? to learn it"
# Each does what its room has just said, and the words that come of it.
FIGHTS = [
    ("DDdd" "wfff", "The boar crashes"),
    ("od" "sddddwwwdddddd", "The sentry dies"),
    ("os" ".." "ssss", "The sentry shoots the slug"),
    ("oa" "a" "ca", "The ox falls"),
    ("oa" "t\ra" "..", "The fire hurts the bramble"),
]  # fmt: skip
TO_THE_END = "." * 10 + ">>"


def test_doing_as_it_says_wins_each_fight_and_leads_into_a_real_delve(sit):
    played = sit().press("d")
    assert OFFER in played.screen()
    log = played.press("?").app.top.session.messages.log
    for keys, taught in FIGHTS:
        told = len(log)
        played.press(keys)
        assert taught in (news := " ".join(log[told:])) and "The fight is won" in news
    assert played.game.hero.hit_points > 10
    assert "who goes down?" in played.press(TO_THE_END).screen() and OFFER not in played.screen()
    assert played.press("2").game.is_dealt and not played.game.practice


def test_it_is_played_from_the_command_line_too():
    keys = "".join(keys for keys, _ in FIGHTS).replace("\r", "b") + TO_THE_END
    assert result("tutorial", "--delve", keys=keys)["outcome"] == "won"


def test_it_is_offered_only_until_a_delve_is_played_and_adds_nothing_to_the_book(sit):
    assert OFFER in sit().press("l1DDddqd").screen()
    sit("--hero", "thief").press(".")
    assert OFFER not in sit("--delve").screen()


def test_it_names_the_players_own_keys(home):
    home.mkdir()
    (home / "settings.toml").write_text("preset = 'vi'\n[keys]\nown-move = '\"'")
    levels = delve_lesson(bindings_from(read_settings())).levels
    said = " ".join(it.text for room in levels[0].rooms for cue in room.cues for it in cue.deeds)
    assert "with hjkl or" in said and 'press ", and then' in said and "{" not in said
