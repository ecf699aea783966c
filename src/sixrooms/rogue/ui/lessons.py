"""What the tutorial says in each room of assets/tutorial.txt."""

from sixrooms.rogue.engine.game import Game

# By level, and then by the first room in which each lesson holds.
_LESSONS = {
    1: {
        0: "You are the @. Walk with {move} or the arrows. Pick up the gold * by walking over it, "
        "then leave by the door + on the right.",
        1: "A ! is a potion and a ? is a scroll. Take them, and follow the doors.",
        2: "Letters are monsters. This one only stands in the way: walk round it.",
        5: "Hold Shift ({run}) to run until something is worth a look.",
        4: "A ) is a weapon and a ] is armor. Everything you take is listed when you quit.",
        3: "The % is the stairs. Stand on them and press {down} to go down.",
    },
    2: {
        0: "A door leads to the room that it faces. Find the way to the stairs, or let {explore} "
        "explore for you.",
        5: "From anywhere, {down} walks to stairs that you have seen. Press it again to go down.",
    },
    3: {
        0: "Take the sword, open your pack with {pack}, choose the sword, and wield it.",
        1: "The pack says how things compare. Take the armor and wear it: lower Ac is better.",
        2: "{use} is the quick way to use a thing. You learn what a potion is by drinking it.",
        5: "Scrolls are learned by reading them. This one tells you about the ring.",
        4: "Below the stairs you get hungry. Keep food : for when the status line says so.",
        3: "That is all there is to the pack. Go on down.",
    },
    4: {
        0: "A jackal bars the door. Press {look} to see your odds, then stand beside it and "
        "press {fight} until it falls.",
        1: "Strike from afar: stand in line with the bat, press {throw}, choose the arrows, and "
        "give the direction. Keep at it until the bat falls.",
        2: "Hp is your life. Rest with {rest} to heal; {messages} shows what has happened.",
        5: "{keep} keeps a save point and {reload} goes back to it. Without one, death is final.",
        3: "You have won a fight. One more level.",
    },
    5: {
        0: "In the dungeon monsters move, and you strike by walking into them. Go on to the "
        "stairs: {down} walks there.",
        3: "That is the tutorial. These stairs lead to level 6, too deep for you yet: quit with "
        "{quit} and run sixrooms to start at the top.",
    },
}
_WAY_ROUND = (0, 1, 2, 5, 4, 3)


def lesson(game: Game) -> str:
    """With the keys left for `Bindings.fill`; empty below the tutorial."""
    lessons = _LESSONS.get(game.depth, {})
    passed = _WAY_ROUND[: _WAY_ROUND.index(game.stage.room_at(game.hero.cell) or 0) + 1]
    return next((lessons[room] for room in reversed(passed) if room in lessons), "")
