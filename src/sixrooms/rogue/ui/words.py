"""From events to sentences. The engine's own are here, and a set of rules brings the rest."""

from collections import Counter
from itertools import groupby

from sixrooms.rogue.engine.events import Event, What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.grammar import listed, one, sentence, some

_SENTENCES = {
    What.BLOCKED: "{a_monster} blocks the way.",
    What.DOOR_LEADS_NOWHERE: "This door leads nowhere: there is no other room.",
    What.LED_ROUND: "No room lies that way, so the door leads round to the {place} room.",
    What.NO_ROOM_TO_LAND: "Monsters fill the room beyond; there is nowhere to stand.",
    What.ON_STAIRS: "There are stairs here.",
    What.NO_STAIRS: "There are no stairs here.",
    What.ARRIVED: "You reach level {amount}.",
    What.PICKED_UP: "You pick up {item}.",
    What.DROPPED: "You drop {item}.",
    What.MUST_CHOOSE: "",
    What.KILLED: "You defeat {monster}.",
    What.DIED: "You die.",
}
_ROOM_PLACES = [f"{row} {col}" for row in ("top", "bottom") for col in ("left", "middle", "right")]


def sentences(game: Game, events: list[Event]) -> list[str]:
    """A run of the same sentence becomes one, with a count."""
    alike = groupby(filter(None, (_describe(game, event) for event in events)))
    return [_repeated(text, len(list(run))) for text, run in alike]


def sighting(monsters: list[Monster]) -> str:
    kinds = Counter(monster.kind for monster in monsters)
    return f"You see {listed([some(count, kind) for kind, count in kinds.items()])}."


def _repeated(text: str, times: int) -> str:
    return text if times == 1 else f"{text[:-1]} ({times} times){text[-1]}"


def _describe(game: Game, event: Event) -> str:
    what, monster, item, lore = event.what, event.monster, event.item, game.rules.lore
    blanks: dict[str, object] = {
        "monster": f"the {monster.kind}" if monster else "something",
        "a_monster": one(monster.kind) if monster else "something",
        "amount": event.amount,
        "name": event.name,
        "a_name": one(event.name) if event.name else "something",
        "place": what is What.LED_ROUND and _ROOM_PLACES[event.amount],
    }
    if item:
        noun = lore.noun(game, item.kind, item.name)
        blanks |= {"item": lore.item_name(game, item), "noun": noun, "a_noun": one(noun)}
    text = (_SENTENCES[what] if isinstance(what, What) else what).format_map(blanks)
    return text and sentence(text)
