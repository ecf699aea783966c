"""Plain, colourful and unusable terminals."""

import re

import pytest

from sixrooms.hosts.terminal.windows import one_cell_each
from tests.support.programs import Terminal

COLOUR = re.compile(rb"\x1b\[(\d+;)*[349][0-8](;\d+)*m")


@pytest.mark.parametrize(
    ("game", "term"),
    [
        *(("rogue", term) for term in ("vt100", "linux", "screen", "tmux-256color", "xterm-color")),
        *(("platformer", term) for term in ("vt100", "tmux-256color")),
        *(("shooter", term) for term in ("vt100", "tmux-256color")),
    ],
    indirect=["game"],
)
def test_a_game_plays_in_ascii_on(game, term):
    with game.start(env={"TERM": term, "LC_ALL": "C"}) as terminal:
        assert game.play(terminal).press("q").exit_status() == 0
        assert terminal.output.isascii()


@pytest.mark.parametrize("no_color", [None, "1"])
def test_there_is_colour_unless_no_color_is_set(game, no_color):
    with game.start(env={"NO_COLOR": no_color}) as terminal:
        assert game.play(terminal).press("q").exit_status() == 0
        assert bool(COLOUR.search(terminal.output)) == (no_color is None)


def test_the_windows_console_gets_all_text_that_keeps_its_columns():
    assert one_cell_each("cle\u0301 ц █ よ 🙂|") == "clé ц █ ?? ??|"


def test_without_colour_things_differ_by_their_characters(rogue):
    with rogue.start(env={"NO_COLOR": "1"}) as terminal:
        rows = terminal.wait_for("Hp").text.splitlines()
        inside = "".join(row[1:8] for row in rows if row.startswith("|"))
        assert len(set(inside) - {"."}) == 4


@pytest.mark.parametrize("term", ["linux", "xterm-256color"])
def test_the_background_and_the_palette_stay_the_terminals_own(probe, term):
    with Terminal(probe, env={"TERM": term}) as terminal:
        cells = terminal.wait_for("#######").screen.buffer
        assert {cell.bg for row in cells.values() for cell in row.values()} == {"default"}
        plain, *coloured = (cells[2][col].fg for col in range(7))
        assert plain == "default"
        assert not {"default", "black", "white", "blue"} & set(coloured)
        assert not re.search(rb"\x1b\](4;|P)", terminal.output)


@pytest.mark.parametrize(
    ("game", "term", "named"),
    [
        ("rogue", "no-such", "TERM=no-such"),
        ("platformer", "dumb", "TERM=dumb"),
        ("shooter", None, "TERM is not set"),
    ],
    indirect=["game"],
)
def test_an_unusable_term_is_named_with_a_value_to_try(game, term, named):
    with game.start(env={"TERM": term}) as terminal:
        assert terminal.exit_status() == 2
        assert re.fullmatch(f"{game.name}: {named}.*try TERM=xterm-256color\n", terminal.printed)
