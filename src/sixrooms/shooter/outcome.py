"""What is printed when the game has given the screen back."""

from sixrooms.app.context import Words
from sixrooms.grammar import counted
from sixrooms.shooter.arcade import Arcade, Flight
from sixrooms.shooter.content.chapters import CHAPTERS
from sixrooms.shooter.engine.state import Phase

LATEST_FLIGHT = "shooter's latest flight"  # Its topic in the report.


def report_outcome(arcade: Arcade) -> None:
    report = arcade.context.report
    if arcade.latest_flight:
        report.add(LATEST_FLIGHT, Words(_about_flight(arcade.latest_flight), is_result=True))
    kept = [
        f"Your {it.difficulty.name} campaign is kept, "
        f"at mission {it.progress.won + 1} of {len(CHAPTERS)}."
        for it in arcade.logbooks
        if it.progress.won and not it.bookmark.trouble
    ]
    report.add("shooter's campaigns", *(Words(line, is_result=True) for line in kept))
    report.add("shooter's troubles", *map(Words, _troubles(arcade)))


def _troubles(arcade: Arcade) -> list[str]:
    records = [arcade.mission_record]
    records += (record for it in arcade.logbooks for record in (*it.records, it.total))
    found = [("scores are not kept", record.trouble) for record in records]
    for logbook in arcade.logbooks:
        found.append(("a campaign is not kept", logbook.bookmark.trouble))
        found.append(("a campaign had to start afresh", logbook.bookmark.unreadable))
    return [f"shooter: {what}: {why}" for what, why in dict.fromkeys(found) if why]


def _about_flight(flight: Flight) -> str:
    world = flight.world
    wave = f"wave {world.wave} of {world.route.waves}"
    endings = {Phase.WON: "Mission complete.", Phase.LOST: f"Shot down in {wave}."}
    lines = [
        endings.get(world.phase, f"Left the mission in {wave}."),
        f"{world.points} points, ${world.money}, {counted(world.kills, 'kill')}.",
    ]
    if flight.is_best:
        lines.append("That is your best on this mission.")
    elif flight.record.best:
        lines.append(f"Your best on this mission is {flight.record.best} points.")
    return "\n".join(lines)
