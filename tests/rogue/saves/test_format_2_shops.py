"""Format 2 kept a boon as a ring, a price as charges, and a proper name behind an equals sign."""

import hashlib
import shutil

import pytest

from sixrooms.rogue.saves import codec
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.store.store import Store
from tests.rogue.saves.stored import result
from tests.rogue.saves.test_format_1 import assert_holds_all_of, resume
from tests.rogue.saves.test_format_2 import in_old_words, plain, stored_state
from tests.support.programs import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "format-2-shops.db"
MARKET, CELLAR = 1, 2  # Files of two levels: one under the Delve's rules, and one under Rogue's.


@pytest.fixture(autouse=True)
def copy_of_fixture(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / "sixrooms.db")


def lying(game):
    items = (item for pile in game.stage.items.values() for item in pile)
    return {item.name: (item.kind, item.price, item.charges) for item in items}


def test_the_fixture_is_never_remade():
    assert hashlib.sha256(FIXTURE.read_bytes()).hexdigest().startswith("223dfa5ceba7c193")


@pytest.mark.parametrize(
    ("game_id", "part", "table", "column"),
    [
        (MARKET, "game", "games", "id"),
        (CELLAR, "game", "games", "id"),
        (CELLAR, "save_point", "save_points", "game"),
        (CELLAR, "level_start", "level_starts", "game"),
    ],
)
def test_every_stored_value_is_read(game_id, part, table, column):
    read = plain(codec.encode(getattr(resume(game_id), part)))
    assert_holds_all_of(in_old_words(read), plain(stored_state(table, column, game_id, FIXTURE)))


def test_the_delves_rings_become_boons_and_its_charges_prices():
    game = resume(MARKET).game
    assert lying(game) == {
        "heavy hands": ("boon", 0, 0),
        "mending": ("boon", 0, 0),
        "the sower": ("boon", 80, 0),
        "spear": ("weapon", 35, 0),
        "healing": ("potion", 25, 0),
    }
    assert game.stage.memory_of((3, 3)).name == "boon"
    assert [thing.kind for thing in game.story.gear] == ["weapon", "boon"]


def test_the_finds_are_printed_as_they_were():
    assert [tuple(find.values()) for find in result("--continue", MARKET)["picked_up"]] == [
        ("gold", "pile of gold", 1),
        ("potion", "Dew", 1),
        ("potion", "flask of fire", 1),
        ("ring", "boon of the ox", 1),
    ]


def test_a_stored_boon_is_bought_at_its_price_less_a_stored_discount():
    assert result("--continue", MARKET, keys="sddg")["gold"] == 200 - 64
    assert resume(MARKET).game.hero.boons == ("the magpie", "the ox", "the sower")


def test_the_level_ahead_has_its_shrine_and_its_shop():
    assert result("--continue", MARKET, keys="dddddddds>")["depth"] == 2
    offers = lying(resume(MARKET).game)
    assert offers["daring"] == ("boon", 0, 0)
    assert sorted(offers.values())[-2:] == [("boon", 100, 0), ("potion", 30, 0)]


def test_its_recap_goes_on():
    result("--continue", MARKET, keys="sdg")
    (stay,) = past_game(Store(), MARKET).recap.stays
    assert (stay.turns, stay.gold, stay.finds) == (10 + 3, 200, 2 + 1)


def test_rogues_rings_and_charges_stay_what_they_were():
    progress = resume(CELLAR)
    assert lying(progress.game) == {"searching": ("ring", 0, 0)}
    assert progress.game.hero.pack[-1].charges == lying(progress.save_point)["fire"][2] > 0
    assert lying(progress.level_start)["stealth"] == ("ring", 0, 0)
    names = [find["name"] for find in result("--continue", CELLAR, keys="l")["picked_up"]]
    assert names == ["ruby ring", "Thorn"]
