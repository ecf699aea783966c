"""What the tutorial says in each room of assets/tutorial.txt."""

from sixrooms.app.frame import Colour, Frame, Style
from sixrooms.app.screen import DONE, Answer, Deed, Screen
from sixrooms.app.text import wrapped
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.rogue.engine.actions import TakeStairs
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.session.session import Session

# By level, and then by the first room in which each lesson holds.
_LESSONS = {
    1: {
        0: "You are the @. Walk with {move} or the arrows. Walk over gold * to pick it up, and "
        "leave by the door + on the right.",
        1: "A ! is a potion and a ? is a scroll. Take them, and follow the doors.",
        2: "Letters are monsters. This one only stands in the way: walk round it.",
        5: "Hold Shift ({run}) to run until something is worth a look.",
        4: "A ) is a weapon and a ] is armor. Everything you take is listed when you quit.",
        3: "The % is the stairs. Stand on them and press {stairs-down} to go down.",
    },
    2: {
        0: "A door leads to the room that it faces. Find the way to the stairs, or let {explore} "
        "explore for you.",
        5: "From anywhere, {stairs-down} walks to stairs that you have seen. Press it again to "
        "go down.",
    },
    3: {
        0: "To wield a sword, take it, open your pack with {pack}, and choose it there.",
        1: "The pack says how things compare. Armor is worn in the same way; lower Ac is better.",
        2: "{use} is the quick way to use a thing. You learn what a potion is by drinking it.",
        5: "Scrolls are learned by reading them. This one tells you about the ring.",
        4: "Below the stairs you get hungry. Keep food : for when the status line says so.",
        3: "That is all there is to the pack. Go on down.",
    },
    4: {
        0: "A jackal bars the door. Press {look} to see your odds, then stand beside it and "
        "press {fight} until it falls. {attack} does both.",
        1: "Shoot the kobold: stand in line, press {throw}, choose the arrows, and give the "
        "direction. After that, {shoot} shoots again. If it reaches you, "
        "{fight} fights.",
        2: "Hp is your life. Rest with {rest} to heal; {messages} shows what has happened.",
        5: "{keep} keeps a save point and {reload} reloads it, which makes the score a practice "
        "one. Without a save point, death is final.",
        3: "One more level.",
    },
    5: {
        0: "In the dungeon monsters move, and you strike by walking into them. Go on to the "
        "stairs: {stairs-down} walks there.",
        3: "That is the tutorial. Take these stairs with {stairs-down} to start a game of "
        "your own.",
    },
}
_WAY_ROUND = (0, 1, 2, 5, 4, 3)
_FIGHTS = {(4, 0), (4, 1)}
_AFTER_A_FIGHT = "Well fought. Go on through the door."
_STYLE = Style(Colour.CYAN)


def add_lesson(frame: Frame, session: Session, cols: int) -> None:
    """Below the status line; with no room there, on top until a message needs the place."""
    lines = wrapped(session.bindings.fill(_lesson(session.game)), cols)
    status_row = max(row for row, line in enumerate(frame.lines[:-1]) if line)
    fits_below = status_row + len(lines) + 2 < frame.rows
    if any(lines) and (fits_below or not session.messages.text):
        first = status_row + 2 if fits_below else 0
        frame.lines[first : first + len(lines)] = [((0, line, _STYLE),) for line in lines]


def is_at_the_end(session: Session) -> bool:
    """On the tutorial's last stairs."""
    game = session.game
    is_last_level = (
        game.options.tutorial and game.depth == max(_LESSONS) and not game.hero.has_amulet
    )
    return is_last_level and is_on_stairs(game)


def graduation(session: Session, to_rogue: Deed, to_the_delve: Deed) -> Screen:
    def go_down() -> Answer:
        session.perform(TakeStairs())
        return DONE

    entries = [
        Entry("n", "Start a new game of Rogue", to_rogue, "from level 1"),
        Entry("t", "Try the Delve", to_the_delve, "our own game, in which blows are foretold"),
        Entry("g", "Go on down as you are", go_down, "level 6 is very dangerous for a beginner"),
    ]
    return Menu("You have finished the tutorial. What now?", entries, session.bindings)


def _lesson(game: Game) -> str:
    stage, lessons = game.stage, _LESSONS.get(game.depth, {})
    room = stage.room_at(game.hero.cell) or 0
    if (game.depth, room) in _FIGHTS and not stage.monsters_in(stage.chambers[room].walls):
        return _AFTER_A_FIGHT
    passed = _WAY_ROUND[: _WAY_ROUND.index(room) + 1]
    return next((lessons[each] for each in reversed(passed) if each in lessons), "")
