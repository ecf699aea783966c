"""The `shooter` command."""

from sixrooms.cli.arguments import Parser
from sixrooms.cli.running import run_command
from sixrooms.hosts.streams import tell
from sixrooms.shooter.mission import Mission, own_mission, read_mission

_EPILOG = """\
keys:
  arrows or wasd  steer; with Shift, nudge    p  pause
  space           stop                        ?  help
  b               set off a bomb              q  quit
  (the gun fires by itself)"""


def main() -> int:
    return run_command("shooter", _run)


def _run() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.json and not args.list:
        parser.error("--json goes with --list")
    mission = None if args.file is None else read_mission(args.file)
    for warning in mission.warnings if mission else ():
        tell(f"shooter: {warning}")
    if not args.list:
        return _play(mission)
    from sixrooms.shooter import listing

    mission = mission or own_mission()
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


def _play(mission: Mission | None) -> int:
    from sixrooms.app.context import Words
    from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
    from sixrooms.shooter.opening import first_screen
    from sixrooms.shooter.outcome import LATEST_FLIGHT

    insist_on_a_terminal()
    context = new_context()
    unflown = "Left the mission before take-off.\n0 points, $0, 0 kills."
    context.report.add(LATEST_FLIGHT, Words(unflown, is_result=True))
    return launch(first_screen(context, mission), context)
