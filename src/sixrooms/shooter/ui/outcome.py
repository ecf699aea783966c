"""What is printed when the game has given the screen back."""

from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.ui.arcade import Arcade


def outcome(arcade: Arcade) -> str:
    world = arcade.world
    wave = f"wave {world.wave} of {world.route.grid.sectors}"
    endings = {Phase.WON: "Mission complete.", Phase.LOST: f"Shot down in {wave}."}
    kills = "1 kill" if world.kills == 1 else f"{world.kills} kills"
    lines = [
        endings.get(world.phase, f"Left the mission in {wave}."),
        f"{world.points} points, ${world.money}, {kills}.",
    ]
    if arcade.is_best:
        lines.append("That is your best on this mission.")
    elif arcade.record.best:
        lines.append(f"Your best on this mission is {arcade.record.best} points.")
    return "\n".join(lines)
