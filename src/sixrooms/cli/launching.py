"""Opening a first screen on a host, and printing its report afterwards."""

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.app.settings import Settings
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import stdin_is_terminal, tell
from sixrooms.store.store import Store

_NO_CURSES = (
    "this Python has no curses, which playing on the screen needs. On Windows, use an x64 Python "
    "and 'pip install windows-curses'"
)


def new_context(wants_json: bool = False) -> Context:
    """A pipe has the default keys, so that a script plays the same for everybody."""
    is_watched = stdin_is_terminal()
    return Context(Store(), None if is_watched else Settings(), is_watched, wants_json)


def insist_on_a_terminal(otherwise: str = "playing on the screen needs a terminal") -> None:
    if not stdin_is_terminal():
        raise Refusal(otherwise)


def launch(first: Screen, context: Context) -> int:
    """Gives the exit status."""
    app = App(first)
    try:
        status = _host(app, context)
    except Refusal:
        app.close(after_a_bug=True)
        raise
    except BaseException:
        app.close(after_a_bug=True)
        _print_report(context)
        raise
    app.close()
    _print_report(context)
    return status


def _host(app: App, context: Context) -> int:
    """Neither is imported until it is needed: a pipe may run where there is no curses."""
    if context.is_watched:
        try:
            from sixrooms.hosts.terminal.loop import run_on_terminal
        except ModuleNotFoundError as error:
            if error.name not in ("curses", "_curses"):
                raise
            raise Refusal(_NO_CURSES) from None
        return run_on_terminal(app, context)
    from sixrooms.hosts.pipe import run_on_pipe

    return run_on_pipe(app)


def _print_report(context: Context) -> None:
    for text, is_result, _ in context.report:
        if is_result:
            print(text, flush=True)
        else:
            tell(text)
