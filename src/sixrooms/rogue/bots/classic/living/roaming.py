"""Where to go while nothing threatens."""

from sixrooms.grid import cells
from sixrooms.grid.cells import Cells, union
from sixrooms.grid.flood import first_steps
from sixrooms.rogue.bots.classic.combat import attacks, odds
from sixrooms.rogue.bots.classic.living import upkeep
from sixrooms.rogue.bots.classic.living.walking import walk
from sixrooms.rogue.bots.classic.moves import REST, Move, step
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, around, beside
from sixrooms.rogue.bots.classic.reading.tracker import Monster
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.content.monsters import DRAINS, RUSTS, STINGS
from sixrooms.rogue.classic.monsters.traits import GRIPS
from sixrooms.rogue.level.kinds import Kind

_SEARCHES = 12  # These find nine secret doors in ten.
_SPARE_RATIONS = 1
_TRAINING_DEPTHS = (12, 13)  # The last without wraiths.
_TRAINING_TURNS = 2500
_LASTING_HARMS = (DRAINS, RUSTS, STINGS, GRIPS)
# Shares of the hit points.
_RESTED = 0.85
_FIT_TO_HURRY = 0.6
_EASY_PREY = 0.5  # A sleeper is attacked if it should cost less than this.


def rest(now: Situation) -> Move | None:
    status = now.status
    if status.suffers(phrases.CONFUSED):
        return REST
    if now.hero & now.chart.ward or (now.hurries and now.on_stairs):
        wanted = 1.0
    elif now.hurries:
        wanted = 0 if now.can_leave else _FIT_TO_HURRY  # The stairs are the safest place for it.
    else:
        wanted = _RESTED if now.pack.rations else _FIT_TO_HURRY
    starving = status.suffers(phrases.WEAK, phrases.FAINTING)
    return REST if status.health < wanted and not starving else None


def hunt(now: Situation) -> Move | None:
    for prey in sorted(filter(lambda it: _is_prey(now, it), now.monsters), key=now.range_of):
        if move := _attack(now, prey):
            return move
    return None


def explore(now: Situation) -> Move | None:
    chart = now.chart
    if not now.hurries:
        goals = _viewpoints(now, chart.unknown) | _unsearched(now)
        return walk(now, chart.loot) or _search(now) or walk(now, goals)
    if move := walk(now, chart.amulet or chart.loot & ~chart.gold & ~now.hazards):
        return move
    if now.can_leave and not now.seeks_amulet:
        return None
    return (
        _light(now)
        or walk(now, _viewpoints(now, chart.leads))
        or walk(now, _viewpoints(now, chart.unknown))
    )


def leave(now: Situation) -> Move | None:
    chart = now.chart
    if now.seeks_amulet or not chart.stairs:
        # A map shows the floor, but not what lies on it.
        return walk(now, chart.floor & ~chart.inspected)
    if not now.on_stairs:
        return walk(now, chart.stairs)
    return upkeep.discard(now) or (REST if _trains(now) else now.take_stairs())


def clear_the_way(now: Situation) -> Move:
    """The last resort: the way on must be past a sleeper, or over a trap."""
    for monster in sorted(now.monsters, key=now.cost_of):
        if move := _attack(now, monster):
            return move
    goals = now.chart.amulet or now.chart.stairs | around(now.chart.unknown)
    steps = first_steps(SCREEN, now.hero, goals, now.chart.open)
    return step(cells.first(steps)) if steps else REST


def _trains(now: Situation) -> bool:
    """Spare food is spent on the stairs, fighting wanderers with a way out underfoot."""
    has_time = now.pack.rations > _SPARE_RATIONS and now.chart.rests[now.hero] < _TRAINING_TURNS
    return has_time and now.status.depth in _TRAINING_DEPTHS and not now.hurries


def _is_prey(now: Situation, monster: Monster) -> bool:
    if monster.chases or any(map(monster.has, _LASTING_HARMS)):
        return False
    status = now.status
    if now.pack.has_amulet or odds.chance_of(status.hit_points, [monster], status.armor_class):
        return False
    return now.cost_of(monster) < _EASY_PREY * status.hit_points


def _attack(now: Situation, monster: Monster) -> Move | None:
    if monster.cell & beside(now.hero):
        return attacks.strike(monster)
    return attacks.shoot(now, monster) or walk(now, beside(monster.cell))


def _light(now: Situation) -> Move | None:
    """On first stepping into a dark room, to save searching it."""
    chart = now.chart
    room = chart.room_at(now.hero)
    if room & chart.trodden != now.hero or not beside(room) & chart.leads or now.status.conditions:
        return None
    return now.use_any(Kind.WAND, "light") or now.use_any(Kind.SCROLL, "light")


def _viewpoints(now: Situation, unknown: Cells) -> Cells:
    return unknown if now.status.suffers(phrases.BLIND) else around(unknown)


def _unsearched(now: Situation) -> Cells:
    if now.status.suffers(phrases.BLIND):
        return 0
    ends = cells.each(now.chart.dead_ends)
    return union(end for end in ends if now.chart.rests[end] < _SEARCHES)


def _search(now: Situation) -> Move | None:
    return REST if now.hero & _unsearched(now) else None
