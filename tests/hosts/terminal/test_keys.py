"""From the bytes that a terminal sends to keys."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app import keys
from sixrooms.hosts.terminal.decoder import Decoder
from sixrooms.hosts.terminal.windows import key_named
from tests.support.programs import Terminal, command

TERMS = ["vt100", "linux", "screen", "xterm-256color"]
STRANGERS = [
    "\x1b[1;9D",
    "\x1b[99~",
    "\x1b[27;5;113~",
    "\x1b[113;5u",
    "\x1bOP",
    "\x1bO5A",
    "\x1b[[A",
    "\x1b[23$",
    "\x1b[11^",
    "\x1b[<64;12;4M",
    "\x1b[M`dq",
    "\x1b[?2026;1$y",
    "\x1b]11;rgb:dddd/aaaa/dddd\x07",
    "\x1bP>|tmux 3.4d\x1b\\",
    "\x1b\x1b[A",
]


def keys_from(probe, sent, **env):
    with Terminal(probe, cols=300, env=env) as terminal:
        terminal.wait_for("keys:").press(sent).press("!").wait_for("!")
        return terminal.screen.display[1].split()[1:-1]


def decoded(*timed, own_keys=None):
    decoder = Decoder(0.025, own_keys or {})
    return [key for now, data in timed for key in decoder.feed(data, now)]


def slowly(*pieces, gap=0.1, own_keys=None):
    """Silence falls after each piece, and at the end."""
    timed = [
        moment
        for index, piece in enumerate(pieces)
        for moment in ((1 + index * gap, piece.encode()), (1 + (index + 0.9) * gap, b""))
    ]
    return decoded(*timed, (99, b""), own_keys=own_keys)


@pytest.mark.parametrize("term", TERMS)
def test_arrows_work_in_both_of_a_terminals_modes(probe, term):
    sent = "".join(f"\x1b{mode}{letter}" for mode in "[O" for letter in "ABCD")
    assert keys_from(probe, sent, TERM=term) == ["up", "down", "right", "left"] * 2


@pytest.mark.parametrize("term", TERMS)
def test_the_number_pad_gives_digits_and_enter_in_either_mode(probe, term):
    sent = "\x1bOx\x1bOt\x1bOv\x1bOr\x1bOu\x1b[E\x1bOM"
    assert keys_from(probe, sent, TERM=term) == [*"846255", "enter"]


def test_shift_with_an_arrow_is_known_as_xterm_and_rxvt_send_it(probe):
    assert keys_from(probe, "\x1b[1;2A\x1b[a\x1b[1;2D\x1b[d") == [
        *["shift-up"] * 2,
        *["shift-left"] * 2,
    ]


def test_windows_names_for_the_pads_keys_are_those_keys():
    names = [f"KEY_{row}{col}" for row in "ABC" for col in "123"]
    assert [key_named(name) for name in names] == [
        *("home", "up", "page-up", "left", "5", "right", "end", "down", "page-down")
    ]


@pytest.mark.parametrize("term", TERMS)
def test_a_strange_sequence_is_one_unknown_key(probe, term):
    expected = " x ".join(["unknown"] * len(STRANGERS)).split()
    assert keys_from(probe, "x".join(STRANGERS), TERM=term) == expected


@given(
    st.lists(st.sampled_from([*STRANGERS, "\x1b[A", "é", "\x1b[200~d\x1b[Aq\x1b[201~"])), st.data()
)
def test_it_does_not_matter_how_the_bytes_are_cut_up(parts, data):
    sent = "".join(parts).encode()
    cuts = sorted({0, len(sent), *data.draw(st.lists(st.integers(0, len(sent))))})
    pieces = [(1, sent[start:end]) for start, end in pairwise(cuts)]
    assert decoded(*pieces) == decoded((1, sent))
    assert len(decoded((1, sent))) == len(parts)


def test_the_late_rest_of_a_sequence_is_not_its_letters():
    assert decoded((1, b"\x1b"), (1.1, b""), (1.2, b"[1;9D")) == ["esc", "unknown"]
    assert decoded((1, b"\x1b[1;"), (1.1, b""), (1.3, b"2D")) == ["shift-left"]


def test_typing_cannot_keep_a_sequence_open():
    typed = [(1, b"\x1b]11;"), (1.4, b"d"), (1.6, b""), (1.7, b"d")]
    assert decoded(*typed) == ["unknown", "d"]


@pytest.mark.parametrize("typed", ["", "d", "add", "66", "6d", ".f", ">", "?", "W", "\r"])
@pytest.mark.parametrize("opener", "[O]P_^XN")
def test_alt_with_what_opens_a_sequence_loses_no_key_behind_it(opener, typed):
    assert slowly(f"\x1b{opener}", *typed) == [f"alt-{opener}", *map(keys.from_character, typed)]


@pytest.mark.parametrize("opener", "[O]P_^X")
def test_a_letter_or_an_arrow_behind_such_an_alt_is_not_kept_waiting(opener):
    alt = (1, f"\x1b{opener}".encode())
    assert decoded(alt, (1.1, b"d")) == [f"alt-{opener}", "d"]
    assert decoded(alt, (1.1, b"\x1b[C")) == [f"alt-{opener}", "right"]


@pytest.mark.parametrize("opener", "[O]P_")
def test_esc_and_then_such_a_key_are_both_themselves(opener):
    assert slowly("\x1b", opener, "f") == ["esc", opener, "f"]


@pytest.mark.parametrize("sent", [*STRANGERS, "\x1b[D", "\x1bOA", "\x1b[6~", "\x1b_Gi=1;OK\x1b\\"])
def test_a_sequence_with_a_pause_anywhere_is_still_one_key(sent):
    for cut in range(sent.startswith("\x1b\x1b") * 2 + 1, len(sent)):
        found = [key for key in slowly(sent[:cut], sent[cut:]) if key != "esc"]
        assert found == slowly(sent), cut


def test_what_could_as_well_be_typed_as_sent_plays_as_neither():
    assert slowly("\x1bO", "t") == ["unknown"]
    assert slowly("\x1b[", "d", own_keys={"\x1b[d": "shift-left"}) == ["unknown"]
    assert slowly("\x1b", "[", "d") == ["esc", "unknown"]


def test_a_release_that_nobody_asked_for_is_no_key():
    assert slowly("\x1b[1;1:3P", "\x1b[15;2:3~", "\x1b[100;1:3u", "d") == ["d"]


def test_alt_with_a_letter_is_not_that_letter(probe):
    assert keys_from(probe, "\x1bd\x1bц\x1b\x1bf") == ["alt-d", "alt-ц", "esc", "alt-f"]


def test_the_key_after_esc_is_not_lost(probe):
    with Terminal(probe) as terminal:
        terminal.wait_for("keys:").press("\x1b").wait_for("esc").press("d").wait_for("keys: esc d")


def test_a_paste_is_one_key_however_long(probe):
    paste = "\x1b[200~" + "ddd q\r\x1b[A é\n" * 300 + "\x1b[201~"
    assert keys_from(probe, f"a{paste}b") == ["a", "paste", "b"]


def test_a_paste_that_never_ends_leaves_nobody_deaf(probe):
    with Terminal(probe) as terminal:
        terminal.wait_for("keys:").press("\x1b[200~dq").wait_for("keys: paste")
        terminal.press("a").wait_for("keys: paste a")


def test_a_paste_plays_nothing_and_says_so(game):
    with game.start() as terminal:
        terminal.wait_for(game.ready).press("\x1b[200~ddp q\x1b[201~").wait_for("Pasted text")
        assert game.play(terminal).press("q").exit_status() == 0


def test_ctrl_s_freezes_nothing(game):
    with game.start() as terminal:
        terminal.wait_for(game.ready).press("\x13")
        assert game.play(terminal).press("q").exit_status() == 0


def test_control_keys_have_names_or_are_unknown(probe):
    named = ["enter", "space", "tab", "backspace", "unknown", "unknown"]
    assert keys_from(probe, "\r \t\x7f\x00\x01") == named


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_no_bytes_swallow_the_key_behind_them(probe, locale):
    seen = keys_from(probe, "цaéb".encode() + b"\xffc\xe9d", LC_ALL=locale)
    assert [key for key in seen if key in "abcd"] == ["a", "b", "c", "d"]


@pytest.mark.parametrize(("chosen", "delay"), [(None, 25), ("60", 60)])
def test_esc_waits_25_ms_unless_the_user_chose_otherwise(probe, chosen, delay):
    with Terminal(probe, env={"ESCDELAY": chosen}) as terminal:
        terminal.wait_for("keys:").press("\x1b").wait_for("keys: esc")
        assert f"Esc delay {delay}." in terminal.text


def test_a_cyrillic_key_points_to_the_help(game):
    with game.start() as terminal:
        terminal.wait_for(game.ready).press("ц").wait_until(
            lambda: "press ?" in terminal.text.lower()
        )
        assert game.play(terminal).press("q").exit_status() == 0


def test_unknown_keys_cost_no_turn_and_arrows_cost_one(rogue):
    with Terminal(command("sixrooms", *rogue.args, "--json")) as terminal:
        terminal.wait_for("Hp").press("цé\x00%\x1b[99~\x1b[[D\x1bd\x1bOP\x1bOCq")
        assert terminal.exit_status() == 0
        result = json.loads(re.search("{.*}", terminal.printed)[0])
        assert (result["turns"], result["gold"]) == (1, 7)
