"""`sixrooms [FILE...]`: starts a game, or continues one."""

from sixrooms.rogue.commands.loading import chief_warnings, load
from sixrooms.rogue.commands.opening import play_new, play_stored
from sixrooms.rogue.commands.request import LATEST, Request, seed_or_random
from sixrooms.rogue.engine.start import new_game


def main(arguments: list[str]) -> int:
    request = _request(arguments)
    if request.resume is not None:
        return play_stored(None if request.resume == LATEST else request.resume, request.as_json)
    files = [load(path, request.m_is_monster, request.rules.hallways) for path in request.paths]
    levels = [level for file in files for level in file.levels]
    game = new_game(seed_or_random(request.seed), levels, request.rules)
    return play_new(game, request.paths, chief_warnings(files), request.as_json)


def _request(arguments: list[str]) -> Request:
    if not any(argument.startswith("-") for argument in arguments):
        return Request(arguments)
    from sixrooms.rogue.commands.play_flags import parse_request  # A tenth of start-up.

    return parse_request(arguments)
