import pytest

from sixrooms.app import keys
from sixrooms.hosts.terminal.decoder import Decoder

START, END = b"\x1b[200~", b"\x1b[201~"


def decoded(data, size):
    decoder = Decoder(0.025, {})
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    return [key for chunk in chunks for key in decoder.feed(chunk, 0)] + decoder.feed(b"", 9)


@pytest.mark.parametrize("size", [1, 5, 100])
def test_each_paste_has_its_own_text_however_it_arrives(size):
    first, between, second = decoded(
        START + "café\rau lait".encode() + END + b"x" + START + END, size
    )
    assert (first, between, second) == (keys.PASTE, "x", keys.PASTE)
    assert (first.text, second.text) == ("café\rau lait", "")


def test_a_huge_paste_that_never_ends_is_cut_short():
    (paste,) = decoded(START + b"x" * 300_000, 4096)
    assert paste.text == "x" * 100_000
