"""From events to sentences. The engine's own are here, and a set of rules brings the rest."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from sixrooms.grammar import counted, listed, one, sentence, tallied
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import a_monster, item_name, noun, the_monster
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cues import paragraphs
from sixrooms.rogue.level.room import ROOM_PLACES

_SENTENCES = {
    EventKind.BLOCKED: "{a_monster} blocks the way.",
    EventKind.DOOR_LEADS_NOWHERE: "This door leads nowhere: there is no other room.",
    EventKind.LED_ROUND: "No room lies that way, so the door leads round to the {place} room.",
    EventKind.NO_ROOM_TO_LAND: "Monsters fill the room beyond; there is nowhere to stand.",
    EventKind.ON_STAIRS: "There are stairs here.",
    EventKind.NO_STAIRS: "There are no stairs here.",
    EventKind.ARRIVED: "You reach level {amount}{comma_name}.",
    EventKind.PICKED_UP: "You pick up {item}.",
    EventKind.DROPPED: "You drop {item}.",
    EventKind.KILLED: "You defeat {monster}.",
    EventKind.REVIVED: "Your {name} comes, and is gone.",
    EventKind.MENDED: "{by} mends {monster} by {amount}.",
    EventKind.DIED: "You die.",
    EventKind.ENTERED: "{name}.",
    EventKind.BARRED: "{name}",
    EventKind.READ_SIGN: 'The sign says: "{name}"',
    EventKind.LOCKED: "It has {a_name} lock.",
    EventKind.KEYS_MISSING: "You lack {amount} {name} key{s}.",
    EventKind.LEVERS_MISSING: "{amount} {name} lever{s} still to pull.",
    EventKind.PLATES_MISSING: "{amount} {name} plate{s} still without a boulder.",
    EventKind.GUARDED: "It opens when no monster is left in this room.",
    EventKind.PULLED: "You pull the {name} lever.",
    EventKind.UNLOCKED: "You turn the {name} key.",
    EventKind.OPENED: "The {name} opens.",
    EventKind.WEDGED: "The boulder will not move.",
    EventKind.FILLED: "The boulder drops into the {name}, and makes a way across.",
    EventKind.GAS_LIT: "The gas catches fire!",
    EventKind.THREW_SWITCH: "You throw the {name} switch.",
    EventKind.SHUT: "The {name} shuts.",
    EventKind.LEFT_BEHIND: "{monster} leaves {item} behind.",
    EventKind.GAVE_UP: "You part with {item}.",
    EventKind.AT_A_SEAL: "One step in, the doors shut for a fight.",
    EventKind.SEALED: "The doors slam shut.",
    EventKind.STAIRS_SEALED: "The stairs are sealed until the fight is won.",
    EventKind.FIGHT_WON: "The fight is won, and the doors open.",
    EventKind.SEAL_FADED: "The seal gives, and the doors open.",
    EventKind.SILENT: "{name} has nothing to say.",
    EventKind.CHOSE: 'You answer: "{name}"',
}
IN_THE_FILES_WORDS = (EventKind.SAID, EventKind.POSED, EventKind.ENDED)


def sentences(game: Game, events: list[Event], take_key: str = "") -> list[str]:
    """A run of the same sentence becomes one, with a count."""
    told = ((text, event.monster) for event in events if (text := _describe(game, event, take_key)))
    news = [
        _repeated(text, [monster for _, monster in run])
        for text, run in groupby(told, key=itemgetter(0))
    ]
    aimed = (it.monster for it in events if it.monster and it.kind is EventKind.AIMED)
    aiming = [it for it in aimed if game.stage.monsters.get(it.cell) is it]  # Some may have died.
    return [*news, _taking_aim(aiming)] if aiming and not game.outcome else news


def has_words(event: Event) -> bool:
    return bool(event.sentence) or event.kind in _SENTENCES or event.kind is EventKind.AIMED


def sighting(monsters: list[Monster]) -> str:
    kinds = tallied(monster.kind for monster in monsters if not monster.title)
    named = [monster.title for monster in monsters if monster.title]
    return f"You see {listed(named + kinds)}."


def _taking_aim(monsters: list[Monster]) -> str:
    counts = Counter(monster.kind for monster in monsters if not monster.title)
    names = [the_monster(it) for it in monsters if it.title or counts[it.kind] == 1]
    names += [counted(count, kind) for kind, count in counts.items() if count > 1]
    return sentence(f"{listed(names)} take{'s' * (len(monsters) == 1)} aim.")


def _repeated(text: str, monsters: list[Monster | None]) -> str:
    if (times := len(monsters)) == 1:
        return text
    are_several = len({*monsters}) == times
    return f"{text[:-1]} ({times} {'of them' if are_several else 'times'}){text[-1]}"


def _describe(game: Game, event: Event, take_key: str) -> str:
    kind, monster, item = event.kind, event.monster, event.item
    if kind in IN_THE_FILES_WORDS:
        text = " ".join(paragraphs(event.name))
        return f'{sentence(event.speaker)}: "{text}"' if event.speaker and text else text
    if not (template := event.sentence or _SENTENCES.get(kind)):
        return ""
    blanks: dict[str, object] = {
        "by": the_monster(event.by) if event.by else "something",
        "monster": the_monster(monster) if monster else "something",
        "a_monster": a_monster(monster) if monster else "something",
        "amount": event.amount,
        "name": " ".join(paragraphs(event.name)) if kind is EventKind.READ_SIGN else event.name,
        "key_take": take_key,
        "comma_name": event.name and f", {event.name}",
        "s": "s" * (event.amount != 1),
        "a_name": one(event.name) if event.name else "something",
        "place": kind is EventKind.LED_ROUND and ROOM_PLACES[event.amount],
    }
    if item:
        word = noun(game, item.kind, item.name)
        blanks |= {"item": item_name(game, item), "noun": word, "a_noun": one(word)}
    text = template.format_map(blanks)
    return text and sentence(text)
