"""The roguelike as Gymnasium environments. Importing this registers them; see docs/agents.md."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note("sixrooms.gym needs the extra: pip install 'sixrooms[gym]'")
    raise

from sixrooms.gym.ids import GROUNDS, LOCKS, MONSTERS, STATES, THINGS
from sixrooms.gym.one_hot import PLANES, OneHot
from sixrooms.gym.stats import STATS
from sixrooms.gym.tasks import TASKS

__all__ = ["GROUNDS", "LOCKS", "MONSTERS", "PLANES", "STATES", "STATS", "THINGS", "OneHot"]

register("SixRooms/Level-v0", "sixrooms.gym.environments:LevelEnv", max_episode_steps=1000)
register("SixRooms/Dungeon-v0", "sixrooms.gym.environments:DungeonEnv", max_episode_steps=100_000)
register("SixRooms/Delve-v0", "sixrooms.gym.environments:DelveEnv", max_episode_steps=20_000)
for _name, _task in TASKS.items():
    for _size, _limit in _task.step_limits.items():
        register(
            f"SixRooms/{_name}-{_task.size_in_name.format(_size)}-v0",
            "sixrooms.gym.environments:TaskEnv",
            max_episode_steps=_limit,
            kwargs={"task": _name, "size": _size},
        )
