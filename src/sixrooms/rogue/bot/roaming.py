"""Where to go while nothing threatens."""

from sixrooms.rogue.bot import cells, fighting, odds, phrases, upkeep
from sixrooms.rogue.bot.cells import Cells, around, beside
from sixrooms.rogue.bot.situation import REST, Move, Situation, step
from sixrooms.rogue.bot.tracker import Monster
from sixrooms.rogue.content.monsters import Trait

_RESTED = 0.85
_EASY_PREY = 0.5  # A sleeper is attacked if it should cost less than this of the hit points.
_SEARCHES = 12  # These find nine secret doors in ten.
_DIVE_DEPTH = 18  # From here on, the loot is not worth the risk of looking for it.
_SPARE_RATIONS = 2


def rest(now: Situation) -> Move | None:
    if now.status.suffers(phrases.CONFUSED):
        return REST
    can_afford = now.pack.rations or now.pack.has_amulet
    wanted = _RESTED if can_afford else 0.5
    if now.status.health >= wanted or (now.status.suffers(phrases.WEAK, phrases.FAINTING)):
        return None
    return REST


def hunt(now: Situation) -> Move | None:
    for prey in sorted(filter(lambda it: _is_prey(now, it), now.monsters), key=now.range_of):
        if move := _attack(now, prey):
            return move
    return None


def explore(now: Situation) -> Move | None:
    chart = now.chart
    hurries = now.status.depth >= _DIVE_DEPTH or now.pack.has_amulet
    if hurries and not now.seeks_amulet and _way_to(now, chart.stairs | now.hero & chart.stairs):
        return _walk(now, chart.loot & ~chart.gold)
    if hurries and not now.seeks_amulet and now.on_stairs:
        return None
    loot = chart.amulet or chart.loot
    return _walk(now, loot) or _search(now) or _walk(now, _viewpoints(now) | _unsearched(now))


def leave(now: Situation) -> Move | None:
    chart = now.chart
    if now.seeks_amulet or not chart.stairs:
        # A map shows the floor, but not what lies on it.
        return _walk(now, chart.floor & ~chart.inspected)
    if not now.on_stairs:
        return _walk(now, chart.stairs)
    lingers = now.pack.rations > _SPARE_RATIONS and not now.pack.has_amulet and now.status.depth > 5
    return upkeep.discard(now) or (REST if lingers else now.take_stairs())


def clear_the_way(now: Situation) -> Move:
    """The last resort: the way on must be past a sleeper, or over a trap."""
    for monster in sorted(now.monsters, key=now.cost_of):
        if move := _attack(now, monster):
            return move
    goals = now.chart.amulet or now.chart.stairs | around(now.chart.unknown)
    steps = cells.first_steps(now.hero, goals, now.chart.open)
    return step(cells.first(steps)) if steps else REST


def _is_prey(now: Situation, monster: Monster) -> bool:
    if monster.chases or monster.has(Trait.DRAINS) or monster.has(Trait.RUSTS):
        return False
    status = now.status
    if now.pack.has_amulet or odds.chance_of(status.hit_points, [monster], status.armor_class):
        return False
    return now.cost_of(monster) < _EASY_PREY * status.hit_points


def _attack(now: Situation, monster: Monster) -> Move | None:
    if monster.cell & beside(now.hero):
        return fighting.strike(now, monster)
    return fighting.shoot(now, monster) or _walk(now, beside(monster.cell))


def _viewpoints(now: Situation) -> Cells:
    unknown = now.chart.unknown
    return unknown if now.status.suffers(phrases.BLIND) else around(unknown)


def _unsearched(now: Situation) -> Cells:
    if now.status.suffers(phrases.BLIND) or now.status.depth >= _DIVE_DEPTH or now.pack.has_amulet:
        return 0
    ends = cells.each(now.chart.dead_ends)
    return cells.union(end for end in ends if now.chart.searches[end] < _SEARCHES)


def _search(now: Situation) -> Move | None:
    return REST if now.hero & _unsearched(now) else None


def _way_to(now: Situation, goals: Cells) -> Cells:
    ground = now.footing & ~now.occupied
    if now.status.suffers(phrases.BLIND):
        ground |= goals & now.chart.unknown
    goals &= ~now.hero
    wary = cells.first_steps(now.hero, goals, ground & ~now.hazards) if now.hazards else 0
    return wary or cells.first_steps(now.hero, goals, ground)


def _walk(now: Situation, goals: Cells) -> Move | None:
    """Of equally good steps it takes the one that shows the most."""
    if not (steps := _way_to(now, goals)):
        return None
    unseen, trodden = ~now.chart.known, now.chart.trodden
    return step(
        max(
            cells.each(steps),
            key=lambda it: ((around(it) & unseen).bit_count(), bool(it & trodden)),
        )
    )
