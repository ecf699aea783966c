"""The `shooter` command."""

import os

from sixrooms.app.text import printable
from sixrooms.cli.arguments import Parser
from sixrooms.cli.running import run_command
from sixrooms.files import asset_path, read_text
from sixrooms.hosts.streams import tell
from sixrooms.shooter.mission import Mission, parse_mission

_OWN_MISSION = "long-way-home.m"

_EPILOG = """\
keys:
  arrows or wasd  steer; with Shift, nudge    p  pause
  space           stop                        ?  help
  b               bomb, in the campaign       q  quit
  (the gun fires by itself)"""


def main() -> int:
    return run_command("shooter", _run)


def _run() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.json and not args.list:
        parser.error("--json goes with --list")
    path = asset_path(_OWN_MISSION) if args.file is None else args.file
    source = read_text(path)
    mission = parse_mission(source.text, path)
    for warning in (*source.warnings(path), *mission.warnings):
        tell(f"shooter: {warning}")
    if not args.list:
        return _play(mission, printable(os.path.basename(path)), campaigns=args.file is None)
    from sixrooms.shooter import listing

    print(listing.as_json(mission) if args.json else listing.as_text(mission))
    return 0


def _parser() -> Parser:
    parser = Parser(
        "shooter",
        "Fly a campaign, or a mission of yours, in a vertical scrolling shooter.",
        _EPILOG,
    )
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a mission file (default: a menu of our own)"
    )
    parser.add_argument(
        "--list", action="store_true", help="print each enemy's place, and draw each sector"
    )
    parser.add_argument("--json", action="store_true", help="with --list: print JSON")
    return parser


def _play(mission: Mission, name: str, campaigns: bool) -> int:
    from sixrooms.app.settings import read_settings
    from sixrooms.hosts.terminal.terminal import open_terminal
    from sixrooms.shooter.ui.arcade import Arcade
    from sixrooms.shooter.ui.controls import controls_from
    from sixrooms.shooter.ui.loop import play
    from sixrooms.shooter.ui.outcome import outcome, troubles
    from sixrooms.store.store import Store

    settings = read_settings()
    arcade = Arcade(mission, name, controls_from(settings), Store(), campaigns)
    with open_terminal() as screen:
        screen.ask_for_releases(True)
        screen.show_cursor = settings.cursor
        play(arcade, screen)
    arcade.close()
    print(outcome(arcade))
    for trouble in troubles(arcade):
        tell(f"shooter: {trouble}")
    return screen.exit_status
