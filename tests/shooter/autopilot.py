"""Scripted pilots. Like a person on a plain terminal, they press a key a few times a second."""

from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.screens.shop import Shop

REACTION_STEPS = 12
LOOK_AHEAD = range(4, 44, 4)
MOVES = {"space": (0, 0), "left": (-2, 0), "right": (2, 0), "up": (0, -1.5), "down": (0, 1.5)}


def fly(player, pilot, shopping="", most_steps=36_000):
    """Flies until the mission is won or lost, and returns the world."""
    world = player.world
    while not world.over:
        assert world.time < most_steps
        if world.time % REACTION_STEPS == 0:
            is_shopping = isinstance(player.app.top, Shop)
            player.press(*([*shopping, "esc"] if is_shopping else pilot(world)))
        player.wait(1)
    return world


def sitting_duck(world):
    return []


def ace(world):
    """Keeps to the bottom row and clear of what is coming, and else lines up under an enemy."""
    speeds = {key: MOVES[key][0] for key in ("space", "left", "right")}
    return [min(speeds, key=lambda key: (danger(world, speeds[key]), miss(world, speeds[key])))]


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


def veteran(world):
    """Flies all over the sky, fetches drops, and bombs when it sees no way out."""
    goal_x, goal_y = goal(world)
    threats = threats_in(world)

    def cost(plan):
        key, steps = plan
        x, y = place(world.ship, key, REACTION_STEPS)
        return peril(world.ship, threats, key, steps), abs(x - goal_x) + abs(y - goal_y)

    plans = [(key, steps) for key in MOVES for steps in (REACTION_STEPS, 24, 60)][2:]
    (risk, _), (key, _) = min((cost(plan), plan) for plan in plans)
    return [key, "b"] if risk > 0.1 and world.ship.bombs and not world.ship.safe_for else [key]


def goal(world):
    ship = world.ship
    if drops := [drop for drop in world.drops if drop.y > 60 or world.phase is Phase.CLEARED]:
        drop = min(drops, key=lambda drop: abs(drop.x - ship.x) + abs(drop.y - ship.y))
        return drop.x, drop.y
    ahead = [enemy for enemy in world.enemies if enemy.y < ship.y - 30]
    ahead = [enemy for enemy in ahead if enemy.kind.is_boss] or ahead
    targets = [enemy.x + enemy.dx * 20 - world.wind * 25 for enemy in ahead]
    return min(targets, key=lambda x: abs(x - ship.x), default=160), 175


def threats_in(world):
    """Where each thing will be if it holds its course, and how near is too near."""
    bodies = [(shot, 9, 9) for shot in world.enemy_shots]
    bodies += [(e, e.kind.half_width + 9, e.kind.half_height + 9) for e in world.enemies]
    ship = world.ship
    threats = [
        (ahead, x, y, across, along)
        for body, across, along in bodies
        for ahead in range(4, 60, 4)
        if abs((y := body.y + body.dy * ahead) - ship.y) < along + 1.5 * ahead
        and abs((x := body.x + body.dx * ahead) - ship.x) < across + 2 * ahead
    ]
    for boss in world.enemies:
        if boss.kind.is_boss and abs(boss.dx) == 2:  # It shudders, as the briefing warns.
            threats += [(ahead, boss.x, 100, 56, 200) for ahead in (36, 48)]
    return threats


def peril(ship, threats, key, steps):
    moments = {ahead for ahead, *_ in threats}
    places = {ahead: place(ship, key, min(ahead, steps)) for ahead in moments}
    return sum(
        1 / ahead
        for ahead, x, y, across, along in threats
        if abs(x - places[ahead][0]) < across and abs(y - places[ahead][1]) < along
    )


def place(ship, key, steps):
    dx, dy = MOVES[key]
    steps -= 0 if ship.dx * dx + ship.dy * dy > 0 else 3  # The run-up.
    return min(max(ship.x + dx * steps, 12), 308), min(max(ship.y + dy * steps, 12), 188)
