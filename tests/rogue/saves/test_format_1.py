"""A database of the first format. Every later version must pass this with that file unchanged.

The rules may be corrected, so these assert what was stored, and nothing that dice decide.
"""

import hashlib
import shutil
import sqlite3
import subprocess
import zlib
from contextlib import closing

import msgspec
import pytest

from sixrooms.rogue.level.faces import drawn
from sixrooms.rogue.level.geometry import Rect
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.rogue.saves.slot import Slot
from sixrooms.store.store import Store
from tests.rogue.saves.stored import result, sixrooms
from tests.store.disks import full_disk, read_only
from tests.store.results import best_results
from tests.support.programs import ROOT, command

FIXTURE = ROOT / "tests" / "fixtures" / "format-1.db"
FILE_GAME, DUNGEON_GAME, DEAD_GAME = 1, 2, 3


@pytest.fixture(autouse=True)
def copy_of_fixture(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / "sixrooms.db")


def resume(game_id):
    with closing(Slot(Store())) as slot:
        return slot.resume(game_id)


def in_fixture(query, game_id):
    with closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as connection:
        return [value for (value,) in connection.execute(query, (game_id,))]


def unpacked(state):
    return msgspec.msgpack.decode(zlib.decompress(state))


def assert_holds_all_of(new, old):
    """Later formats may add fields, and nothing else."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_holds_all_of(new[key] if isinstance(new, dict) else getattr(new, key), value)
    elif isinstance(old, list):
        assert len(new) >= len(old)
        for pair in zip(new, old, strict=False):
            assert_holds_all_of(*pair)
    else:
        assert new == old


def test_the_fixture_is_never_remade():
    assert hashlib.sha256(FIXTURE.read_bytes()).hexdigest().startswith("4ca8164088bfcd21")


def test_its_games_scores_and_best_results_are_listed():
    assert [game[:4] for game in list_games(Store())] == [
        (DEAD_GAME, "lair.txt", 1, 3),
        (DUNGEON_GAME, "seed 2", 3, 572),
        (FILE_GAME, "two-levels.txt", 1, 2),
    ]
    assert [score[:6] for score in best_scores(Store())] == [
        (7, 1, "dragon", 9, "lair.txt", True),
        (7, 1, "dragon", 10, "lair.txt", False),
    ]
    assert best_results("platformer") == {"a level": 8}
    assert best_results("shooter") == {"a mission": 250}


@pytest.mark.parametrize("game_id", [FILE_GAME, DUNGEON_GAME, DEAD_GAME])
def test_every_stored_value_is_read(game_id):
    game, save_point, log, *_ = resume(game_id)
    stored = in_fixture("SELECT state FROM games WHERE id = ?", game_id)
    stored += in_fixture("SELECT state FROM save_points WHERE game = ?", game_id)
    for new, old in zip(filter(None, [game, save_point]), stored, strict=True):
        old, stage = unpacked(old), new.stage
        was = old.pop("stage")
        assert [*map(drawn, stage.ground)] == was.pop("tiles")
        assert [*map(drawn, stage.surface)] == was.pop("surface")
        assert [*map(drawn, stage.remembered)] == [
            row.replace("~", " ") for row in was.pop("remembered")
        ]
        assert {*stage.sight} == {cell for area in was.pop("sight") for cell in Rect(*area).cells()}
        assert stage.terms[:3] == (was.pop("live"), was.pop("hallways"), was.pop("from_file"))
        assert new.turns_since_wanderer == was.pop("turns_since_wanderer")
        assert_holds_all_of(stage, was)
        assert_holds_all_of([plan.rooms for plan in new.levels_ahead], old.pop("levels_ahead"))
        finds = {(find.kind, find.name): count for find, count in new.picked_up.items()}
        assert finds == old.pop("picked_up")
        assert_holds_all_of(new, old)
    assert log == in_fixture("SELECT text FROM messages WHERE game = ? ORDER BY number", game_id)


@pytest.mark.parametrize("disk", [read_only, full_disk])
def test_it_is_listed_where_it_cannot_be_upgraded(home, disk):
    with disk(home) as prefix:
        listed = subprocess.run([*prefix, *command("sixrooms", "games")], capture_output=True)
    assert b"two-levels.txt" in listed.stdout
    assert (home / "sixrooms.db").read_bytes() == FIXTURE.read_bytes()


def test_the_file_game_plays_on_and_is_stored_again():
    with sixrooms("--continue", FILE_GAME) as game:
        game.wait_for("|..@*...+").press("d").wait_for("Gold: 12").press("q")
        assert game.exit_status() == 0
        assert "blue potion" in game.printed
    stored = resume(FILE_GAME).game
    assert (stored.turns, stored.hero.gold, len(stored.levels_ahead)) == (3, 12, 1)


def test_the_dungeon_game_plays_on_and_goes_back_to_its_save_point():
    game, _, log, *_ = resume(DUNGEON_GAME)
    assert (game.depth, game.hero.gold, game.hero.cell) == (3, 298, (14, 68))
    assert game.chance.state == 17351621206747348165
    assert log[-1] == "You pick up 64 gold pieces."
    assert result("--continue", DUNGEON_GAME, keys=".")["turns"] > 572
    reloaded = result("--continue", DUNGEON_GAME, keys="l")
    assert (reloaded["turns"], reloaded["gold"]) == (568, 234)


def test_the_dead_hero_can_still_reload():
    assert result("--continue", DEAD_GAME)["outcome"] == "died"
    assert result("--continue", DEAD_GAME, keys="l")["outcome"] == "quit"
