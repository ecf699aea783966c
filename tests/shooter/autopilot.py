"""A simple scripted pilot. Like a person, it only presses keys, and only a few times a second."""

from sixrooms.shooter.engine.state import Phase

REACTION_STEPS = 12
LOOK_AHEAD = range(4, 44, 4)
MOVES = {"space": 0, "left": -2, "right": 2}


def fly(arcade, pilot, most_steps=36_000):
    """Flies until the mission is won or lost, and returns the world."""
    while not arcade.world.over:
        assert arcade.world.time < most_steps
        if arcade.world.time % REACTION_STEPS == 0:
            for key in pilot(arcade.world):
                arcade.press(key)
        arcade.step()
    return arcade.world


def sitting_duck(world):
    return ["enter"] if world.phase is Phase.SHOPPING else []


def ace(world):
    """Keeps clear of whatever is coming, and otherwise lines up under the nearest enemy."""
    if world.phase is Phase.SHOPPING:
        return [*"13332", "enter"]
    return [min(MOVES, key=lambda key: (danger(world, MOVES[key]), miss(world, MOVES[key])))]


def danger(world, speed):
    ship = world.ship
    threats = [(shot, 11) for shot in world.enemy_shots] + [(enemy, 24) for enemy in world.enemies]
    return sum(
        1 / ahead
        for threat, reach in threats
        for ahead in LOOK_AHEAD
        if abs(threat.y + threat.dy * ahead - ship.y) < reach
        and abs(threat.x + threat.dx * ahead - min(max(ship.x + speed * ahead, 12), 308)) < reach
    )


def miss(world, speed):
    ship = world.ship
    targets = [enemy.x + enemy.dx * 20 for enemy in world.enemies if enemy.y < ship.y - 40]
    target = min(targets, key=lambda x: abs(x - ship.x), default=160)
    return abs(ship.x + speed * REACTION_STEPS - target)
