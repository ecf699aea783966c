"""Reading a game of format 2. Each is upgraded as it is read."""

from collections.abc import Iterator
from typing import Any

import msgspec

from sixrooms.rogue.roomfile.reader import read_rooms
from sixrooms.rogue.rulebooks.by_name import DELVE, rules_named
from sixrooms.rogue.rulebooks.delve import delve_facts
from sixrooms.rogue.saves.shapes import Envelope

_TONES_OF_REGIONS = ("growth", "water", "frost", "stone")


def upgraded(old: Envelope) -> Envelope:
    """Among its finds, a proper name began with `=`."""
    game, legend = msgspec.msgpack.decode(old.game), old.legend
    ring = "boon" if old.rules == "delve" else "ring"
    game["picked_up"] = {
        (ring if kind == "ring" else kind, name.removeprefix("="), name.startswith("=")): count
        for (kind, name), count in game["picked_up"].items()
    }
    if old.rules == "delve":
        _upgrade_delve(game)
        legend = {code: ring if face == "ring" else face for code, face in legend.items()}
    return Envelope(
        format=3, rules=old.rules, legend=legend, game=msgspec.Raw(msgspec.msgpack.encode(game))
    )


def _upgrade_delve(game: Any) -> None:
    """It borrowed Rogue's words, its terms lacked how a level is seen, and its deck was text."""
    lexicon = rules_named(DELVE).lexicon
    game["is_dealt"] = game.get("level_name") in (region.name for region in delve_facts().regions)
    game["deck"] = {
        depth: [
            plan.rooms[0] for plan in read_rooms("\n".join(lines), "", lexicon, apart=True).levels
        ]
        for depth, lines in enumerate(game["deck"], 1)
        if depth > game["depth"]
    }
    for item in filter(None, _items(game)):
        item["kind"] = "boon" if item["kind"] == "ring" else item["kind"]
        item["price"], item["passed_over"] = item.pop("charges", 0), item.pop("identified", False)
    for thing in _things(game):
        kind, _, name, *_ = thing
        if kind == "ring":
            thing[0] = "ware" if name == "ware" else "boon"
    game["stage"]["terms"] += [True, _TONES_OF_REGIONS[min((game["depth"] - 1) // 3, 3)]]


def _items(game: Any) -> Iterator[Any]:
    yield from (game["hero"]["weapon"], *game["hero"]["pack"])
    for pile in game["stage"]["items"].values():
        yield from pile
    for foe in (*game["stage"]["monsters"].values(), *game.get("followers", ())):
        yield foe.get("loot")


def _things(game: Any) -> Iterator[Any]:
    """Those that files wrote: in the rooms ahead, and as gear."""
    stories = [game.get("story")]
    for rooms, _, story, _ in game["levels_ahead"]:
        stories.append(story)
        for _, _, _, things, *_ in rooms:
            yield from things
    for _, _, _, _, gear, _ in filter(None, stories):
        yield from gear or ()
