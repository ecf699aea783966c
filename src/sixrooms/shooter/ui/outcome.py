"""What is printed when the game has given the screen back."""

from sixrooms.shooter.campaign.chapters import CHAPTERS
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.pages.flight import Flight


def outcome(arcade: Arcade) -> str:
    lines = ["Left the mission before take-off.", "0 points, $0, 0 kills."]
    if arcade.flight:
        lines = _about_flight(arcade.flight)
    for logbook in arcade.logbooks:
        if logbook.progress.won and not logbook.file.trouble:
            place = f"mission {logbook.progress.won + 1} of {len(CHAPTERS)}"
            lines.append(f"Your {logbook.difficulty.name} campaign is kept, at {place}.")
    return "\n".join(lines)


def troubles(arcade: Arcade) -> list[str]:
    scores = {f"scores are not kept: {each.trouble}" for each in arcade.records if each.trouble}
    files = (logbook.file for logbook in arcade.logbooks)
    return [*sorted(scores), *(f"a campaign is not kept: {f.trouble}" for f in files if f.trouble)]


def _about_flight(flight: Flight) -> list[str]:
    world = flight.world
    wave = f"wave {world.wave} of {world.route.waves}"
    endings = {Phase.WON: "Mission complete.", Phase.LOST: f"Shot down in {wave}."}
    kills = "1 kill" if world.kills == 1 else f"{world.kills} kills"
    lines = [
        endings.get(world.phase, f"Left the mission in {wave}."),
        f"{world.points} points, ${world.money}, {kills}.",
    ]
    if flight.is_best:
        lines.append("That is your best on this mission.")
    elif flight.record.best:
        lines.append(f"Your best on this mission is {flight.record.best} points.")
    return lines
