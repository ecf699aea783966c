"""The traits that the rules themselves ask about. The others stand with their monsters."""

from sixrooms.rogue.classic.catalogue import Trait

MEAN = Trait(magic=False)  # It may wake as the hero comes near.
SETTLED = Trait()  # It never comes as a wanderer.
ROOTED = Trait("It cannot move.", magic=False)
FLIES = Trait(magic=False)  # Over lava, chasms and ice.
GREEDY = Trait("It guards gold.", magic=False)
INVISIBLE = Trait("It can go unseen.")
MIMICS = Trait("It can pass for an item.")
REGENERATES = Trait("It heals as it fights.")
GRIPS = Trait("It holds you, and squeezes ever harder.")
