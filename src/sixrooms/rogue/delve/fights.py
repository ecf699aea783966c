"""What the Delve adds to a sealed fight: help that comes to the monsters, and the spoils."""

from sixrooms.chance import Chance
from sixrooms.grammar import listed, one, some
from sixrooms.rogue.delve import belongings
from sixrooms.rogue.delve.catalogue import BOONS, boons_of
from sixrooms.rogue.delve.ranks import Rank
from sixrooms.rogue.delve.state import Delve, Help
from sixrooms.rogue.delve.wounds import dismiss, heal
from sixrooms.rogue.engine.locks import open_cleared_rooms
from sixrooms.rogue.engine.seals import seal_behind, tend_seal
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GATE, Hazard
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED

FIRST_HELP, LATER_HELP, MOST_WAVES = 6, 5, 3  # In turns of holding back.
BOSS_HEALS = 4

_HELP_RANGE = 3  # From the hero.
_FORMS_OFFERED = 3
_SPOILS = (Kind.GOLD, Kind.POTION, Kind.SCROLL, Kind.WEAPON)


def step_in(game: Delve) -> None:
    """For when the hero has moved."""
    if not seal_behind(game):
        if game.stage.room_at(game.hero.cell) in game.dares & game.stage.pending:
            _tell_of_the_dare(game)
        return
    game.help = _next_help(game, 0)
    for foe in game.foes_posted_in(game.stage.room_at(game.hero.cell)):
        if foe.is_boss and (hint := foe.breed.word("note")):
            game.tell("{name}", name=hint)
    game.hero.spent = tuple(it for it in game.hero.spent if not it.startswith("fight"))
    for boon in boons_of(game):
        if boon.on_fight:
            boon.on_fight(game)


def tend_fight(game: Delve) -> None:
    """For the end of a turn."""
    stage = game.stage
    if not (fight := stage.fight):
        return
    let_stragglers_yield(game)
    is_won = tend_seal(game)
    if not stage.fight:
        if is_won:
            _win(game, fight.room)
        game.help = None
    elif game.help and game.help.cells and stage.fight.foes < fight.foes:
        game.help = game.help._replace(turns=_turns_to_help(game, game.help.waves))
    elif game.help and not (game.has_pressed_on or game.outcome):
        game.help = game.help._replace(turns=game.help.turns - 1)
        if not game.help.turns:
            _bring(game, game.help)


def let_stragglers_yield(game: Delve) -> None:
    """Hunting down the last of them would be dull."""
    if not (fight := game.stage.fight):
        return
    left = [foe for foe in game.foes_posted_in(fight.room) if not foe.is_extra]
    will_yield = all(it.breed.number("yields") >= len(left) for it in left)
    if left and len(left) < fight.foes and will_yield:
        for foe in left:
            game.tell("{monster} gives up.", foe)
            dismiss(game, foe)


def offer_forms(game: Delve) -> None:
    """A boss pays with a choice of what the hero's move becomes."""
    chance, hero = Chance.seeded(game.seed, game.depth, 1), game.hero
    forms = [it for it, boon in BOONS.items() if boon.hero == game.options.hero]
    names = chance.shuffled(name for name in forms if name not in hero.boons)[:_FORMS_OFFERED]
    cells = (it for it in _floor_by_distance(game, 1) if it not in game.stage.items)
    for name, cell in zip(names, cells, strict=False):
        game.stage.put_item(cell, Item(Kind.BOON, name))
    heal(game, BOSS_HEALS)
    game.tell("Your move can grow. Press {key_take} to choose how.")


def _tell_of_the_dare(game: Delve) -> None:
    stage, room = game.stage, game.stage.room_at(game.hero.cell)
    items = [pile[-1] for cell, pile in stage.items.items() if stage.room_at(cell) == room]
    names = {"a boon" if it.kind is Kind.BOON else it.name for it in items if not it.handled}
    prize = f" for {listed(sorted(names))}" if names else ""
    locks = {
        name
        for cell, name in stage.labels.items()
        if stage.room_at(cell) == room and stage.ground_at(cell) is GATE and name != CLEARED
    }
    prize += "".join(f", with {one(name)} gate" for name in sorted(locks))
    game.tell("You can pass this dare by, or fight{name}.", name=prize, routine=True)


