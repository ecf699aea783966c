"""The traits that the rules themselves ask about. The others stand with their monsters."""


class Trait:
    """Something that a kind of monster does. Two are the same only if they are one."""

    def __init__(self, note: str = "", magic: bool = True, strays: int = 0) -> None:
        self.note = note
        self.magic = magic  # So cancellation takes it away.
        self.strays = strays  # The percentage of its moves that are random.


MEAN = Trait(magic=False)  # It may wake as the hero comes near.
SETTLED = Trait()  # It never comes as a wanderer.
ROOTED = Trait("It cannot move.", magic=False)
FLIES = Trait(magic=False)  # Over lava, chasms and ice.
GREEDY = Trait("It guards gold.", magic=False)
INVISIBLE = Trait("It can go unseen.")
MIMICS = Trait("It can pass for an item.")
REGENERATES = Trait("It heals as it fights.")
GRIPS = Trait("It holds you, and squeezes ever harder.")
LEAVES_GOLD = Trait(magic=False)
