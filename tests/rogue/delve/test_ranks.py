"""Each rank's rule holds from that rank up, and not below it."""

import pytest

from sixrooms.rogue.delve.ranks import HARDY_FROM, RULES, Rank
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks.games import game_of
from tests.rogue.delve.scenes import staged

FIGHT = "7X14 sealed h3,2 M3,12:dummy"


def turns_until_help(rank):
    game = staged(FIGHT, rank=rank)
    while "More come" not in game.message:
        game.press(".")
    return game.result["turns"]


def helpers(rank):
    return len(staged(FIGHT, "." * turns_until_help(rank), rank=rank).state.stage.monsters) - 1


def healed_by_the_stairs(rank):
    return staged("3X9 h1,1 s1,2\nlevel:\n3X9 h1,1", "d>", hp=1, rank=rank).state.hero.hit_points


def friendly_fire(rank):
    game = staged("3X12 h1,1 M1,4:dummy M1,9:sniper", "...", rank=rank)
    dummy = game.state.stage.monsters[1, 4]
    return dummy.max_hit_points - dummy.hit_points


def hit_points_of_a_boss_and_another(rank):
    monsters = staged("3X9 h1,1 M1,4:giant M1,6:dummy", rank=rank).state.stage.monsters
    return [it.hit_points for it in monsters.values()]


def hit_points(rank):
    return staged("3X9 h1,1", rank=rank).state.hero.max_hit_points


@pytest.mark.parametrize(
    ("rank", "measure", "changed"),
    [
        (Rank.HASTE, turns_until_help, lambda usual: usual - 1),
        (Rank.STAIRS, healed_by_the_stairs, lambda usual: usual - 2),
        (Rank.WARINESS, friendly_fire, lambda _: 0),
        (Rank.FRAILTY, hit_points, lambda usual: usual - 2),
        (Rank.HASTE, helpers, lambda usual: 2 * usual),
    ],
    ids=lambda it: getattr(it, "name", ""),
)
def test_a_rule(rank, measure, changed):
    usual = measure(Rank.USUAL)
    assert measure(rank - 1) == usual
    assert measure(rank) == measure(max(Rank)) == changed(usual) != usual


def test_only_bosses_have_more_hit_points():
    ranks = Rank.BOSSES - 1, Rank.BOSSES, max(Rank)
    found = [*map(hit_points_of_a_boss_and_another, ranks)]
    assert found == [[40, 20], [50, 20], [50, 20]]


def stage_of(seed, rank, depth):
    return game_of([], seed, Options(hero="warden", rank=rank), depth).stage


@pytest.mark.parametrize(("depth", "more"), [(HARDY_FROM - 1, 0), (HARDY_FROM, 1)])
def test_deep_down_every_monster_has_1_more_hit_point(depth, more):
    usual, hardy = (
        [it.hit_points for it in stage_of(0, rank, depth).monsters.values()]
        for rank in (Rank.HARDY - 1, Rank.HARDY)
    )
    assert usual and hardy == [each + more for each in usual]


def test_champions_are_commoner():
    def champions(rank):
        stages = (stage_of(seed, rank, 2) for seed in range(25))
        return sum(it.is_champion for stage in stages for it in stage.monsters.values())

    assert champions(Rank.CHAMPIONS) > 1.5 * champions(Rank.CHAMPIONS - 1) > 0


@pytest.mark.parametrize(("seed", "depth"), [(0, 1), (1, 3), (2, 5), (3, 8), (4, 9), (5, 12)])
def test_every_fight_with_no_boss_has_one_more_monster(seed, depth):
    def crowds(rank):
        stage = stage_of(seed, rank, depth)
        rooms = (stage.chambers[room] for room in stage.pending)
        foes = {it.name: stage.monsters_in(it.walls) for it in rooms}
        return {
            name: len(each) for name, each in foes.items() if not any(it.is_boss for it in each)
        }

    usual = crowds(Rank.CROWDS - 1)
    assert crowds(Rank.CROWDS) == {name: count + 1 for name, count in usual.items()}


def test_every_rank_states_its_rule():
    assert [*RULES] == [*Rank]
