"""Settling a Delve's hero and rank, before it begins."""

from collections.abc import Callable

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen, replace
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.rulebooks.delve import delve_heroes, hero_named
from sixrooms.rogue.saves.book import book_or_blank
from sixrooms.rogue.saves.scores import titles_won
from sixrooms.rogue.screens.menus.hero_choice import HeroChoice
from sixrooms.rogue.starting.recipes import DELVE_LESSON, Recipe, delve_lesson


def with_hero_and_rank(
    context: Context, recipe: Recipe, start: Callable[[Recipe], Screen]
) -> Screen:
    book, usual_hero = book_or_blank(context.store), recipe.options.hero or hero_named(None)
    ranks = {
        hero: book.usual_rank(hero) if recipe.takes_the_usual_rank else recipe.options.rank
        for hero in delve_heroes()
    }

    def start_as(hero: str, rank: int) -> Screen:
        is_practice = recipe.is_practice or rank > book.highest_open(hero)
        return start(recipe.with_hero(hero).with_rank(rank)._replace(is_practice=is_practice))

    if not recipe.asks_for_a_hero:
        return start_as(usual_hero, ranks[usual_hero])
    bindings = bindings_from(context.settings)
    is_new = book.is_blank and not _has_had_the_lesson(context)
    lesson = (lambda: replace(start(delve_lesson(bindings)))) if is_new else None
    return HeroChoice(bindings, lambda *it: replace(start_as(*it)), usual_hero, ranks, book, lesson)


def _has_had_the_lesson(context: Context) -> bool:
    try:
        return DELVE_LESSON in titles_won(context.store)
    except Refusal:
        return False
