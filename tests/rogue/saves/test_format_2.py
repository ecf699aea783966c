"""A database of the second format. Every later version must pass this with that file unchanged.

The Delve's balance will change, so these assert what was stored, and nothing that rules decide.
"""

import hashlib
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from sixrooms.app.frame import Colour, Style
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.saves import codec
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.store.schema import FORMAT_VERSION
from sixrooms.store.store import Store
from tests.rogue.saves.stored import result, sixrooms, sql
from tests.rogue.saves.test_format_1 import assert_holds_all_of, resume, unpacked
from tests.support.programs import ROOT, run

FIXTURE = ROOT / "tests" / "fixtures" / "format-2.db"
DUNGEON_GAME, ADVENTURE, DELVE_GAME, DEAD_GAME, DAYS_GAME = 1, 2, 3, 4, 5


@pytest.fixture(autouse=True)
def copy_of_fixture(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / "sixrooms.db")


def stored_state(table, column, game_id, fixture=FIXTURE):
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as connection:
        query = f"SELECT state FROM {table} WHERE {column} = ?"
        return connection.execute(query, (game_id,)).fetchone()[0]


def plain(state):
    """With the maps' faces by name, since their characters are free to change."""
    envelope = unpacked(state)
    stage = envelope["game"]["stage"]
    for name in ("ground", "remembered"):
        stage[name] = [[envelope["legend"][code] for code in row] for row in stage[name]]
    stage["boulders"] = sorted(stage.get("boulders", []))
    if isinstance(deck := envelope["game"].get("deck"), dict):
        envelope["game"]["deck"] = [[room[8] for room in rooms] for rooms in deck.values()]
    elif deck:  # The names of the rooms ahead. Another test has all that is in them.
        ahead = deck[envelope["game"]["depth"] :]
        envelope["game"]["deck"] = [re.findall('name:"(.*?)"', " ".join(it)) for it in ahead]
    return envelope["game"]


def in_old_words(game):
    """A game of today's format, said as format 2 said it."""
    finds = game["picked_up"].items()
    game["picked_up"] = {(kind, "=" * proper + name): n for (kind, name, proper), n in finds}
    return _reworded(game) if "deck" in game else game


def _reworded(value):
    if isinstance(value, dict):
        return {_reworded(key): _reworded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        is_thing = len(value) == 5 and value[0] in ("boon", "ware") and isinstance(value[1], list)
        return ["ring", *value[1:]] if is_thing else type(value)(map(_reworded, value))
    return {"boon": "ring", "price": "charges", "passed_over": "identified"}.get(value, value)


def test_the_fixture_is_never_remade():
    assert hashlib.sha256(FIXTURE.read_bytes()).hexdigest().startswith("6da05b65fc048882")


def test_its_games_and_scores_are_listed():
    assert [game[:4] for game in list_games(Store())] == [
        (DELVE_GAME, "thief seed 4", 2, 528),
        (ADVENTURE, "two-stones.txt", 1, 3),
        (DUNGEON_GAME, "seed 2", 2, 408),
    ]
    assert [(*score[:6], score.rules, score.hero) for score in best_scores(Store())] == [
        (7, 1, "dragon", 9, "lair.txt", False, "classic", ""),
        (0, 1, "rat", 806026989, "daily 2026-12-26", False, "delve", "thief"),
    ]


@pytest.mark.parametrize(
    ("game_id", "part", "table", "column"),
    [
        (DUNGEON_GAME, "game", "games", "id"),
        (DUNGEON_GAME, "save_point", "save_points", "game"),
        (ADVENTURE, "game", "games", "id"),
        (ADVENTURE, "level_start", "level_starts", "game"),
        (DELVE_GAME, "game", "games", "id"),
    ],
)
def test_every_stored_value_is_read(game_id, part, table, column):
    read = getattr(resume(game_id), part)
    stored = plain(stored_state(table, column, game_id))
    assert_holds_all_of(in_old_words(plain(codec.encode(read))), stored)


def test_the_delve_keeps_the_rooms_that_it_was_dealt():
    lines = unpacked(stored_state("games", "id", DELVE_GAME))["game"]["deck"]
    deck = resume(DELVE_GAME).game.deck
    assert [*deck] == [*range(3, 13)]
    for depth, rooms in deck.items():
        written = (read_file(line, "", delve=True).levels[0].rooms[0] for line in lines[depth - 1])
        assert rooms == tuple(written)


def test_the_dungeon_game_goes_back_to_its_save_point():
    reloaded = result("--continue", DUNGEON_GAME, keys="l")
    assert (reloaded["turns"], reloaded["gold"]) == (384, 129)


def test_the_adventure_is_in_mid_puzzle_and_can_start_its_level_again():
    with sixrooms("--continue", ADVENTURE) as game:
        game.wait_for("|...@0.'..[").press("U").wait_for("|@").press("q")
        assert game.exit_status() == 0
    game = resume(ADVENTURE).game
    assert (game.story.title, game.stage.boulders) == ("The Two Stones", {(1, 6), (3, 4)})


def test_the_delve_plays_on_and_so_does_its_recording():
    game = resume(DELVE_GAME).game
    assert (game.options.hero, game.hero.boons) == ("thief", ("the brand",))
    assert (game.stage.terms.charted, game.stage.terms.tone) == (True, "growth")
    assert any(game.hero.cell in foe.marks for foe in game.stage.monsters.values())
    assert result("--continue", DELVE_GAME, keys=".")["turns"] >= 528
    assert [scene.turn for scene in past_game(Store(), DELVE_GAME).recording][:-1] == list(
        range(529)
    )


def test_its_recordings_play():
    recordings = [past_game(Store(), game_id).recording for game_id in range(1, 6)]
    assert [(len(each), each[len(each) - 1].turn) for each in recordings] == [
        (409, 408),
        (4, 3),
        (529, 528),
        (4, 3),
        (210, 201),
    ]
    assert recordings[0].arrivals() == [0, 384]
    last = recordings[DEAD_GAME - 1][3]
    row, col = last.hero
    assert last.grid[row][col] == ("@", Style(Colour.RED, bold=True, reverse=True))
    with sixrooms("replay", DELVE_GAME) as replay:
        replay.wait_for("Hp").press(">>").wait_for("The thornbush takes aim.").wait_for("X@X")


def test_its_recaps_are_told():
    assert past_game(Store(), DEAD_GAME).recap.end.unused[-1] == "38 arrows"
    assert past_game(Store(), DUNGEON_GAME).recap.stays[0][:7] == (1, "", 384, 8, 7, 129, 14)
    told = run("sixrooms", "scores", DAYS_GAME).stdout
    assert "You hit the rat for 2. The rat hits you for 1." in told
    assert "Six Rooms 1.0.0, the Delve of 2026-12-26" in told


def test_the_migration_keeps_every_row(home):
    list_games(Store())
    with closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as old:
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            columns = old.execute("SELECT name FROM pragma_table_info(?)", (table,))
            query = f"SELECT {', '.join(name for (name,) in columns)} FROM {table}"
            assert sql(home, query) == old.execute(query).fetchall()
    assert sql(home, "PRAGMA user_version") == [(FORMAT_VERSION,)]


def test_a_save_point_is_given_the_start_of_its_level(home):
    sql(home, "INSERT INTO save_points SELECT id, state FROM games WHERE id = ?", ADVENTURE)
    assert result("--continue", ADVENTURE, keys="lU")["turns"] == 0
