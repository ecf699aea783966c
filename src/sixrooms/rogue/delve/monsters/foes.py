"""The monsters' turn. Each lands what it marked, or marks, or bites, or moves."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from math import prod

from sixrooms.rogue.delve.aiming import may_enter, power
from sixrooms.rogue.delve.catalogue import boons_of, has_stepped, traits_of
from sixrooms.rogue.delve.monsters.attacks import aim, strike
from sixrooms.rogue.delve.monsters.bestiary import Effect, Gait, Shape
from sixrooms.rogue.delve.ranks import Rank
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import hurt
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.scent import Scent
from sixrooms.rogue.engine.terrain.pushing import glide
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.room import CLEARED

WINDED_TURNS = 3
_BOSS_REACH_OUT = 4  # Of its arena: as far as any weapon reaches in.
_SHY_RANGE = 4
_SHELTER_RANGE = 2
_ESCORT_RANGE = 6
_STOPPED_BY_A_BODY = (Effect.MISSILE, Effect.CHARGE, Effect.PULL)


def take_turns(game: Delve) -> None:
    scents: dict[bool, Scent] = {}
    foes = tuple(game.stage.monsters.values())
    # What was marked lands before anything moves, so that it hits exactly what was shown.
    landing = [foe for foe in foes if foe.marks]
    for foe in landing:
        if game.lives(foe) and foe.marks and not game.outcome:
            land(game, foe)
    for foe in foes:
        if foe.mood is Mood.HUNTING and foe not in landing and game.lives(foe) and not game.outcome:
            _act(game, foe, scents)
    _wake(game)
    game.has_bitten, game.has_stepped = (), False


def sees_hero(game: Delve, foe: Foe) -> bool:
    return foe.cell in game.stage.sight


def bite_of(game: Delve, foe: Foe) -> int:
    return power(game, foe, foe.breed.bite + sum(_furies(game, foe).values()))


def _furies(game: Delve, foe: Foe) -> dict[str, int]:
    return {it.cause: more for it in traits_of(foe) if it.fury and (more := it.fury(game, foe))}


def bite(game: Delve, foe: Foe, when: str = "") -> None:
    sentence, furies = f"{{monster}} {foe.breed.verb} you for {{amount}}{when}.", _furies(game, foe)
    causes = [f"+{more} {cause}" for cause, more in furies.items()]
    damage = foe.breed.bite + sum(furies.values())
    hurt(game, damage, sentence, foe, game.rallier_of(foe), causes=causes)
    for hook in (
        *(it.on_bite for it in traits_of(foe)),
        *(boon.on_bitten for boon in boons_of(game)),
    ):
        if hook and game.lives(foe):
            hook(game, foe)


def step(game: Delve, foe: Foe, choices: Iterable[Cell]) -> bool:
    """To the first of these cells that it can stand on, and that is not about to hurt it."""
    stage, breed, start = game.stage, foe.breed, foe.cell
    if "dies-in-water" in breed.parts:  # It must be lured in.
        choices = sorted(choices, key=lambda it: stage.ground_at(it).conducts)
    for cell in () if foe.chilled else choices:
        ground = stage.ground_at(cell)
        if cell in stage.monsters or cell == game.hero.cell or not stage.bears(foe, cell):
            continue
        if stage.is_sealed_off(cell) or (
            ground.hazard is Hazard.FIRE and breed.shrugs_off is not Hazard.FIRE
        ):
            continue
        if (breed.gait is Gait.SWIMS and not ground.conducts) or not may_enter(game, foe, cell):
            continue
        if cell.steps_to(game.hero.cell) == 1 and _is_the_last_way_out(game, cell):
            continue
        stage.move_monster(foe, cell if foe.flies else _slide(game, foe, cell))
        has_stepped(game, foe, start)
        return True
    return False


def _slide(game: Delve, foe: Foe, cell: Cell) -> Cell:
    """On ice it digs in where it is nearest, or it could slide past the hero for ever."""
    here = game.hero.cell
    end = min(glide(game.stage, cell, foe.cell.direction_to(cell), here), key=here.steps_to)
    game.stage.tread(end)
    return end


def _wake(game: Delve) -> None:
    """A room's monsters wake as one. Those that guard a gate or a seal cannot be crept up on."""
    stage = game.stage
    asleep = [
        foe
        for foe in stage.monsters.values()
        if foe.mood is Mood.ASLEEP and stage.room_at(foe.cell) not in stage.pending
    ]
    if not asleep:
        return
    rooms = {stage.room_at(foe.cell) for foe in asleep if sees_hero(game, foe)}
    guarded = {stage.room_at(cell) for cell, label in stage.labels.items() if label == CLEARED}
    guarded |= {stage.fight.room} if stage.fight else set()
    rooms |= guarded & {stage.room_at(game.hero.cell)}
    for foe in asleep:
        if stage.room_at(foe.cell) in rooms:
            foe.mood = Mood.HUNTING


def land(game: Delve, foe: Foe) -> None:
    attack = foe.attack
    strike(game, foe)
    if attack.winds and game.lives(foe) and not game.outcome:
        foe.stunned = WINDED_TURNS
        game.tell("{monster} is winded.", foe)
    foe.marks, foe.pause, foe.phase = (), 0 if foe.stunned else attack.pause, foe.phase + 1


