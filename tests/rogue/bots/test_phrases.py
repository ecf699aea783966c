"""Each of these fails if the game stops saying something that the bot listens for."""

import pytest

from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.classic.state import Condition
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.kinds import Kind


def fight(play, monster, keys, things=""):
    game = play(f"3X9 h1,1 M1,{3 if things else 2}:{monster} {things}", combat=True)
    game.state.hero.hit_points = game.state.hero.max_hit_points = 999
    return game.press(keys)


def heard(pattern, game):
    return [found for entry in game.session.messages.log for found in pattern.findall(entry)]


@pytest.mark.parametrize("monster", ["troll", "rust-monster", "violet-fungus"])
def test_every_attack_names_the_attacker(play, monster):
    game = fight(play, monster, "." * 12)
    assert heard(phrases.ATTACKER, game) == [monster.replace("-", " ")] * 12


def test_every_blow_is_told_with_its_damage(play):
    game = fight(play, "purple-worm", "d" * 6)
    (worm,) = game.state.stage.monsters.values()
    blows = heard(phrases.STRUCK, game)
    assert [victim for victim, _ in blows] == ["the purple worm"] * 6
    assert sum(int(damage or 0) for _, damage in blows) == worm.max_hit_points - worm.hit_points > 0


def test_the_unseen_is_something(play):
    game = fight(play, "troll", "")
    game.state.hero.conditions[Condition.BLIND] = 9
    game.press(".d")
    assert phrases.STRUCK.search(game.message)[1] == phrases.UNSEEN
    assert phrases.ATTACKER.findall(game.message) == [""]


def test_a_sleeper_is_said_to_wake(play):
    game = fight(play, "troll", "", things="g1,7")
    for _ in range(5):
        for troll in game.state.stage.monsters.values():
            troll.mood = Mood.ASLEEP
        game.press("da")
    assert "troll" in heard(phrases.WOKEN, game)


@pytest.mark.parametrize(
    ("room", "keys"),
    [
        ("3X9 h1,1 p1,2", "d"),
        ("3X9 h1,1 M1,2:nymph", "." * 20),
        ("3X9 h1,1 M1,2:rust-monster", "." * 5),
    ],
)
def test_a_change_to_the_pack_is_told(play, room, keys):
    assert heard(phrases.PACK_CHANGED, play(room, keys, combat=True))


def test_a_ring_that_gives_itself_away_changes_the_pack(play):
    game = play("3X9 h1,1 m1,2:ring-of-regeneration", "def")
    game.state.hero.hit_points = 1
    assert phrases.PACK_CHANGED.search(game.press(".").message)


def test_taking_the_amulet_changes_the_pack(play):
    game = play("3X9 h1,1")
    game.state.stage.put_item(game.state.hero.cell._replace(col=2), Item(Kind.AMULET, "Amulet"))
    assert phrases.PACK_CHANGED.search(game.press("d").message)


def test_a_curse_is_told(play):
    game = play("3X9 h1,1")
    game.state.hero.weapon.cursed = True
    assert phrases.STUCK_ON in game.press("ea").message


@pytest.mark.parametrize("keys", ["td", "def"])
def test_the_game_asks_which_way(play, keys):
    assert phrases.WHICH_WAY.search(play("3X9 h1,1 m1,2:wand-of-fire", keys).screen())
