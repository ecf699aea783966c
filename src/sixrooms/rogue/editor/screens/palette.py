"""Everything that can be put in a room, and what each asks before it is put down."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from sixrooms.app.screen import Screen
from sixrooms.app.text import shortened
from sixrooms.app.widgets.menu import Entry
from sixrooms.grammar import listed, sentence
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.preview import is_lock
from sixrooms.rogue.editor.screens.asking import Step, ask, option
from sixrooms.rogue.editor.screens.dragging import Drag, within
from sixrooms.rogue.editor.screens.texts.story import first_speech
from sixrooms.rogue.editor.sketch import Sketch, Stroke, look_of
from sixrooms.rogue.editor.specimens import FACES, MAGIC, NOWHERE, specimens
from sixrooms.rogue.editor.text import placing
from sixrooms.rogue.editor.text.changes import Changes
from sixrooms.rogue.editor.text.layout import GATE, Spot
from sixrooms.rogue.editor.text.script import is_talk_with
from sixrooms.rogue.level import ground
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.faces import HERO, Face
from sixrooms.rogue.level.geometry import between
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.roomfile.meanings import NAMELESS_PERSON
from sixrooms.rogue.roomfile.texts import lock_name, plain_text
from sixrooms.rogue.views.map_lines import HERO_STYLE, MONSTER_STYLE, STYLES

_FRESH_LOCKS = ("brass", "silver", "ruby", "jade", "sapphire", "violet")  # Each has its colour.
_PLAIN_GROUND = {
    "floor": "Wipes other ground away.",
    "wall": "It blocks, and stops sight and missiles.",
    "rock": "Solid, and not drawn. It gives a room an outline of its own.",
}
_QUESTIONS = {
    Kind.SIGN: "What does the sign say?",
    Kind.AMULET: "What is the prize called?",
    Kind.PERSON: "Who is it? Such as: the miller",
}
_OPENERS = (Kind.KEY, Kind.LEVER, Kind.PLATE, Kind.SWITCH)
_FURNISHINGS = {
    Kind.STAIRS: "The way to the next level. The last stairs win, if there is an ending.",
    Kind.AMULET: "Picking it up wins the game.",
    Kind.KEY: "It opens the doors and gates of its name, on later levels too.",
    Kind.LEVER: "Walking into it opens the doors and gates of its name.",
    Kind.SWITCH: "Walking into it opens and shuts the locks of its name by turns.",
    Kind.PLATE: "Its locks open once every plate of its name holds a boulder.",
    Kind.BOULDER: "For puzzles: it is pushed, and fills water, lava or a chasm.",
    Kind.SIGN: "It blocks, and shows its text to whoever walks into it.",
    Kind.PERSON: "Somebody to talk to, by walking into them.",
}
_FINDS = {
    Kind.GOLD: "A pile. Once it is down, e sets the amount.",
    Kind.FOOD: "A ration.",
    **{
        kind: f"Any {kind}, left to chance. Each kind is further down."
        for kind in (Kind.POTION, Kind.SCROLL, Kind.WEAPON, Kind.ARMOR, Kind.TRAP)
    },
}


class Palette:
    def __init__(self, view: LevelView) -> None:
        self._view, self._state = view, view.state
        self.again: Step | None = None  # Puts the last thing down once more, asking nothing.

    def common(self) -> list[Entry]:
        door, locked = ground.DOOR, ground.LOCKED_DOOR
        return [
            _with_face(
                door, "door", "In the nearest wall. It leads to the room that it faces.", self._door
            ),
            _with_face(
                locked,
                "locked door",
                "A key, lever or plate of its name opens it. It locks one side only.",
                partial(self._ask_lock, "door", self._door),
            ),
            _with_face(
                door,
                "secret door",
                "It looks like wall until it is found.",
                partial(self._door, "secret"),
            ),
            _with_face(
                ground.GATE,
                GATE,
                "A lock across the floor. A key, lever or plate of its name opens it.",
                partial(self._paint, GATE),
            ),
            *starmap(self._any, _FURNISHINGS.items()),
            *(
                _with_face(each, name, each.note or _PLAIN_GROUND[name], partial(self._paint, name))
                for name, each in ground.PAINTS.items()
            ),
            option(
                "monster",
                "Any that suits the depth. Each kind is further down.",
                partial(self._put, Thing(Kind.MONSTER, NOWHERE)),
                "M",
                MONSTER_STYLE,
            ),
            *starmap(self._any, _FINDS.items()),
            option("hero", "Where this level starts.", self._hero, HERO, HERO_STYLE),
        ]

    def own_monsters(self) -> list[Entry]:
        return self._by_name()[: len(self._state.layout.story.monsters)]

    def rules_own(self) -> list[Entry]:
        return self._by_name()[len(self._state.layout.story.monsters) :]

    def _by_name(self) -> list[Entry]:
        return [
            option(
                _title(thing),
                f"{sentence(thing.kind)}. {sentence(note or '.').rstrip('.')}.",
                partial(self._put, thing),
                glyph,
                STYLES[tone],
            )
            for thing, glyph, tone, note in specimens(self._state.layout.story)
        ]

    def _any(self, kind: Kind, note: str) -> Entry:
        thing = Thing(kind, NOWHERE)
        step: Step = partial(self._put, thing)
        if kind in _OPENERS:
            step = partial(self._ask_lock, kind, lambda lock: self._put(thing._replace(name=lock)))
        elif kind in _QUESTIONS:
            step = partial(self._ask_text, thing)
        return _with_face(FACES[kind], "prize" if kind is Kind.AMULET else kind, note, step)

    def _put(self, thing: Thing) -> None:
        state = self._state
        self.again = partial(self._ask_text if thing.kind in _QUESTIONS else self._put, thing)
        before, written = state.site, Changes(state.layout).written
        gone = [written(before, it) for it in placing.rivals(before, state.spot.cell, thing.kind)]
        state.change(placing.with_thing(state.layout, state.spot, thing))
        if words := [shortened(word, 40) for word in gone]:
            state.say(f"It takes the place of {listed(words)}. u undoes this.", is_trouble=True)

    def _hero(self) -> None:
        self._state.change(placing.with_hero(self._state.layout, self._state.spot))

    def _door(self, lock: str = "") -> None:
        state, self.again = self._state, partial(self._door, lock)
        door = placing.nearest_door(state.site, state.spot.cell)._replace(lock=lock)
        spot = state.spot._replace(cell=state.site.cell_of(door))
        state.change(placing.with_door(state.layout, state.spot, door), spot)

    def _paint(self, name: str, lock: str = "") -> Screen:
        state = self._state
        floor = state.site.bounds_for(name)
        start = state.spot._replace(cell=floor.nearest_to(state.spot.cell))

        def sketch(spot: Spot) -> Sketch:
            return [Stroke(spot.room, between(start.cell, spot.cell), look_of(name), True)]

        def paint(spot: Spot, lock: str) -> None:
            self.again = partial(self._paint, name, lock)
            patch = Patch(name, between(start.cell, spot.cell), lock)
            state.change(placing.with_patch(state.layout, spot, patch), spot)

        def stretched(spot: Spot) -> Screen | None:
            if name == GATE and not lock:
                return self._ask_lock(GATE, partial(paint, spot), sketch(spot))
            paint(spot, lock)
            return None

        note = f"Stretch the {name} to its far corner."
        return Drag(self._view, note, start, within(floor), sketch, stretched)

    def _ask_text(self, thing: Thing) -> Screen:
        placing.with_thing(self._state.layout, self._state.spot, thing)  # Refuse before the typing.

        def put(typed: str) -> Screen | None:
            text, is_person = plain_text(typed), thing.kind is Kind.PERSON
            self._put(thing._replace(text=text))
            cues = (cue for site in self._state.preview.sites for cue in site.room.cues)
            is_silent = is_person and not any(is_talk_with(cue, text) for cue in cues)
            return first_speech(self._state, text) if is_silent else None

        usual = NAMELESS_PERSON * (thing.kind is Kind.PERSON)
        return ask(self._view, _QUESTIONS[thing.kind], "", put, usual)

    def _ask_lock(self, what: str, then: Callable[[str], None], sketch: Sketch = ()) -> Screen:
        state, for_a_lock = self._state, what not in _OPENERS
        if not for_a_lock:
            placing.with_thing(state.layout, state.spot, Thing(Kind(what), NOWHERE))
        pieces = [piece for _, piece in state.preview.pieces() if piece.lock]
        waiting = [
            piece.lock
            for piece in pieces
            if is_lock(piece) != for_a_lock and piece.lock != CLEARED
            if not state.preview.partners(piece)
        ]
        fresh = [name for name in _FRESH_LOCKS if name not in state.layout.named]
        likeliest = [*waiting, *fresh, _FRESH_LOCKS[0]][0]
        question = f"Name the {what}. " + (
            f"A key, lever or plate of that name opens it; '{CLEARED}' opens with no monster left."
            if for_a_lock
            else "It opens the doors and gates of that name."
        )
        if state.layout.named:
            question += f" In use: {', '.join(state.layout.named)}."
        return ask(
            self._view,
            question,
            "",
            lambda text: then(lock_name(text) or likeliest),
            likeliest,
            sketch,
        )


def _with_face(face: Face, name: str, note: str, step: Step) -> Entry:
    return option(name, note, step, face.glyph, STYLES[face.tone])


def _title(thing: Thing) -> str:
    return f"{thing.kind} of {thing.name}" if thing.kind in MAGIC else thing.name or ""
