"""Choosing a move by trying each, two turns deep, on a copy that holds nothing unseen."""

from sixrooms.rogue.delve.able import ways_to_targets
from sixrooms.rogue.delve.catalogue import SUPPLIES
from sixrooms.rogue.delve.monsters.attacks import AIMS
from sixrooms.rogue.delve.monsters.foes import bite_of
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.actions import Action, OwnMove, Rest, Use, Walk
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.foresight.trials import as_known
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

_BEAM = 4
_FAITH = 0.85  # In what the second turn will bring.
_LOST = -10_000.0
_WORTH = {"healing": 45.0, "vigour": 5.0, "warding": 34.0}
_USUAL_WORTH = 18.0


def imagined(game: Delve) -> Delve:
    dream, sight = as_known(game), game.stage.sight
    dream.stage.labels, dream.deck = {}, {}
    dream.stage.monsters = {
        cell: foe
        for cell, foe in dream.stage.monsters.items()
        if not dream.stage.is_sealed_off(cell)
    }
    dream.rules = dream.rules._replace(sight=lambda _: sight)
    return dream


def best_action(game: Delve, wish: Action, eagerness: float, place: int = 0) -> Action:
    """The `wish` wins by that much, other things being equal. `place` 1 is the second best."""
    dream = imagined(game)
    tried = []
    for action in [*_moves(dream), *_uses(dream)]:
        if after := _after(dream, action):
            tried.append((_worth(after) + eagerness * (action == wish), action, after))
    tried.sort(key=lambda each: -each[0])

    def outlook(entry: tuple[float, Action, Delve]) -> float:
        first, _, after = entry
        if after.outcome:
            return first
        second = max(_worth(then) for move in _moves(after) if (then := _after(after, move)))
        return first + _FAITH * (second - _worth(after))

    # Waiting looks poor at first, and pays with the first blow a turn later.
    waiting = [entry for entry in tried[_BEAM:] if isinstance(entry[1], Rest)]
    chosen = sorted(tried[:_BEAM] + waiting, key=outlook, reverse=True)[: place + 1][-1][1]
    if isinstance(chosen, Use):
        return Use(game.hero.pack[dream.hero.pack.index(chosen.item)], chosen.target)
    return chosen


def _after(game: Delve, action: Action) -> Delve | None:
    after = game.copy()
    if isinstance(action, Use):
        action = Use(after.hero.pack[game.hero.pack.index(action.item)], action.target)
    act(after, action)
    return after if after.turns > game.turns else None


def _moves(game: Delve) -> list[Action]:
    moves: list[Action] = [Rest(), *map(Walk, DIRECTIONS)]
    return moves if game.hero.blows_to_go else [*moves, *map(OwnMove, ways_to_targets(game))]


def _uses(game: Delve) -> list[Action]:
    supplies = {
        item.name: item for item in game.hero.pack if item.kind in (Kind.POTION, Kind.SCROLL)
    }
    return [
        Use(item, way)
        for name, item in supplies.items()
        for way in (ways_to_targets(game) if SUPPLIES[name].aimed else [None])
    ]


def _worth(game: Delve) -> float:
    hero, stage = game.hero, game.stage
    if game.outcome:
        return _LOST if game.outcome is Outcome.DIED else -_LOST
    health = hero.hit_points + 0.8 * hero.ward - _harm_to_come(game)
    worth = 10 * health - 12 * max(7 - health, 0) + 6 * hero.max_hit_points - 1.5 * hero.blows_to_go
    worth += sum(
        _WORTH.get(item.name, _USUAL_WORTH) for item in hero.pack if item.kind is not Kind.WEAPON
    )
    worth += 50 * len(hero.boons) + hero.gold
    for cell, foe in stage.monsters.items():
        is_in_fire = stage.ground_at(cell).hazard is Hazard.FIRE and not foe.breed.shrugs_off
        burning = max(2 * is_in_fire, 0.8 * foe.burning)
        left = max(foe.hit_points - burning, 0)
        weight = 7 if foe.is_boss else 3 if foe.is_extra else 4  # A boss's fall ends the fight.
        worth -= weight * left + 6 + 3 * foe.breed.bite - 1.5 * foe.stunned
    return worth - 10 * len(game.followers)


def _harm_to_come(game: Delve) -> float:
    stage, here = game.stage, game.hero.cell
    harm = 0.6 * (here in stage.gas or stage.ground_at(here).hazard is Hazard.FIRE)
    marked = game.marked_cells
    can_dodge = here not in marked or any(
        stage.is_clear(it) and it not in marked for it in here.neighbours()
    )
    for cell, foe in stage.monsters.items():
        if here in foe.marks:
            harm += foe.attack.damage * (0.1 if can_dodge else 0.9)
        if cell.steps_to(here) == 1 and foe.can_bite:
            will_mark = not foe.pause and any(
                AIMS[it.shape].cells(game, shallow_copy(foe), it)
                for it in filter(foe.would_make, foe.breed.attacks)
            )
            harm += bite_of(game, foe) * (0.1 if will_mark else 0.2 if foe.hit_points <= 2 else 0.6)
    return harm
