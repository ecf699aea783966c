"""Choosing among what a shrine or a shop holds, without walking from one to the next."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.frame import DIM, PLAIN
from sixrooms.app.screen import Answer, Screen
from sixrooms.app.widgets.menu import Entry
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.actions import Take
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.foresight.lookout import threats
from sixrooms.rogue.foresight.obstacles import what_bars
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.screens.menus.card_menus import ThingMenu
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.cards.things import hindrance, purse_card

_OUT_OF_REACH = "These are out of reach for now."
_KEYS = "123456789"  # Digits, so that no key meant for the map buys anything.


def take(session: Session, fetch: Callable[[Cell], Answer]) -> Screen | None:
    """With nobody watching, what is underfoot is taken unasked."""
    game, here = session.game, session.game.hero.cell
    if not is_delve(game):
        session.say("Here you take things by walking over them.")
        return None
    offers = game.nearest_offers()
    underfoot = game.stage.top_item(here)
    # What the hero has put down in a shop is there to make room.
    is_on_a_find = underfoot and not (
        underfoot.handled and game.offers_in(game.stage.room_at(here))
    )
    is_meant = session.is_watched if here in offers else not is_on_a_find
    if offers and is_meant:
        return _menu(session, offers, fetch)
    session.perform(Take())
    return None


def _menu(session: Session, offers: dict[Cell, Item], fetch: Callable[[Cell], Answer]) -> Screen:
    game, here = session.game, session.game.hero.cell
    cells = sorted(offers, key=here.steps_to)[: len(_KEYS)]
    cells.sort(key=lambda it: (offers[it].slot, it))
    entries = []
    for key, cell in zip(_keys_for([offers[it] for it in cells]), cells, strict=False):
        item = offers[cell]
        name, why = sentence(item_name(game, item)), hindrance(game, item)
        detail = f"{sentence(why)}. " if why else ""
        detail += f"{sentence(item_note(game, item))}."
        entries.append(Entry(key, name, partial(fetch, cell), "", detail, DIM if why else PLAIN))
    is_in_reach = not threats(game) and route(game, cells.__contains__, rash=True)
    is_shop = all(item.price for item in offers.values())
    others = "other boons" if any(item.price for item in offers.values()) else "others"
    question = "Buy what?" if is_shop else f"Take which one? The {others} will vanish."
    is_here = here in cells or is_in_reach
    title = question if is_here else what_bars(game, cells.__contains__) or _OUT_OF_REACH
    if game.stage.is_sealed_off(cells[0]):
        title = "These are in a sealed room. Win its fight to choose one."
    menu = ThingMenu(session, title, entries, [offers[cell] for cell in cells])
    if is_shop and len(cells) % 2:
        menu.cards = [*menu.cards, purse_card(game)]
    menu.cursor = cells.index(here) if here in cells else 0
    return menu


def _keys_for(items: list[Item]) -> list[str]:
    """Wares keep their numbers, so that a second press of a key never buys another thing."""
    slots = [item.slot for item in items]
    are_numbered = len({*slots}) == len(slots) and max(slots) < len(_KEYS)
    return [_KEYS[slot] for slot in slots] if are_numbered else [*_KEYS]