def _act(game: Delve, foe: Foe, scents: dict[bool, Scent]) -> None:
    breed, start, here = foe.breed, foe.cell, game.hero.cell
    if foe.stunned:
        foe.stunned -= 1
        return
    is_ready, foe.pause = not foe.pause, max(foe.pause - 1, 0)
    if any(it.instead and it.instead(game, foe) for it in traits_of(foe)):
        return
    if is_ready and (breed.aims_by_ear or sees_hero(game, foe)) and _mark(game, foe):
        return
    _bite_or_move(game, foe, is_ready, scents)
    is_afar = foe.cell != start and game.lives(foe) and foe.cell.steps_to(here) > 1
    if is_ready and is_afar and sees_hero(game, foe):
        _mark(game, foe)  # Else a hero who kept moving could never be aimed at.


def _bite_or_move(game: Delve, foe: Foe, is_ready: bool, scents: dict[bool, Scent]) -> None:
    breed, here = foe.breed, game.hero.cell
    if foe.cell.steps_to(here) == 1 and (breed.bite or breed.gait is not Gait.KEEPS_AWAY):
        if breed.hides and game.stage.ground_at(foe.cell).stops_sight:
            game.stage.tread(foe.cell)  # No bite comes out of hiding.
            game.tell("{monster} rears up.", foe)
        elif foe.can_bite and foe not in game.has_bitten:
            bite(game, foe)
    elif breed.gait is Gait.KEEPS_AWAY and sees_hero(game, foe):
        _skirmish(game, foe, is_ready, scents)
    elif breed.gait is not Gait.ROOTED:
        for _ in range(prod(it.pace(game, foe) for it in traits_of(foe) if it.pace)):
            if game.lives(foe) and foe.cell.steps_to(here) > 1:
                _chase(game, foe, scents)


def _mark(game: Delve, foe: Foe) -> bool:
    """With the first of its attacks, from the one that is due, that has a chance."""
    for _ in foe.breed.attacks:
        if (
            (cells := aim(game, foe))
            and _is_fair(game, foe, cells)
            and not _holds_fire(game, foe, cells)
        ):
            foe.marks = tuple(cells)
            if foe.breed.hides:  # It rears up, and can never hide there again.
                game.stage.tread(foe.cell)
            game.report(EventKind.AIMED, foe)
            return True
        foe.phase += 1
    return False


def _holds_fire(game: Delve, foe: Foe, cells: Sequence[Cell]) -> bool:
    if game.options.rank < Rank.WARINESS or foe.attack.effect not in _STOPPED_BY_A_BODY:
        return False
    return any(cell in game.stage.monsters for cell in takewhile(game.hero.cell.__ne__, cells))


def _is_fair(game: Delve, foe: Foe, cells: Sequence[Cell]) -> bool:
    """A hero on the move, or in a ring, is left a way out. One who holds a narrow place is not."""
    here = game.hero.cell
    if not may_enter(game, foe, here) and foe.cell.steps_to(here) > _BOSS_REACH_OUT:
        return False
    is_far = foe.cell.steps_to(here) > _SHELTER_RANGE and not foe.is_boss
    if is_far and any(boon.shelters and boon.shelters(game) for boon in boons_of(game)):
        return False
    is_owed_a_way = game.has_stepped or foe.attack.shape is Shape.RING or _is_ringed(game)
    return not is_owed_a_way or bool(_ways_out(game).difference(cells))


def _is_ringed(game: Delve) -> bool:
    return any(it.marks and it.attack.shape is Shape.RING for it in game.stage.monsters.values())


def _is_the_last_way_out(game: Delve, cell: Cell) -> bool:
    return game.has_stepped and _ways_out(game) == {cell}


def _ways_out(game: Delve) -> set[Cell]:
    here = game.hero.cell
    return {*filter(game.stage.is_clear, (here, *here.neighbours()))} - game.marked_cells


def _chase(game: Delve, foe: Foe, scents: dict[bool, Scent]) -> None:
    here = game.hero.cell
    if foe.breed.gait is Gait.SWIMS:
        step(
            game,
            foe,
            (it for it in foe.cell.neighbours() if it.steps_to(here) < foe.cell.steps_to(here)),
        )
        return
    if not may_enter(game, foe, here):
        step(game, foe, Scent(game.stage, foe.post).steps_from(foe.cell) or ())
        return
    if foe.flies not in scents:
        scents[foe.flies] = Scent(game.stage, here, flying=foe.flies)
    step(game, foe, scents[foe.flies].steps_from(foe.cell) or ())


def _skirmish(game: Delve, foe: Foe, is_ready: bool, scents: dict[bool, Scent]) -> None:
    """Into line with the hero. It keeps away only while another closes in: a chase is dull."""
    here = game.hero.cell
    has_escort = any(it.breed.gait is Gait.CHASES for it in game.foes_within(here, _ESCORT_RANGE))
    liked = _SHY_RANGE if has_escort else 1
    if has_escort and not is_ready:  # While it reloads it stands, so it can be caught.
        return

    def discomfort(cell: Cell) -> int:
        off_line = min(abs(cell.row - here.row), abs(cell.col - here.col))
        return 2 * off_line + abs(cell.steps_to(here) - liked)

    better = [cell for cell in foe.cell.neighbours() if discomfort(cell) < discomfort(foe.cell)]
    if not step(game, foe, sorted(better, key=discomfort)) and foe.cell.steps_to(here) > liked:
        _chase(game, foe, scents)
