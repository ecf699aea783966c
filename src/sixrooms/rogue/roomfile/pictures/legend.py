"""What each character of a picture stands for: words with their places left out."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.pictures.rows import LEGEND, as_typed
from sixrooms.rogue.roomfile.tokens import LONG_WORDS, PLACED_WORDS, Placement, Token, placeless

Legend = dict[str, tuple[Token, ...]]

MOST_WORDS = 4
PLAIN_WORDS = {".": "floor", "-": "wall", "|": "wall", "#": "wall", "+": "door", "[": "gate"}
PLAIN_WORDS |= {"~": "water", '"': "grass", "_": "ice", "&": "lava", ";": "chasm"}
PLAIN_WORDS |= {"@": "h", "%": "s", "*": "g", "!": "p", ")": "w", "]": "e", ":": "f", "8": "person"}
PLAIN_WORDS |= {"?": "m:scroll", "=": "m:ring", "/": "m:wand", "^": "trap", ",": "prize"}
PLAIN_WORDS |= {"0": "boulder", "{": "sign", "(": "key", "\\": "lever", "'": "plate"}


def plain_legend(meanings: Meanings) -> Legend:
    """Its tokens are on no line. Of monsters that are drawn alike, the first counts."""
    words = PLAIN_WORDS | {"=": "m:boon"} if Kind.BOON in meanings.lexicon.names else PLAIN_WORDS
    legend: Legend = {char: (*placeless(word, 0),) for char, word in words.items()}
    (monster,) = placeless("M", 0)
    assert isinstance(monster.meaning, Placement)
    for name, letter in meanings.lexicon.letters.items():
        legend.setdefault(letter, (monster._replace(meaning=monster.meaning._replace(name=name)),))
    return legend


def read_legend(
    lines: Sequence[str], numbers: Iterable[int], meanings: Meanings, warnings: Warnings
) -> Legend:
    legend: Legend = {}
    for number in numbers:
        key, start = key_of(lines[number - 1], number)
        tokens = [*islice(placeless(lines[number - 1], number, start), MOST_WORDS + 1)]
        for token in tokens[MOST_WORDS:]:
            text = f"is more than one cell holds; all past {MOST_WORDS} words is skipped"
            warnings.add(token, text, urgent=True)
        if not tokens:
            warnings.add(key, "is given no meaning; it is read as floor", urgent=True)
        if (char := as_typed(key.word)) in legend:
            warnings.add(key, "has a meaning already; this one counts", urgent=True)
        legend[char] = tuple(it for it in tokens[:MOST_WORDS] if _is_read(it, meanings, warnings))
    return legend


def key_of(line: str, number: int) -> tuple[Token, int]:
    """A legend line's character, and where its words start."""
    match = LEGEND.match(line)
    assert match
    return Token(match[1], number, match.start(1) + 1, None), match.end()


def char_of(line: str) -> str:
    """That a legend line gives a meaning, as a picture's rows have it."""
    return as_typed(key_of(line, 0)[0].word)


def advice_for(char: str, legend: Mapping[str, object]) -> str:
    drawn = next((it for it, word in PLAIN_WORDS.items() if word == char), None)
    if drawn or (char.swapcase() in legend and (drawn := char.swapcase())):
        return f"did you mean {drawn}?"
    return f"a line such as '{char} = key:brass' gives it one"


def _is_read(token: Token, meanings: Meanings, warnings: Warnings) -> bool:
    """Its slips are named here, whether or not a picture uses it."""
    warnings.add_slips(token)
    if isinstance(token.meaning, Placement) and meanings.is_a_thing(token.meaning):
        meanings.thing(token, token.meaning)
    if token.meaning:
        return True

    def advice() -> str:
        word = token.word.partition(":")[0]
        if any(map(str.isdigit, word)):
            return "a legend's words take no place"
        return meanings.word_for(word) or suggestion(word, [*PLACED_WORDS, *LONG_WORDS])

    warnings.add(token, f"is no word for a cell; skipped{warnings.advice(advice)}", urgent=True)
    return False
