"""Reading a game of format 1. Each is upgraded as it is read."""

import msgspec

from sixrooms.rogue.saves.shapes import Envelope

_GROUND = ("rock", "wall", "side wall", "floor", "hallway", "door", "stairs", "trap")
_ITEMS = ("gold", "food", "potion", "scroll", "wand", "ring", "weapon", "armor", "amulet")
_LEGEND = dict(
    zip(" -|.#+%^*:!?/=)],$~", (*_GROUND, *_ITEMS, "sensed magic", "unseen"), strict=True)
)


def upgraded(data: bytes) -> Envelope:
    """Its maps held what was drawn, and one flag stood for all the terms of a file's level."""
    game = msgspec.msgpack.decode(data)
    stage = game["stage"]
    stage["terms"] = stage["live"], stage["hallways"], stage["from_file"], not stage["from_file"]
    stage["ground"] = stage["tiles"]
    game["turns_since_wanderer"] = stage["turns_since_wanderer"]
    game["levels_ahead"] = [[rooms] for rooms in game["levels_ahead"]]
    return Envelope(
        format=2, rules="classic", legend=_LEGEND, game=msgspec.Raw(msgspec.msgpack.encode(game))
    )
