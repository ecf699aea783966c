"""Every item works, and things are rolled up by their odds."""

import pytest

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import ITEMS, KIND_SHARES
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.lore.item_notes import item_note
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from tests.rogue.classic.scenes import about, duel, give, letter, share, use

FINDABLE = [(kind, name) for kind in KIND_SHARES for name in ITEMS[kind]]
BY_DANGER = "KJBSHEAOZGLCRQNYTWFIXUMVDP"


def rolled(kind, name, times=2000, depth=1):
    chance = Chance.seeded(0)
    return [creation.new_item(chance, kind, name, depth) for _ in range(times)]


def letters_at(depth, wanderer=False):
    chance = Chance.seeded(depth)
    kinds = [creation.monster_kind(chance, depth, wanderer) for _ in range(300)]
    return {MONSTERS[kind].letter for kind in kinds}


@pytest.mark.parametrize(("kind", "name"), FINDABLE)
def test_every_item_can_be_used_and_has_a_note(play, kind, name):
    game = duel(play, "orc")
    riddle = give(game, Kind.WAND, "nothing" if name != "nothing" else "cold")
    item = give(game, kind, name, charges=1)
    choice = {"identify": letter(riddle), "genocide": "K"}.get(name, "d" * (kind is Kind.WAND))
    use(game, item, choice)
    assert game.result["turns"] >= (name != "haste")
    assert game.message and not game.message.startswith("The orc misses")
    game.state.known += ((kind, name),)
    assert item_note(game.state, item)[:7] not in ("", "unknown")


def test_every_magic_thing_has_a_look_of_its_own(play):
    for kind, looks in play().state.looks.items():
        assert len(set(looks.values())) == len(ITEMS[kind])


@pytest.mark.parametrize(
    ("depth", "letters"),
    [(1, BY_DANGER[:5]), (10, BY_DANGER[4:14]), (26, BY_DANGER[20:]), (40, BY_DANGER[21:])],
)
def test_monsters_suit_the_depth(depth, letters):
    assert letters_at(depth) == set(letters)


def test_eight_kinds_never_wander():
    wanderers = set().union(*(letters_at(depth, wanderer=True) for depth in range(1, 33)))
    assert set(BY_DANGER) - wanderers == set("ELNTFMDP")


def test_a_monster_has_a_d8_of_hit_points_for_each_level():
    chance = Chance.seeded(0)
    zombies = [creation.new_monster(chance, "zombie", Cell(0, 0)) for _ in range(1000)]
    assert {each.hit_points for each in zombies} == set(range(2, 17))


@pytest.mark.parametrize(
    ("kind", "cursed", "blessed"), [(Kind.WEAPON, 0.10, 0.05), (Kind.ARMOR, 0.20, 0.08)]
)
def test_some_gear_is_cursed_and_some_is_better(kind, cursed, blessed):
    items = rolled(kind, None)
    assert {(item.bonus, item.cursed) for item in items} == {(n, n < 0) for n in range(-3, 4)}
    assert share(item.cursed for item in items) == about(cursed, 0.03)
    assert share(item.bonus > 0 for item in items) == about(blessed, 0.02)


def test_rings_are_cursed_by_kind_or_by_bonus():
    seen = {(item.name, item.bonus, item.cursed) for item in rolled(Kind.RING, None)}
    with_bonus = {"protection", "add strength", "dexterity", "increase damage"}
    assert {each for each in seen if each[1] or each[2]} == {
        ("aggravate monster", 0, True),
        ("teleportation", 0, True),
        *((name, bonus, bonus < 0) for name in with_bonus for bonus in (-1, 1, 2)),
    }


def test_charges_bundles_and_piles_come_in_their_ranges():
    assert {item.charges for item in rolled(Kind.WAND, "fire")} == set(range(3, 8))
    assert {item.charges for item in rolled(Kind.WAND, "light")} == set(range(10, 20))
    assert {item.count for item in rolled(Kind.WEAPON, "dart")} == set(range(8, 16))
    assert {item.count for item in rolled(Kind.GOLD, None, depth=3)} == set(range(2, 82))
