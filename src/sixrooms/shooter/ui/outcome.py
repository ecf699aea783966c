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
        if logbook.progress.won and not logbook.bookmark.trouble:
            place = f"mission {logbook.progress.won + 1} of {len(CHAPTERS)}"
            lines.append(f"Your {logbook.difficulty.name} campaign is kept, at {place}.")
    return "\n".join(lines)


def troubles(arcade: Arcade) -> list[str]:
    found = [("scores are not kept", record.trouble) for record in arcade.records]
    for logbook in arcade.logbooks:
        found.append(("a campaign is not kept", logbook.bookmark.trouble))
        found.append(("a campaign had to start afresh", logbook.bookmark.unreadable))
    return [f"{what}: {why}" for what, why in dict.fromkeys(found) if why]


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
