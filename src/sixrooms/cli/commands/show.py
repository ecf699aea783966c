"""`sixrooms show`."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator

from sixrooms.cli.launching import launch, new_context
from sixrooms.files import WATCH_SECONDS, Decoded, means_stdin, read_text
from sixrooms.hosts.streams import stdin_is_terminal, stdout_is_terminal, tell
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.delve.catalogue import LAST_LEVEL
from sixrooms.rogue.editor.screens.watching import WatchedMap, Watching
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.level.room import ROOM_PLACES, Pool
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks.by_name import CLASSIC, is_delve, rules_named
from sixrooms.rogue.rulebooks.delve import delve_rules, hero_named
from sixrooms.rogue.rulebooks.games import as_written, game_of, seed_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.starting.loading import chief_warnings, insist_on_level
from sixrooms.rogue.starting.own_rooms import load_own_rooms, pool_of, room_name
from sixrooms.rogue.starting.recipes import seed_or_random
from sixrooms.rogue.views.map_lines import Picture, whole_picture
from sixrooms.rogue.views.ruler import with_rulers

_DEEPEST_DUNGEON_LEVEL = 999


def run(given: Namespace) -> int:
    def start(text: Decoded) -> tuple[Game, RoomFile]:
        file = read_file(text, given.file, given.m_is_monster, given.hallways, given.delve)
        insist_on_level(given.level, len(file.levels), file.name)
        plan = as_written(file.levels[given.level - 1]._replace(story=file.levels[0].story))
        chosen = Options(hallways=given.hallways, hero=hero_named(None) if given.delve else "")
        return game_of([plan], seed_of([plan], given.seed) or 0, chosen, given.level), file

    def preview(text: Decoded) -> tuple[Picture, RoomFile]:
        game, file = start(text)
        return whole_picture(game), file

    if given.json and (given.file or not (given.delve or given.rooms)):
        given.error("--json goes with --delve, and with no file")
    if given.rooms and given.file:
        given.error("--rooms shows a level of the Delve, and goes with no file")
    if given.ruler and (given.file is None or given.watch):
        given.error("--ruler needs a file, and does not go with --watch")
    if given.file is None:
        if given.watch:
            given.error("--watch needs a file")
        if given.delve or given.rooms:
            return _show_delve(given)
        if given.level > _DEEPEST_DUNGEON_LEVEL:
            given.error(f"the dungeon is shown down to level {_DEEPEST_DUNGEON_LEVEL}")
        print(*_dungeon_map(seed_or_random(given.seed), given.level).text(), sep="\n")
    elif given.watch:
        if means_stdin(given.file):
            given.error("--watch needs a file, not standard input")
        return _watch(WatchedMap(given.file, preview))
    else:
        game, file = start(read_text(given.file, dash_is_stdin=True))
        print(*_file_map(game, given.ruler), sep="\n", flush=True)
        tell(*chief_warnings([file]))
    return 0


def _show_delve(given: Namespace) -> int:
    own_rooms = load_own_rooms(given.rooms, given.m_is_monster) if given.rooms else None
    rules = delve_rules(pool_of(own_rooms))
    if given.level > LAST_LEVEL:
        given.error(f"the Delve has {LAST_LEVEL} levels")
    game = new_game(rules, seed_or_random(given.seed), [], Options(), given.level)
    lines = [json.dumps(_rooms_of(game))] if given.json else whole_picture(game).text()
    print(*lines, sep="\n", flush=True)
    if own_rooms:
        tell(*chief_warnings([own_rooms]), *_where_they_landed(game, pool_of(own_rooms)))
    return 0


def _rooms_of(game: Game) -> dict[str, object]:
    stage = game.stage
    return {
        "rooms": [
            {"name": it.name, "monsters": [each.kind for each in stage.monsters_in(it.walls)]}
            for it in stage.chambers
        ]
    }


def _where_they_landed(game: Game, own: Pool) -> Iterator[str]:
    dealt = game.rules.start(game.rules, game.seed, game.options)
    assert is_delve(dealt)
    depths = {room.line: depth for depth, rooms in dealt.deck.items() for room in rooms}
    here = {it.line: place for it, place in zip(game.stage.chambers, ROOM_PLACES, strict=True)}
    for room in own.rooms:
        level = f"is on level {depths[room.line]}" if room.line in depths else "is not dealt"
        place = f", at the {here[room.line]}" if room.line in here else ""
        yield f"{room_name(room)}: {level}{place}, with seed {game.seed}"


def _watch(watched: WatchedMap) -> int:
    if stdin_is_terminal() and stdout_is_terminal():
        context = new_context()
        return launch(Watching(watched, bindings_from(context.settings)), context)
    while True:
        if watched.refresh():
            lines = (watched.heading, *watched.picture.text(), *watched.problems)
            print(*lines, "", sep="\n", flush=True)
        time.sleep(WATCH_SECONDS)


def _file_map(game: Game, ruler: bool) -> list[str]:
    lines = whole_picture(game).text()
    return with_rulers(lines, [each.walls for each in game.stage.chambers]) if ruler else lines


def _dungeon_map(seed: int, depth: int) -> Picture:
    game = new_game(rules_named(CLASSIC), seed, [], Options())
    while game.depth < depth:  # Level by level, since each depends on the food above it.
        game.rules.enter_level(game, game.depth + 1)
    return whole_picture(game)
