"""Inks, papers and glyphs, on terminals that have them and on those that do not."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pyte.graphics import FG_BG_256
from wcwidth import wcwidth

from sixrooms.app.frame import Colour, Style
from sixrooms.app.glyphs import STAND_INS
from sixrooms.hosts.terminal.palette import Abilities, Palette
from tests.support.programs import Terminal

RICH = {"TERM": "screen-256color"}


def swatches(count=0, **env):
    program = Path(__file__).with_name("swatches.py")
    return Terminal([sys.executable, str(program), str(count)], env=env)


def look(terminal, row, col):
    cell = terminal.screen.buffer[row][col]
    return cell.fg, cell.bg, cell.reverse


@pytest.fixture
def described(tmp_path):
    """The variables for a terminal like `screen`, but for these capabilities."""

    def describe(capabilities):
        source = tmp_path / "source"
        source.write_text(f"other|another terminal,\n\t{capabilities}, use=screen-256color,\n")
        subprocess.run(["tic", "-x", "-o", tmp_path, source], check=True)
        # Some builds of ncurses file an entry under its first letter, others under that in hex.
        (entry,) = tmp_path.glob("*/other")
        either = tmp_path / "either"
        for folder in ("o", "6f"):
            (either / folder).mkdir(parents=True)
            shutil.copy(entry, either / folder)
        return {"TERM": "other", "TERMINFO": str(either)}

    return describe


def test_with_256_colours_ink_and_paper_replace_the_plain_look():
    with swatches(**RICH) as terminal:
        assert look(terminal.wait_for("page 0"), 0, 0) == ("ffffff", "00005f", False)
        assert look(terminal, 0, 1) == ("ff8700", "default", False)
        assert terminal.screen.buffer[0][1].bold


@pytest.mark.parametrize("colours", [8, 16, 88])
def test_with_fewer_the_plain_look_is_drawn(described, colours):
    with swatches(**described(f"colors#{colours}")) as terminal:
        assert look(terminal.wait_for("page 0"), 0, 0) == ("red", "default", True)


def test_no_color_leaves_only_the_attributes():
    with swatches(**RICH, NO_COLOR="1") as terminal:
        assert look(terminal.wait_for("page 0"), 0, 0) == ("default", "default", True)


def test_a_direct_terminal_is_sent_red_green_and_blue(described):
    rgb = "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d"
    setaf, setab = (f"\\E[%?%p1%{{8}}%<%t{n}%p1%d%e{n}8;{rgb}%;m" for n in (3, 4))
    with swatches(**described(f"RGB, colors#0x1000000, setaf={setaf}, setab={setab}")) as terminal:
        assert look(terminal.wait_for("page 0"), 0, 0) == ("ffffff", "01005f", False)


@pytest.mark.parametrize(("pairs", "count"), [(65536, 200), (64, 50)])
def test_pairs_are_used_again_and_nothing_on_the_screen_changes_colour(described, pairs, count):
    with swatches(count, **described(f"pairs#{pairs}")) as terminal:
        for page in range(5):
            terminal.wait_for(f"page {page}")
            assert look(terminal, 0, 0) == ("ffffff", "00005f", False)
            assert [look(terminal, 3 + n // 80, n % 80)[:2] for n in range(count)] == [
                (FG_BG_256[16 + n], FG_BG_256[232 + page]) for n in range(count)
            ]
            terminal.press(" ")


def test_in_a_frame_with_too_many_colours_the_last_are_plain():
    with swatches(400, **RICH) as terminal:
        terminal.wait_for("page 0").press(" ").wait_for("page 1")
        assert terminal.text.count("x") == 400
        assert look(terminal, 3, 0) == (FG_BG_256[16], FG_BG_256[233], False)
        assert look(terminal, 7, 79) == ("default", "default", False)


@pytest.mark.parametrize(
    ("locale", "shown"), [("C.UTF-8", "█░▀▄▲►♥3≈†×·╭─╮"), ("C", '#-"_^> 3~!x.+-+')]
)
def test_glyphs_have_stand_ins_and_need_no_measuring(locale, shown):
    with swatches(LC_ALL=locale) as terminal:
        assert terminal.wait_for("wcwidth False").text.splitlines()[1] == shown
        assert "?" not in terminal.text


def test_each_glyph_and_its_stand_in_take_one_column():
    assert {wcwidth(glyph) for glyph in STAND_INS} == {1}
    assert all(len(stand_in) == 1 and stand_in.isascii() for stand_in in STAND_INS.values())


def test_on_windows_bold_goes_only_with_the_basic_colours():
    """PDCurses would turn a bold 231 into 239, which is white into grey."""
    defined = []
    console = Abilities(768, 256, False, {Colour.RED: 4}, bold_brightens=True)
    palette = Palette(console, True, lambda *pair: defined.append(pair))
    styles = Style(bold=True, ink=231, paper=17), Style(Colour.RED, bold=True)
    assert [palette.look(style)[1].bold for style in styles] == [False, True]
    assert defined == [(1, 231, 17), (2, 4, -1)]
