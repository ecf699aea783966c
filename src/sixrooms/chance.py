"""Random numbers that a seed fixes on every platform and Python version, unlike `random`'s."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**63 - 1

_MASK = 2**64 - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


class Chance:
    """SplitMix64. Its whole state is one number, so it is saved with the game."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def seeded(cls, *parts: int) -> "Chance":
        """A stream of its own for each different list of numbers."""
        chance = cls(0)
        for part in parts:
            chance.state = (chance.state ^ part) & _MASK
            chance.state = chance.below(2**64)
        return chance

    def below(self, limit: int) -> int:
        """From 0 to limit - 1; 0 if the limit is 0."""
        self.state = mixed = (self.state + _GOLDEN_GAMMA) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """From low to high, both included."""
        return low + self.below(high - low + 1)

    def brings_mishap(self, times: int, out_of: int) -> bool:
        """A roll that a trial of the worst case must always lose."""
        return self.below(out_of) < times

    def percent(self, share: int) -> bool:
        return self.below(100) < share

    def one_in(self, times: int) -> bool:
        return self.below(times) == 0

    def roll(self, count: int, sides: int) -> int:
        return sum(map(self.below, [sides] * count)) + count

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, shares: Iterable[tuple[T, int]]) -> T:
        """One of the choices, each as likely as its share."""
        choices = list(shares)
        ticket = self.below(sum(share for _, share in choices))
        for choice, share in choices[:-1]:
            ticket -= share
            if ticket < 0:
                return choice
        return choices[-1][0]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        result = list(things)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
