"""What the screen says. Each sentence fits on one row of 80 columns, or two of 40.

A command's name in braces stands for its key.
"""

from collections.abc import Sequence

from sixrooms.grammar import counted
from sixrooms.platformer.level import Group, Level
from sixrooms.platformer.playing.attempt import Attempt
from sixrooms.platformer.playing.hints import Errand
from sixrooms.platformer.playing.pointer import Pointer
from sixrooms.platformer.playing.records import Win
from sixrooms.platformer.rules import Event

NOTHING_TO_UNDO = "There is nothing to undo."
RESTARTED = "Back at the start. Press {undo} if you did not mean that."
RESUMED = "This is where you left off. Press {restart} to start again."
MOVED_ELSEWHERE = "Another window has played this level on. You go on from there."
OVERTAKEN = "Another window has played this level on, so this one is not kept."
UNREADABLE = "Where you left off cannot be read; quit to see why."
MAKING = "Making a level..."
SEEKING_PAR = "It loads. Looking for its shortest win..."
RESULTS_NOT_KEPT = "Results cannot be kept; quit to see why."
WIN_NOT_KEPT = " Not kept; quit to see why."

_REFUSALS = {
    Event.TOO_HIGH: "That is too high to climb.",
    Event.TOO_LOW: "That is too far to drop.",
    Event.RAMP_SIDE: "You can get on or off a ramp only at its ends.",
    Event.NO_SWITCH: "You are not standing on a switch.",
}


def about_keys(found: Sequence[Group]) -> str:
    if len(found) > 1:
        return f"You have the keys for switches {' '.join(f'({group})' for group in found)}."
    return f"You have the key for switch ({found[0]})." if found else ""


def about_event(attempt: Attempt, event: Event) -> str:
    """Empty where the board says it all."""
    level, state = attempt.level, attempt.state
    match event:
        case Event.TOGGLED:
            group = level.switches[state.position]
            return f"The {group.upper()} platforms {'rise' if group in state.raised else 'sink'}."
        case Event.NO_KEY:
            group = level.switches[state.position]
            return f"It will not move without its key, ${group}."
        case _:
            return _REFUSALS.get(event, "")


def about_attempt(attempt: Attempt) -> str:
    """What there is to say when the last key called for nothing else."""
    state = attempt.state
    if attempt.puzzle.is_hopeless:
        return "This level cannot be won: there is no way to its exit."
    if attempt.hint_search:
        return "Looking for the shortest way..."
    if attempt.hint:
        return _about_hint(attempt.level, attempt.hint)
    if group := attempt.level.switches.get(state.position):
        if group not in state.keys:
            return f"Switch ({group}) is locked. Its key is ${group}."
        verb = "lower" if group in state.raised else "raise"
        return f"Press {{switch}} to {verb} the {group.upper()} platforms."
    return attempt.puzzle.lesson


def about_pointer(pointer: Pointer) -> str:
    level, cell = pointer.level, pointer.cell
    if cell == pointer.state.position:
        *groups, exit_ = sorted(pointer.by_letter)
        letters = f"{' '.join(groups)}: its key, or else its switch. " if groups else ""
        return f"Go where? {letters}{exit_}: the exit."
    place = "that cell"
    if cell == level.exit:
        place = "the exit"
    elif cell in level.switches:
        place = f"switch ({level.switches[cell]})"
    elif cell in level.keys and level.keys[cell] not in pointer.state.keys:
        place = f"key ${level.keys[cell]}"
    if pointer.steps is None:
        return f"There is no way to {place} from here."
    return f"It is {counted(len(pointer.steps), 'move')} to {place}."


def about_par(moves: int, throws: int) -> str:
    return f"Its par is {counted(moves, 'move')}, with {counted(throws, 'throw')}."


def about_win(win: Win, fewest: int | None) -> str:
    won = f"You win in {counted(win.moves, 'move')}" + ", with hints" * win.is_hinted
    if win.moves == fewest:
        return f"{won}!" if win.is_hinted else f"{won}, the best possible!"
    return f"{won}! It can be done in {fewest}." if fewest else f"{won}!"


def about_best(best: Win, fewest: int | None) -> str:
    if best.is_hinted:
        return f"won in {best.moves}, hinted"
    if best.moves == fewest:
        return f"won in {best.moves}, perfect"
    return f"won in {best.moves}" + (f", par {fewest}" if fewest else "")


def _about_hint(level: Level, errand: Errand) -> str:
    end = errand.states[-1].position
    if errand.outcome is Event.FOUND_KEY:
        return f"Hint: follow the trail to key ${level.keys[end]}."
    if errand.outcome is Event.WON:
        return "Hint: follow the trail to the exit."
    if errand.states[0].position == end:
        return "Hint: press {switch} here."
    return f"Hint: follow the trail to switch ({level.switches[end]}), and press {{switch}}."
