"""No word, and no part of a word, is dropped or changed without a warning."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixrooms import Game, LevelFile
from sixrooms.rogue.roomfile.tokens import THING_WORDS
from sixrooms.rogue.roomfile.words import room_line
from sixrooms.rogue.roomfile.writer import repaired_lines
from sixrooms.rogue.rulebooks.reading import read_file
from tests.support.programs import run, run_apart

_HEADS = [*"gpwmMefsh", *THING_WORDS, "water"]
_PARTS = st.sampled_from(
    [
        ":{}",
        ":{}\x07x",
        ':"{}"',
        ":“{}”",
        ':“{}"',
        ':"{}',
        ':"x "{}" x"',
        ':"x "{} x"',
        ':"x"{}',
        ':"{}\u200bx"',
    ]
)
_WORDS = st.lists(
    st.tuples(st.sampled_from([*_HEADS, "de", "name"]), st.lists(_PARTS, max_size=3)),
    min_size=1,
    max_size=5,
)
SIGN = '3X9 h1,1 sign1,2:"Déjà vu" # très bien\r\n'


@settings(max_examples=400)
@given(_WORDS)
def test_every_part_of_a_word_is_played_or_warned_of(words):
    line, marks = "9X9", {}  # Each part is a mark that stands nowhere else, by its column.
    for row, (head, parts) in enumerate(words, 1):
        line += " " + head + {"de": f"{row}", "name": ""}.get(head, f"{row},1")
        for part in parts:
            mark = f"q{len(marks)}q"
            marks[len(line) + part.index("{") + 1] = mark + "".join(
                f"{char}x" for char in "\x07\u200b" if char in part
            )
            line += part.format(mark)
    file = read_file(line, "f")
    played, fixed = room_line(file.levels[0].rooms[0]), repaired_lines(file)[0]
    warned = {
        column
        for token in (each.token for each in file.warnings if not each.text.endswith("; kept"))
        for column in range(token.column, token.column + len(token.word))
    }
    for column, mark in marks.items():
        assert mark in played or column in warned
        assert mark.rpartition("q")[0] in fixed or " h" in line  # A second hero goes whole.


@pytest.mark.parametrize("rules", ["hallways", "delve"])
@pytest.mark.parametrize("word", [*(f"{letter}1,2" for letter in "gpwmef"), "key1,2:a", "prize1,2"])
def test_any_item_bears_its_proper_name(rules, word):
    game = Game(LevelFile.from_text(f'rules: {rules}\n3X9 h1,1 {word}:"Thorn"'))
    game.press("d")
    assert [each["name"] for each in game.result["picked_up"]] == ["Thorn"]


@pytest.mark.parametrize(
    ("data", "guess"),
    [
        (SIGN.encode("utf-8-sig"), None),
        (SIGN.encode("utf-16"), None),
        (f"\ufeff{SIGN}".encode("utf-16-be"), None),
        (f"{SIGN}# 한".encode(), None),
        (SIGN.encode("cp1252"), "Windows-1252"),
        (b"\xef\xbb\xbf" + SIGN.encode("cp1252"), "Windows-1252"),
        (SIGN.rstrip("\n").encode("macroman"), "MacRoman"),
    ],
)
def test_a_file_reads_the_same_in_any_encoding(write, data, guess):
    path = write(data)
    file = LevelFile(path)
    game = Game(file)
    game.press("d")
    assert "Déjà vu" in game.messages[0]
    warning = f"""{path}:1:10: 'sign1,2:"Déjà' is not UTF-8, so the file is read as {guess}"""
    assert file.warnings == [warning] * bool(guess)


@pytest.mark.parametrize("console", ["utf-8", "ascii"])
def test_fix_keeps_the_text_of_a_windows_file(write, console):
    env = {"PYTHONIOENCODING": console}
    fixed = run_apart("sixrooms", "check", "--fix", write(SIGN.encode("cp1252")), env=env)
    assert fixed.stdout == '3X9 h1,1 sign1,2:"Déjà vu"  # très bien\n'
    assert "Windows-1252" in fixed.stderr


@pytest.mark.parametrize(
    ("program", "text"),
    [
        (["sixrooms", "show"], SIGN),
        (["shooter", "--list"], "M 1.0\r\nLDN 24 10 5 # déjà\r\n"),
        (["platformer", "--solve"], "---\r\n\r\nP 0\xa00\r\nX 2 0\r\n"),
    ],
)
def test_each_game_reads_windows_files_and_names_what_it_assumed(write, program, text):
    clean, wide, legacy = (
        run(*program, write(text.encode(encoding))) for encoding in ("utf-8", "utf-16", "cp1252")
    )
    assert clean.stdout == wide.stdout == legacy.stdout != ""
    assert (clean.returncode, wide.stderr, legacy.stderr.count("Windows-1252")) == (0, "", 1)
