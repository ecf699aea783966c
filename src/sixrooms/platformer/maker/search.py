"""Finds a level that needs many throws, by changing a plan at random and keeping what helps.

A seed gives the same level in every release, since players pass seeds on and results hang on them.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from sixrooms.chance import Chance
from sixrooms.platformer import rules
from sixrooms.platformer.level import GROUPS, HIGH, LOW
from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.maker.building import level_text
from sixrooms.platformer.maker.plan import OPEN, SHUT, Plan, borders, judge
from sixrooms.platformer.solver import solve

T = TypeVar("T")


class Grade(NamedTuple):
    across: int
    down: int
    groups: int
    throws: int  # The fewest that any win may need.
    detours: int  # Without wrong turnings, a level solves itself.


USUAL = Grade(across=4, down=3, groups=3, throws=6, detours=3)
HARD = Grade(across=5, down=3, groups=5, throws=12, detours=16)

_PATIENCE = 500  # Changes that may bring no gain, before a plan is given up.
_CHANGES_A_TURN = 25
_FINALISTS = 20


def new_level(seed: int, grade: Grade) -> str:
    return next(text for text in making(seed, grade) if text)


def making(seed: int, grade: Grade) -> Iterator[str | None]:
    """Gives None between short turns of work, and at last the text of a level.

    Of several that need enough throws, that is the one with the least walking for each.
    """
    chance = Chance.seeded(seed, grade.groups)
    finalists: list[tuple[float, str]] = []
    for plan in _good_plans(grade, chance):
        if plan:
            text = level_text(plan, chance)
            win = solve(parse_level(text)).moves
            if win and (throws := win.count(rules.TOGGLE)) >= grade.throws:
                finalists.append((len(win) / throws, text))
        if len(finalists) == _FINALISTS:
            break
        yield None
    yield min(finalists)[1]


def _good_plans(grade: Grade, chance: Chance) -> Iterator[Plan | None]:
    """After each turn of work the plan in hand, if it meets the grade."""
    goal = (grade.throws + grade.groups, grade.detours + grade.across * grade.down)
    while True:
        plan, merit, idle = _bare_plan(grade, chance), (0, 0), 0
        while idle < _PATIENCE:
            for _ in range(_CHANGES_A_TURN):
                changed = _changed(plan, chance)
                its_merit = merit if changed == plan else _merit(changed, grade)
                idle = 0 if its_merit > merit else idle + 1
                if its_merit >= merit:
                    plan, merit = changed, its_merit
            yield plan if merit == goal else None


def _merit(plan: Plan, grade: Grade) -> tuple[int, int]:
    """First throws and a use for every group; then wrong turnings and a use for every room."""
    verdict = judge(plan) if _is_tidy(plan) else None
    if not verdict:
        return -1, 0
    return (
        min(len(verdict.throws), grade.throws) + len(set(verdict.throws)),
        min(verdict.detours, grade.detours) + verdict.rooms,
    )


def _is_tidy(plan: Plan) -> bool:
    """Things stand on firm ground and are spread out, and no key lies beside its own switch."""
    return (
        all(
            plan.floors[room] in (LOW, HIGH) and plan.places.count(room) <= 2
            for room in plan.places
        )
        and len(set(plan.switches)) == len(plan.groups)
        and all(switch != key for switch, key in zip(plan.switches, plan.keys, strict=True))
    )


def _bare_plan(grade: Grade, chance: Chance) -> Plan:
    rooms, groups = grade.across * grade.down, GROUPS[: grade.groups]
    return Plan(
        grade.across,
        groups,
        floors=tuple(chance.pick((LOW, HIGH)) for _ in range(rooms)),
        links=(OPEN,) * len(borders(grade.across, rooms)),
        places=tuple(chance.shuffled(range(rooms))[: 2 + 2 * grade.groups]),
        raised=frozenset(group for group in groups if chance.one_in(2)),
    )


def _changed(plan: Plan, chance: Chance) -> Plan:
    group = chance.pick(plan.groups)
    match chance.below(10):
        case 0:
            return plan._replace(raised=plan.raised ^ {group})
        case 1 | 2:
            return plan._replace(floors=_with(plan.floors, chance.pick((LOW, HIGH, group)), chance))
        case 3 | 4 | 5:
            return plan._replace(places=_with(plan.places, chance.below(len(plan.floors)), chance))
        case _:
            link = chance.pick((OPEN, SHUT, group, group))
            return plan._replace(links=_with(plan.links, link, chance))


def _with(things: tuple[T, ...], new: T, chance: Chance) -> tuple[T, ...]:
    index = chance.below(len(things))
    return (*things[:index], new, *things[index + 1 :])
