"""`sixrooms [FILE...]`: starts a game, or continues one."""

from argparse import Namespace

from sixrooms.cli.launching import launch, new_context
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks.delve import delve_facts, hero_named
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.loading import chief_warnings, insist_on_level, load
from sixrooms.rogue.starting.recipes import Recipe, of_files


def run(given: Namespace) -> int:
    chosen = Options(given.combat, given.hallways, given.auto_stairs)
    is_delve = bool(given.delve or given.hero or given.rooms or given.rank is not None)
    if given.level and not (given.files or is_delve):
        given.error("--level needs a file, or --delve")
    rules = *chosen, given.m_is_monster, given.hero, given.rooms, given.rogue
    says_what_to_play = given.files or {given.seed, given.rank, given.level} != {None} or any(rules)
    if given.daily and (says_what_to_play or given.resume is not None):
        given.error("--daily takes no file, seed, hero, rank or rules: the date decides")
    if given.resume is not None and (says_what_to_play or given.delve):
        given.error("--continue takes no file, seed or rules: the game keeps its own")
    if given.rogue and is_delve:
        given.error("--rogue and the Delve are different games")
    context = new_context(given.json)
    if given.daily:
        from sixrooms.rogue.starting.daily import todays_game  # These need the database at once.

        return launch(todays_game(context), context)
    if given.resume is not None:
        from sixrooms.rogue.starting.resuming import resume

        return launch(resume(context, given.resume or None), context)
    return launch(begin(context, _recipe(given, chosen, is_delve)), context)


def _recipe(given: Namespace, chosen: Options, is_delve: bool) -> Recipe:
    files = [load(path, given.m_is_monster, given.hallways, delve=is_delve) for path in given.files]
    recipe = of_files(files, chosen)._replace(seed=given.seed, practice_level=given.level or 0)
    if files:
        insist_on_level(recipe.practice_level, len(recipe.levels), ", ".join(given.files))
    if not is_delve:
        return recipe
    from sixrooms.rogue.starting.own_rooms import load_own_rooms, pool_of  # And so the Delve.

    if not files:
        facts = delve_facts()
        levels = len(facts.regions) * facts.levels_in_region
        insist_on_level(recipe.practice_level, levels, "the Delve")
    own_rooms = load_own_rooms(given.rooms, given.m_is_monster) if given.rooms else None
    warnings = chief_warnings([*files, own_rooms] if own_rooms else files)
    recipe = recipe._replace(own_rooms=pool_of(own_rooms), warnings=warnings, asks_for_a_hero=True)
    recipe = recipe._replace(takes_the_usual_rank=not files)
    if given.rank is not None:
        recipe = recipe.with_rank(given.rank)
    return recipe.with_hero(hero_named(given.hero)) if given.hero else recipe
