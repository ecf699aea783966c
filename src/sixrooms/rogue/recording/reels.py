"""A game's scenes, in short reels, so that any one is reached by unpacking only its own."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from sixrooms.app.frame import BOLD
from sixrooms.app.picture import row_of
from sixrooms.rogue.recording.scenes import COLS, NOTHING, Packer, Scene, unpacked

_MOST_SCENES = 200
_DAMAGED = row_of(((0, "This part of the recording is damaged.", BOLD),), COLS), *NOTHING.grid[1:]


class Reel(NamedTuple):
    depth: int  # A reel stays on one level.
    scenes: int
    data: bytes


class Recording:
    """Only its last reel ever changes."""

    def __init__(self, reels: Iterable[Reel] = ()) -> None:
        self.reels = list(reels)
        self._packer: Packer | None = None  # It holds the last reel.

    def __len__(self) -> int:
        return sum(reel.scenes for reel in self.reels)

    def __iter__(self) -> Iterator[Scene]:
        return (scene for reel in self.reels for scene in _scenes(reel))

    def __getitem__(self, index: int) -> Scene:
        starts = [0, *accumulate(reel.scenes for reel in self.reels)]
        number = bisect_right(starts, index) - 1
        return _scenes(self.reels[number])[index - starts[number]]

    def arrivals(self) -> list[int]:
        """The first scene of each stay on a level."""
        stays = groupby(self.reels, lambda reel: reel.depth)
        return [0, *accumulate(sum(reel.scenes for reel in stay) for _, stay in stays)][:-1]

    def append(self, scene: Scene) -> None:
        last = self.reels[-1] if self.reels else None
        if last and last.depth == scene.depth and last.scenes < _MOST_SCENES:
            packer, count = self._packer or _repacked(last), last.scenes
            self.reels.pop()
        else:
            packer, count = Packer(), 0
        packer.add(scene)
        self._packer = packer
        self.reels.append(Reel(scene.depth, count + 1, packer.packed()))


def _repacked(reel: Reel) -> Packer:
    packer = Packer()
    for scene in _scenes(reel):
        packer.add(scene)
    return packer


@lru_cache(maxsize=3)
def _scenes(reel: Reel) -> list[Scene]:
    """Damage costs one reel, and never the game."""
    with suppress(ValueError):
        if len(scenes := unpacked(reel.data, reel.depth)) == reel.scenes:
            return scenes
    return [NOTHING._replace(depth=reel.depth, grid=_DAMAGED)] * reel.scenes
