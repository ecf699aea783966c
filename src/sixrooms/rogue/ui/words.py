"""The sentence for each event."""

from collections import Counter
from itertools import groupby

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.engine.events import Event, What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Condition, Item
from sixrooms.rogue.ui import names

_SENTENCES = {
    What.BLOCKED: "{a_monster} blocks the way.",
    What.DOOR_LEADS_NOWHERE: "This door leads nowhere: there is no other room.",
    What.LED_ROUND: "No room lies that way, so the door leads round to the {place} room.",
    What.NO_ROOM_TO_LAND: "Monsters fill the room beyond; there is nowhere to stand.",
    What.ON_STAIRS: "There are stairs here.",
    What.NO_STAIRS: "There are no stairs here.",
    What.NO_WAY_UP: "The way up is sealed until you hold the Amulet, on level 26.",
    What.ARRIVED: "You reach level {amount}.",
    What.FOUND_DOOR: "You find a secret door.",
    What.FOUND_TRAP: "You find {a_name}.",
    What.TELEPORTED: "The world lurches, and you are somewhere else.",
    What.STUCK: "You tug at the bear trap.",
    What.GRIPPED: "{monster} holds you fast.",
    What.FELL: "A trapdoor opens under you!",
    What.SNARED: "A bear trap snaps shut on your leg!",
    What.GASSED: "Gas hisses from the floor, and you fall asleep.",
    What.TRAP_HIT: "You set off {a_name}, and are hit for {amount}.",
    What.TRAP_MISSED: "You set off {a_name}, but it misses.",
    What.HIT: "You hit {monster} for {amount}.",
    What.MISSED: "You miss {monster}.",
    What.AIM_STRAYED: "In your confusion you aim the wrong way.",
    What.MISSILE_HIT: "The {noun} hits {monster} for {amount}.",
    What.MISSILE_MISSED: "The {noun} misses {monster}.",
    What.MISSILE_FELL: "The {noun} clatters to the ground.",
    What.NO_ROOM_TO_THROW: "There is a wall in the way.",
    What.KILLED: "You defeat {monster}.",
    What.LEVEL_GAINED: "You rise to experience level {amount}!",
    What.WAS_HIT: "{monster} hits you for {amount}.",
    What.WAS_TOUCHED: "{monster} touches you.",
    What.WAS_MISSED: "{monster} misses you.",
    What.WAS_SQUEEZED: "{monster} squeezes you for {amount}.",
    What.DIED: "You die.",
    What.WON: "You climb out into daylight.",
    What.WOKE: "{monster} wakes!",
    What.UNMASKED: "It unfolds into {a_monster}!",
    What.GAZED: "You meet {monster}'s eyes, and your head swims.",
    What.FROZEN: "Its stare freezes you!",
    What.GOLD_STOLEN: "{monster} takes {amount} gold and vanishes!",
    What.ITEM_STOLEN: "{monster} takes {item} and vanishes!",
    What.RUSTED: "Your {noun} rusts.",
    What.DRAINED: "Your life ebbs to experience level {amount}!",
    What.WEAKENED: "You lose strength.",
    What.SUSTAINED: "A weakness passes over you and fades.",
    What.HUNGRY: "You are getting hungry.",
    What.STARVING: "You are weak with hunger; eat soon!",
    What.FAINTED: "You faint from hunger.",
    What.PICKED_UP: "You pick up {item}.",
    What.TOOK_AMULET: "You lift the Amulet! Now climb back to the surface.",
    What.CRUMBLED: "The {noun} crumbles as you lift it again.",
    What.DROPPED: "You drop {item}.",
    What.KEPT_AMULET: "The Amulet is only for carrying home.",
    What.ATE: "You eat a ration, and feel better for it.",
    What.EQUIPPED: "You {verb} {item}.",
    What.UNEQUIPPED: "You {undo_verb} {item}.",
    What.CURSED: "Your {noun} is cursed, and will not come off.",
    What.HANDS_FULL: "You have a ring on each hand; take one off first.",
    What.LEARNED: "That was {a_noun}.",
    What.MUST_CHOOSE: "",
    What.NOTHING_TO_IDENTIFY: "You know all that you carry, so you keep it for later.",
    What.NOTHING_HAPPENED: "Nothing seems to happen.",
    What.STRONGER: "Your muscles swell.",
    What.RESTORED: "Your strength comes back.",
    What.HEALED: "Warmth spreads through you (+{amount} Hp).",
    What.POISONED: "Your stomach knots.",
    What.PARALYSED: "Your limbs lock.",
    What.CONFUSED: "The floor tilts, and your feet go their own way.",
    What.HASTED: "Everything else slows down.",
    What.BLINDED: "All goes black.",
    What.SIGHT_SHARPENED: "Your eyes sting, and the air looks clearer.",
    What.SENSED_MONSTERS: "You sense {amount} monster{s} on this level.",
    What.SENSED_MAGIC: "You sense magic in {amount} place{s} on this level.",
    What.TASTED_WATER: "It is cool, and tastes of nothing.",
    What.IDENTIFIED: "It is {item}.",
    What.LIT_ROOM: "Light fills the room.",
    What.LIT_HALLWAY: "The hallway glows for a moment.",
    What.ENCHANTED: "Your {noun} gleams.",
    What.HANDS_GLOW: "Your hands glow; your next hit will confuse.",
    What.UNCURSED: "No curse now lies on what you wear or wield.",
    What.MAPPED: "A map of the level forms in your mind.",
    What.SLEPT: "The words blur, and you fall asleep.",
    What.SUMMONED: "{a_monster} appears beside you!",
    What.WASTED_SCARE: "The words shriek and fade. Next time, drop it and stand on it.",
    What.SENSED_GOLD: "You sense {amount} pile{s} of gold on this level.",
    What.AGGRAVATED: "A piercing whine wakes the whole level.",
    What.BLANK: "Nothing is written on it.",
    What.WIPED_OUT: "There is not one {name} left in the world.",
    What.MONSTER_CONFUSED: "{monster} reels.",
    What.MONSTER_HELD: "{monster} stops dead.",
    What.MONSTER_SLOWED: "{monster} slows down.",
    What.MONSTER_HASTED: "{monster} speeds up!",
    What.MONSTER_CANCELLED: "{monster} loses its powers.",
    What.MONSTER_BANISHED: "{monster} winks out of sight.",
    What.MONSTER_FETCHED: "{monster} is pulled to your side.",
    What.POLYMORPHED: "{monster} turns into {a_name}.",
    What.ZAP_HIT: "The {name} hits {monster} for {amount}.",
    What.ZAP_MISSED: "The {name} misses {monster}.",
    What.ZAP_FIZZLED: "You zap it, to no effect that you can see.",
    What.BOLT_FLEW: "A bolt of {name} leaps out.",
    What.BOLT_HIT_HERO: "The bolt bounces back and hits you for {amount}!",
    What.BOLT_MISSED_HERO: "The bolt bounces back past you.",
    What.LIFE_SPENT: "It draws {amount} Hp out of you.",
    What.NO_CHARGES: "The {noun} has no charges left.",
}

