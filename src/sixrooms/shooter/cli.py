"""The `shooter` command."""

import os

from sixrooms.files import asset_path, read_text
from sixrooms.shooter.mission import Mission, parse_mission
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import run_command, tell
from sixrooms.terminal.text import printable

_OWN_MISSION = "long-way-home.m"

_EPILOG = """\
keys:
  arrows or wasd  set the ship going    p  pause
  space           stop it               ?  help
  (the gun fires by itself)             q  quit"""


def main() -> int:
    return run_command("shooter", _run)


def _run() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.json and not args.list:
        parser.error("--json goes with --list")
    path = asset_path(_OWN_MISSION) if args.file is None else args.file
    mission = parse_mission(read_text(path), path)
    for warning in mission.warnings:
        tell(f"shooter: {warning}")
    if not args.list:
        return _play(mission, printable(os.path.basename(path)))
    from sixrooms.shooter import listing

    print(listing.as_json(mission) if args.json else listing.as_text(mission))
    return 0


def _parser() -> Parser:
    parser = Parser("shooter", "Fly a mission in a vertical scrolling shooter.", _EPILOG)
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a mission file (default: the game's own)"
    )
    parser.add_argument(
        "--list", action="store_true", help="print each enemy's place, and draw each sector"
    )
    parser.add_argument("--json", action="store_true", help="with --list: print JSON")
    return parser


def _play(mission: Mission, name: str) -> int:
    from sixrooms.settings import read_settings
    from sixrooms.shooter.ui.arcade import Arcade
    from sixrooms.shooter.ui.controls import controls_from
    from sixrooms.shooter.ui.loop import play
    from sixrooms.shooter.ui.outcome import outcome
    from sixrooms.terminal.screen import open_screen

    settings = read_settings()
    arcade = Arcade(mission, name, controls_from(settings))
    with open_screen() as screen:
        screen.show_cursor = settings.cursor
        play(arcade, screen)
    arcade.keep_score()
    arcade.record.store()
    print(outcome(arcade))
    if arcade.record.trouble:
        tell(f"shooter: scores are not kept: {arcade.record.trouble}")
    return screen.exit_status
