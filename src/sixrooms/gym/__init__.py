"""The roguelike as Gymnasium environments. Importing this registers them; see docs/agents.md."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note("sixrooms.gym needs the extra: pip install 'sixrooms[gym]'")
    raise

register("SixRooms/Level-v0", "sixrooms.gym.environments:LevelEnv", max_episode_steps=1000)
register("SixRooms/Dungeon-v0", "sixrooms.gym.environments:DungeonEnv", max_episode_steps=100_000)
register("SixRooms/Delve-v0", "sixrooms.gym.environments:DelveEnv", max_episode_steps=20_000)
