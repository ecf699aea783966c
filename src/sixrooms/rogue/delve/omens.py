"""What the monsters are about to do, read from trials of the rules themselves."""

from collections import defaultdict
from collections.abc import Sequence

from sixrooms.grammar import aside, counted
from sixrooms.rogue.delve import blows
from sixrooms.rogue.delve.aiming import power, way_to
from sixrooms.rogue.delve.catalogue import traits_of
from sixrooms.rogue.delve.monsters import foes
from sixrooms.rogue.delve.monsters.attacks import baiting
from sixrooms.rogue.delve.monsters.bestiary import Effect
from sixrooms.rogue.delve.monsters.traits import calls_at
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import absorbed, defences_of, softener_of
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.naming import the_monster
from sixrooms.rogue.engine.rules import Mark
from sixrooms.rogue.engine.things import STILL_MOODS, shallow_copy
from sixrooms.rogue.level.geometry import Cell

_NOWHERE = Cell(-99, -99)
_WARNING_OF_A_CALL = 4  # Hp.
_BLOWS = (EventKind.HARMED, EventKind.WARDED)


def intent(game: Delve, foe: Foe, later: Foe, events: Sequence[Event]) -> str:
    deeds = {it.kind: it for it in reversed(events) if it.by is later}
    fate = {it.kind for it in events if it.monster is later}
    amount = sum(it.amount for it in events if it.kind in _BLOWS and it.by is later)
    if foe.marks and later.phase != foe.phase:
        if EventKind.HARMED not in deeds:
            amount = power(game, foe, foe.attack.damage)
        text = _attack(game, foe, later, amount, deeds)
    elif EventKind.HARMED in deeds:
        text = f"{foe.breed.verb} you for {amount}"
    elif EventKind.SLAIN in fate:
        text = "dies if you wait"
    elif mended := deeds.get(EventKind.MENDED):
        text = f"mends {_victim(mended)}"
    else:
        text = _manoeuvre(game, foe, later)
    if foe.facing_shown and not foe.marks:
        text += f"; its shield is to the {foe.facing.name.lower()}"
    if (due := calls_at(foe)) > max(foe.hit_points - _WARNING_OF_A_CALL - 1, 0):
        text += f"; calls help at {due} Hp"
    elif foe.breed.rallies and any(map(foe.rallies, game.stage.monsters.values())):
        text += "; allies hit for +1"
    if foe.is_boss and foe.pause and foe.breed.bite and not foe.stunned:
        text += f"; aims in {foe.pause + 1}"
    if absorbed(game, foe, foe.max_hit_points) < foe.max_hit_points:
        text += "".join(f"; {word}" for word in defences_of(foe))
    return f"{text}."


def _attack(game: Delve, foe: Foe, later: Foe, amount: int, deeds: dict[EventKind, Event]) -> str:
    attack, wounded = foe.attack, deeds.get(EventKind.WOUNDED)
    deed = attack.deed + f" {foe.facing.name.lower()}" * attack.is_line
    if moved := deeds.get(EventKind.SLID):
        is_nearer = moved.cells[-1].steps_to(foe.cell) < moved.cells[0].steps_to(foe.cell)
        end = "drags you in" if is_nearer else "throws you back"
    elif later.loot and not foe.loot:
        end = "hits and robs you"
    elif EventKind.HARMED in deeds:
        end = "slams you" if attack.effect is Effect.THROW else "hits you"
    elif wounded and wounded.monster is later:
        end = "hits a wall"
    elif wounded:
        amount, end = attack.damage + baiting(game), f"hits {_victim(wounded)}"
    elif (ground := game.stage.ground_at(later.cell)).is_gap and not foe.flies:
        end = f"falls into the {ground.name}"
    else:
        end = "misses you"
    return f"{deed} for {amount}: {end}"


def _worst_of(foe: Foe) -> str:
    """For the choice at the door."""
    deeds = [(it.damage, it.verb) for it in foe.breed.attacks if foe.would_make(it)]
    damage, verb = max([*deeds, (foe.breed.bite, foe.breed.verb)])
    can_be_more = verb == foe.breed.verb and any(it.fury for it in traits_of(foe))
    return f"{verb}: {damage}{' or more' * can_be_more}" * bool(damage)


def _victim(event: Event) -> str:
    return the_monster(event.monster) if event.monster else "another"


def _manoeuvre(game: Delve, foe: Foe, later: Foe) -> str:
    here = game.hero.cell
    if foe.mood in STILL_MOODS:
        if game.stage.is_sealed_off(foe.cell):
            return f"waits for you{aside([_worst_of(foe)])}"
        return "sleeps" if later.mood is foe.mood else "wakes up"
    if foe.stunned:
        return f"is {'winded' if foe.is_boss else 'stunned'} for {counted(foe.stunned, 'turn')}"
    if later.marks:
        return f"will take aim ({power(game, foe, later.attack.damage)} damage later)"
    if later.cell != foe.cell:
        if later.cell.steps_to(here) < foe.cell.steps_to(here):
            return "comes closer"
        return "lines up with you" if way_to(later.cell, here) else "steps away"
    if later.facing is not foe.facing:
        return "turns to face you"
    is_spent = foe.pause and not foe.breed.bite
    if foe.chilled and not is_spent:
        return "is too cold to walk"
    return f"recovers for {counted(foe.pause, 'turn')}" if is_spent else "waits"


def marks(game: Delve) -> dict[Cell, Mark]:
    """The attacks land with the hero out of the way, which shows how far each one gets."""
    if not game.marked_cells:
        return {}
    trial, landed = game.copy(), defaultdict[Cell, list[Mark]](list)
    trial.hero.cell, trial.rules = _NOWHERE, game.rules._replace(sees=lambda *_: True)
    for foe in [*trial.stage.monsters.values()]:
        if foe.marks and trial.lives(foe):
            attack, marked, source, trial.events = foe.attack, foe.marks, foe.cell, []
            damage = power(trial, foe, attack.damage)
            foes.land(trial, foe)
            for cell in {it for event in trial.events if event.by is foe for it in event.cells}:
                if cell in marked:
                    is_line = attack.is_line and way_to(source, cell) is foe.facing
                    landed[cell].append(Mark(damage, source, is_line))
    return {cell: _together(_standing_on(game, cell), each) for cell, each in landed.items()}


def _together(game: Delve, marks: list[Mark]) -> Mark:
    monsters = game.stage.monsters
    damage = sum(
        mark.damage - bool(softener_of(game, mark.damage, monsters.get(mark.source)))
        for mark in marks
    )
    return max(marks)._replace(damage=damage)


def is_doomed(game: Delve, foe: Foe) -> bool:
    """From the side of it that is nearest the hero."""
    if game.stage.is_sealed_off(foe.cell):
        return False
    sides = filter(game.stage.is_clear, foe.cell.neighbours())
    if not (side := min(sides, key=game.hero.cell.steps_to, default=None)):
        return False
    beside = _standing_on(game, side)
    force = blows.weapon_damage(beside, foe, side.direction_to(foe.cell))
    force = absorbed(beside, foe, force + blows.bonus_against(beside, foe))
    return force >= foe.hit_points and not blows.is_shielded(beside, foe)


def _standing_on(game: Delve, cell: Cell) -> Delve:
    """To be asked about, and not played: it shares the stage."""
    other = shallow_copy(game)
    other.hero = shallow_copy(game.hero)
    other.hero.cell = cell
    return other