def _next_help(game: Delve, waves: int) -> Help:
    """Of the room's own kinds, the weakest that can come for the hero."""
    rank, stage = game.options.rank, game.stage
    kinds = [
        foe.breed.base
        for foe in game.foes_posted_in(stage.room_at(game.hero.cell))
        if foe.breed.bite and not (foe.is_boss or foe.breed.keeps_its_place)
    ]
    kind = min(kinds or [game.usual_help], key=lambda it: game.breeds[it].hit_points)
    if waves == MOST_WAVES:
        return Help(kind, (), -1, waves)
    cells = _floor_by_distance(game, _HELP_RANGE)[: 1 + (rank >= Rank.HASTE)]
    return Help(kind, tuple(cells), _turns_to_help(game, waves), waves)


def _turns_to_help(game: Delve, waves: int) -> int:
    return (LATER_HELP if waves else FIRST_HELP) - (game.options.rank >= Rank.HASTE)


def _bring(game: Delve, help_: Help) -> None:
    stage, came = game.stage, 0
    floor = _floor_by_distance(game, 0)
    for marked in help_.cells:
        free = (cell for cell in floor if cell not in stage.monsters)
        if cell := min(free, key=marked.steps_to, default=None):
            foe, came = game.new_foe(help_.kind, cell), came + 1
            foe.mood, foe.is_extra, foe.drops = Mood.HUNTING, True, None
            if stage.fight:  # Or its Hp would hide the next turn's wounds.
                stage.fight = stage.fight._replace(health=stage.fight.health + foe.hit_points)
    if came:
        game.tell("More come: {name}.", name=some(came, help_.kind))
    game.help = _next_help(game, help_.waves + 1)


def _floor_within_reach(game: Delve, room: int | None) -> set[Cell]:
    stage = game.stage
    return joined_cells(game.hero.cell, lambda it: stage.is_open(it) and stage.room_at(it) == room)


def _floor_by_distance(game: Delve, steps: int) -> list[Cell]:
    """The free cells of the room that the hero could walk to, those about so far off first."""
    stage, here = game.stage, game.hero.cell
    floor = _floor_within_reach(game, stage.room_at(here))
    firm = (
        it for it in floor - {here} if stage.is_clear(it) and stage.ground_at(it).takes_boulders
    )
    return sorted(
        firm, key=lambda it: (stage.ground_at(it).slides, abs(it.steps_to(here) - steps), it)
    )


def _win(game: Delve, room: int) -> None:
    extras = [foe for foe in game.foes_posted_in(room) if foe.is_extra]
    for foe in extras:
        dismiss(game, foe)
    if extras:
        game.tell("The rest flee.", routine=True)
    open_cleared_rooms(game)
    _clear_the_air(game, room)
    _gather_spoils(game, room)
    for boon in boons_of(game):
        if boon.on_won:
            boon.on_won(game)


def _clear_the_air(game: Delve, room: int) -> None:
    """Waiting for gas and flames to die down would be dull."""
    stage = game.stage
    stage.gas = {cell: turns for cell, turns in stage.gas.items() if stage.room_at(cell) != room}
    for cell in stage.chambers[room].walls.cells():
        if stage.ground_at(cell).hazard is Hazard.FIRE:
            stage.set_ground(cell, FLOOR)
    stage.repaint_all()


def _gather_spoils(game: Delve, room: int) -> None:
    """What could simply be walked to, since that walk would be dull."""
    stage = game.stage
    floor = _floor_within_reach(game, room)
    for cell in sorted(floor & stage.items.keys()):
        for item in stage.take_items(cell):
            is_dropped = item.handled and item.passed_over
            is_spoil = item.kind in _SPOILS and not is_dropped
            if not (is_spoil and belongings.is_taken_unasked(game, item)):
                stage.put_item(cell, item)
            else:
                belongings.receive(game, item)