_ROOM_PLACES = [f"{row} {col}" for row in ("top", "bottom") for col in ("left", "middle", "right")]

# For when the amount is 0.
_OF_NOTHING = {
    What.GOLD_STOLEN: "{monster} finds your purse empty, and vanishes!",
    What.SENSED_MONSTERS: "You sense no monsters on this level.",
    What.SENSED_MAGIC: "You sense no magic on this level.",
    What.SENSED_GOLD: "You sense no gold on this level.",
}

# A ring gives itself away long after it was put on, when "that" would point at nothing.
_RING_LEARNED = "Your {look} is {a_noun}."

_WORN_OFF = {
    Condition.HELPLESS: "You can move again.",
    Condition.TRAPPED: "You pull free.",
    Condition.CONFUSED: "Your head clears.",
    Condition.BLIND: "You can see again.",
    Condition.HASTED: "You slow down.",
    Condition.SEES_INVISIBLE: "Your sight dulls to normal.",
    Condition.SENSES_MONSTERS: "You no longer sense the monsters.",
}

# To use it, and to stop using it.
VERBS = {
    Kind.FOOD: ("eat", ""),
    Kind.POTION: ("drink", ""),
    Kind.SCROLL: ("read", ""),
    Kind.WAND: ("zap", ""),
    Kind.RING: ("put on", "take off"),
    Kind.WEAPON: ("wield", "put away"),
    Kind.ARMOR: ("wear", "take off"),
}


def sentences(game: Game, events: list[Event]) -> list[str]:
    """A run of the same sentence becomes one, with a count."""
    runs = groupby(filter(None, (_describe(game, event) for event in events)))
    return [_repeated(text, len(list(run))) for text, run in runs]


def sighting(kinds: list[str]) -> str:
    seen = [names.things(Kind.MONSTER, count, kind) for kind, count in Counter(kinds).items()]
    return f"You see {names.listed(seen)}."


def _repeated(text: str, times: int) -> str:
    return text if times == 1 else f"{text[:-1]} ({times} times){text[-1]}"


def _pattern(event: Event) -> str:
    if event.what is What.WORE_OFF:
        return _WORN_OFF[Condition(event.name)]
    if event.what is What.LEARNED and event.item and event.item.kind is Kind.RING:
        return _RING_LEARNED
    if event.what in _OF_NOTHING and not event.amount:
        return _OF_NOTHING[event.what]
    return _SENTENCES[event.what]


def _describe(game: Game, event: Event) -> str:
    text = _pattern(event).format(
        monster=f"the {event.monster}" if event.monster else "something",
        a_monster=names.one(event.monster) if event.monster else "something",
        amount=event.amount,
        s="s" * (event.amount != 1),
        name=event.name,
        place=event.what is What.LED_ROUND and _ROOM_PLACES[event.amount],
        a_name=names.one(event.name) if event.name else "something",
        **(_item_words(game, event.item) if event.item else {}),
    )
    return text and names.sentence(text)


def _item_words(game: Game, item: Item) -> dict[str, str]:
    noun = names.noun(game, item.kind, item.name)
    verb, undo_verb = VERBS.get(item.kind, ("", ""))
    return {
        "item": names.item_name(game, item),
        "noun": noun,
        "a_noun": names.one(noun),
        "look": game.looks.get(item.kind, {}).get(item.name, noun),
        "verb": verb,
        "undo_verb": undo_verb,
    }
