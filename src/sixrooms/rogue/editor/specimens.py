"""One of each thing that a set of rules has, with its character and the game's own note on it."""

from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.faces import BOULDER, ITEM_FACES, PLATE, Face, Tone
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import LEVER, PERSON, SIGN, STAIRS, SWITCH, TRAP
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Room, Story
from sixrooms.rogue.rulebooks.games import game_of

FACES: dict[Kind, Face] = {
    **ITEM_FACES,
    Kind.WARE: ITEM_FACES[Kind.BOON],
    Kind.STAIRS: STAIRS,
    Kind.TRAP: TRAP,
    Kind.BOULDER: BOULDER,
    Kind.SIGN: SIGN,
    Kind.LEVER: LEVER,
    Kind.PLATE: PLATE,
    Kind.SWITCH: SWITCH,
    Kind.PERSON: PERSON,
}
NOWHERE = Cell(0, 0)

MAGIC = (Kind.POTION, Kind.SCROLL, Kind.WAND, Kind.RING)
_NAMED = (Kind.MONSTER, Kind.WEAPON, Kind.ARMOR, *MAGIC, Kind.BOON, Kind.WARE, Kind.TRAP)


class Specimen(NamedTuple):
    thing: Thing
    glyph: str
    tone: Tone
    note: str


@lru_cache(maxsize=2)
def specimens(story: Story) -> list[Specimen]:
    """The file's own monsters come first.

    They are laid out in a game, so that odds are those of the story's own hero.
    """
    names = _game_with([], story).rules.lexicon.names
    own = [(Kind.MONSTER, design.name) for design in story.monsters]
    pairs = dict.fromkeys(
        [*own, *((kind, name) for kind in _NAMED for name in names.get(kind, ()))]
    )
    things = [Thing(kind, Cell(1, col), name) for col, (kind, name) in enumerate(pairs, 2)]
    game = _game_with(things, story)
    # Magic explains itself only to a hero who knows it, as one who starts with it does.
    wise = _game_with(things, story._replace(gear=tuple(t for t in things if t.kind in MAGIC)))
    return [_specimen(wise if thing.kind in MAGIC else game, thing) for thing in things]


def _game_with(things: list[Thing], story: Story) -> Game:
    room = Room(3, len(things) + 3, things=tuple(things), hero=Cell(1, 1))
    rules = tuple(rule for rule in story.rules if rule != "hallways")  # They would shift the room.
    return game_of([Plan((room,), story=story._replace(rules=rules))], 0, Options())


def _specimen(game: Game, thing: Thing) -> Specimen:
    lore, stage = game.rules.lore, game.stage
    if thing.kind is Kind.MONSTER:
        monster = stage.monsters[thing.cell]
        note = lore.monster_note(game, monster).partition(". ")[2]  # After its name and mood.
        return Specimen(thing, monster.letter, Tone.DANGER, note)
    face = FACES[thing.kind]
    if thing.kind is Kind.TRAP:
        return Specimen(thing, face.glyph, face.tone, lore.trap_note(thing.name or ""))
    item = stage.items[thing.cell][-1]
    note = lore.item_note(game, item) if item.name == thing.name else "Which one is left to chance."
    return Specimen(thing, face.glyph, face.tone, note)
