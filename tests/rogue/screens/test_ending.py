"""What an ended game offers."""

import json

import pytest

from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import hurt_hero
from sixrooms.rogue.saves import codec
from sixrooms.rogue.starting import recipes
from sixrooms.rogue.starting.daily import todays_game
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.loading import load
from sixrooms.rogue.starting.own_rooms import load_own_rooms, pool_of
from tests.rogue.saves.stored import LAIR, TO_DEATH, Kept, table
from tests.support.programs import run

OFFERS = "n again  = same seed  v replay"


def started(recipe):
    return Kept(lambda context: begin(context, recipe))


def die(kept):
    kept.app.keep()
    game = kept.app.top.session.game
    kept.app.type(".")
    hurt_hero(game, 1000, "rat")
    kept.app.press("esc")
    kept.app.keep()
    return game


@pytest.mark.parametrize("way", ["", "\r"], ids=["tombstone", "recap"])
def test_again_is_another_seed_and_the_same_seed_is_the_same(way):
    kept = started(recipes.rogue()._replace(seed=1_000_001))
    first = kept.text()
    for key, is_the_same in (("=", True), ("n", False)):
        die(kept)
        if way:
            kept.app.press("enter")
        assert OFFERS in kept.text()
        kept.app.type(key)
        assert (kept.text() == first) == is_the_same
    assert len(table("scores")) == 2


def test_a_file_is_played_again_without_being_read_again(write):
    kept = started(recipes.of_files([load(str(path := write(LAIR)))], Options(combat=True)))
    path.unlink()
    kept.app.keep()
    kept.app.type(TO_DEATH + "n")
    assert "|@*..D..|" in kept.text()


def test_a_continued_game_is_followed_by_one_of_the_same_file_or_rooms(write):
    own = pool_of(load_own_rooms(str(write("7X15 dw3 de3 water2,2-4,12\n" * 8, "own.txt"))))
    for recipe in (
        recipes.of_files([load(str(write(LAIR)))], Options(combat=True)),
        recipes.Recipe(options=Options(hero="thief"), own_rooms=own),
    ):
        kept = started(recipe._replace(seed=4))
        start = codec.encode(kept.session.game)
        kept.app.keep()
        kept.app.type(".q")
        die(kept := Kept.resumed())
        kept.app.type("=")
        assert codec.encode(kept.app.top.session.game) == start


def test_the_delve_asks_again_who_goes_down_but_not_for_the_same_seed():
    kept = started(recipes.delve()._replace(seed=5))
    kept.app.type("2")
    die(kept)
    kept.app.type("=")
    game = die(kept)
    assert (game.seed, game.options.hero) == (5, "thief")
    kept.app.type("n")
    assert "who goes down?" in kept.text() and kept.app.top.cursor == 1


def test_the_same_seed_of_a_days_game_is_practice():
    kept = Kept(todays_game)
    assert not die(kept).practice
    kept.app.type("=")
    assert die(kept).practice


def test_the_replay_is_watched_and_left():
    kept = started(recipes.rogue())
    die(kept)
    kept.app.type("v")
    assert "turn 0" in kept.text()
    kept.app.type("\x1b")
    assert "HERE LIES" in kept.text()


def test_nothing_is_offered_while_a_save_point_could_be_lost():
    kept = started(recipes.rogue())
    kept.app.type("k")
    die(kept)
    kept.app.type("n=v")
    assert "reload (as practice)" in kept.text() and "again" not in kept.text()


def test_piped_keys_after_the_end_start_nothing(write):
    done = run("sixrooms", write(LAIR), "--combat", "--json", keys=TO_DEATH + "n=d")
    assert json.loads(done.stdout)["outcome"] == "died"


def test_the_smallest_window_has_the_whole_stone_the_last_words_and_every_key(write):
    room = "3X5 h1,1 M1,2:invisible-stalker"
    kept = started(
        recipes.of_files([load(str(write(room)))], Options(combat=True))._replace(seed=1)
    )
    kept.app.keep()
    kept.app.type("d" * 40)
    last_words = kept.text().splitlines()[0]
    stone = " ".join(" ".join(kept.app.frame(12, 40).text()).split())
    assert len(last_words) > 40 and stone.startswith(last_words)
    assert "HERE LIES" in stone and "gold" in stone and "|,, n again" in stone
    kept.app.press("enter")
    assert kept.app.frame(12, 40).text()[-2:] == [OFFERS, "Left last turns  Enter leave"]


def test_the_smallest_window_offers_the_save_point():
    kept = started(recipes.rogue())
    kept.app.type("k")
    die(kept)
    reload, accept = kept.app.frame(12, 40).text()[-2:]
    assert "reload (as practice)" in reload and "accept death" in accept
