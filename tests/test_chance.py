from collections import Counter

from sixrooms.chance import Chance


def test_it_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_choices_are_as_likely_as_their_shares():
    chance = Chance.seeded(1)
    counts = Counter(chance.weighted([("a", 1), ("b", 0), ("c", 3)]) for _ in range(4000))
    assert counts.keys() == {"a", "c"}
    assert 900 < counts["a"] < 1100


def test_dice_cover_their_whole_range():
    chance = Chance.seeded(2)
    assert {chance.roll(2, 4) for _ in range(300)} == set(range(2, 9))
