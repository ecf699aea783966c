"""The kitty keyboard protocol, with the test playing the terminal's part."""

import re
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.hosts.terminal.decoder import Decoder
from sixrooms.hosts.terminal.kitty import Reports
from tests.support.programs import LEAVE_SCREEN, Terminal

ASK, PUSH, POP = b"\x1b[?u", b"\x1b[>7u", b"\x1b[<u"


def decoded(reports, before=""):
    """A word of one character is typed as it is, and `_` is Space."""
    decoder = Decoder(0.025, {})
    decoder.read = Reports(decoder.read).key
    words = (word if len(word) == 1 else f"\x1b[{word}" for word in reports.split(" "))
    return decoder.feed(f"{before}\x1b[?7u{''.join(words).replace('_', ' ')}".encode(), 0)


def agree(terminal, times=1):
    terminal.wait_until(lambda: terminal.output.rfind(ASK) > terminal.output.rfind(PUSH))
    terminal.press("\x1b[?0u").wait_until(lambda: terminal.output.count(PUSH) == times)
    return terminal.press("\x1b[?7u")


def switches(terminal):
    return re.findall(b"|".join(map(re.escape, (PUSH, POP, LEAVE_SCREEN))), terminal.output)


@pytest.mark.parametrize(
    ("reports", "keys"),
    [
        ("a a 97;1:3u _ 32;1:3u", "a a released-a space released-space"),
        ("97u 97;1:2u 97;1:3u", "a a released-a"),
        ("1D 1;1:2D 1;1:3D", "left left released-left"),
        ("4 57403;129:3u", "4 released-4"),
        ("1;129A 1;130A 5~", "up shift-up page-up"),
        ("? 47:63;2:3u", "? released-?"),
        ("a A 97:65;2:3u A 97;1:3u", "a a released-a A released-A"),
        ("97;65u 97:65;2u 97;2u", "a A A"),
        ("1P 1;1:2P 1;1:3P 1;1:3Q 1;1:3R 1;2:3S 13;1:3~ 57376;1:3u", "unknown"),
        ("122;5u z", "ctrl-z z"),
        ("13u 27u 32;;32u 9;2u 57414u 57403;129u 57417u", "enter esc space shift-tab enter 4 left"),
        ("99;5u 122;69u 92;5u 1089::99;5u", "ctrl-c ctrl-z ctrl-\\ ctrl-c"),
        ("108;5u 113;5u 113;3u 113;9u", "redraw unknown alt-q unknown"),
        ("13;1:3u ?7u 9999999u 55296u 1P", "unknown unknown unknown"),
    ],
)
def test_reports_are_read_as_keys(reports, keys):
    assert decoded(reports) == keys.split()


@pytest.mark.parametrize(
    ("name", "count"),
    [("kitty(0.26.5)", 2), ("kitty(0.33.0)", 4), ("foot(1.13.1)", 2), ("other 0.1", 4)],
)
def test_an_old_terminals_release_of_enter_is_no_second_enter(name, count):
    assert decoded("\r \r \r \r", before=f"\x1bP>|{name}\x1b\\") == ["enter"] * count


@given(st.text("0123456789;:?", max_size=16), st.sampled_from("u~ADZ"))
def test_any_report_is_one_key_at_most(numbers, end):
    assert len(decoded(numbers + end)) <= 1


def test_a_terminal_that_does_not_answer_is_only_asked(shooter):
    with shooter.start() as terminal:
        assert shooter.play(terminal).press("q").exit_status() == 0
        assert switches(terminal) == [LEAVE_SCREEN]
        assert ASK in terminal.output


@pytest.mark.parametrize("game", ["rogue", "platformer"], indirect=True)
def test_the_other_games_do_not_ask(game):
    with game.start() as terminal:
        assert ASK not in game.play(terminal).output


@pytest.mark.parametrize(
    ("ending", "status"),
    [("\x1b[113u", 0), ("\x1b[99;5u", 130), ("\x1b[92;5u", 131), (signal.SIGTERM, 143)],
)
def test_every_way_out_turns_it_off_before_the_screen_is_left(shooter, ending, status):
    with shooter.start() as terminal:
        agree(terminal).press("\x1b[47:63;2;63u").wait_for("Hold the arrows")
        terminal.press(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.exit_status() == status
        assert switches(terminal) == [PUSH, POP, LEAVE_SCREEN]


def test_even_kill_9_turns_it_off(shooter):
    with shooter.start(controlling=False) as terminal:
        agree(terminal).process.kill()
        terminal.wait_until(lambda: switches(terminal) == [PUSH, POP])


def test_the_ship_moves_while_a_key_is_held(shooter):
    with shooter.start(env={"LC_ALL": "C"}) as terminal:

        def place():
            rows = enumerate(terminal.screen.display)
            return next(((y, row.index("|=/#")) for y, row in rows if "|=/#" in row), (99, 99))

        agree(terminal).press("\x1b[52u").wait_for("Hold the arrows")
        terminal.press("a\x1b[A").wait_until(lambda: place()[0] < 4 and place()[1] == 0)
        terminal.press("\x1b[1;1:3A\x1b[Bd\x1b[100;1:3u")
        terminal.wait_until(lambda: 19 < place()[0] < 99 and place()[1] == 0)


def test_ctrl_z_suspends_and_the_shell_gets_no_stray_release(probe):
    with Terminal(["sh", "-i"], env={"PS1": "ready>", "ENV": None}) as terminal:
        terminal.wait_for("ready>").press(" ".join(probe) + " --releases --patient\n")
        agree(terminal).press("\x1b[122;5u").wait_until(lambda: POP in terminal.output)
        terminal.press("\x1b[122;5:3u\x1b[?0u").wait_for("Stopped")
        asked = terminal.output.count(ASK)
        terminal.press("fg\n").wait_until(lambda: terminal.output.count(ASK) > asked)
        agree(terminal, times=2).press("\x1b[120u\x1b[120;1:3u").wait_for("keys: x released-x")
