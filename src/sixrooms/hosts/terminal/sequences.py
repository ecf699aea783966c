"""The shapes of what terminals send after Esc, and the keys that they stand for.

The patterns are compiled when first used, which is after the first frame.
"""

from sixrooms.app import keys
from sixrooms.app.keys import Key

ESC = "\x1b"

# A terminal's answer in words: a colour, a setting or a picture's fate. Alt with `]`, `P` or `_`
# starts the same way, so it counts as one only once its heading is there.
_ANSWER = r"(?:\]\d+;|P\d*[!$+=>][|~rsu]|_G[iI]=)[^\x07\x1b]*"
_PART_OF_A_HEADING = r"\]\d*|P\d*[!$+=>]?|_(?:G[iI]?)?"

WHOLE = r"""(?sx)
    \x1b\x1b?(?:                          # rxvt marks Alt with a second Esc
        \[M... | \[\[. | \[\d+\$          # an old mouse report; Linux's and rxvt's function keys
        | \[(?![M[])[0-?]*[ -/]*[@-~] | O[0-9;]*[ -/<-~]
        | []P_^X][^\x07\x1b]*(?:\x07|\x1b\\)
    )"""
UNFINISHED = rf"""(?sx)
    \x1b\x1b?(?:
        \[M.?.? | \[\[ | \[[0-?]*[ -/]* | O[0-9;]* | {_PART_OF_A_HEADING} | {_ANSWER}\x1b?
    )?\Z"""
BROKEN = rf"\x1b(?:\[(?:M.?.?|\[|[0-?]+[ -/]*|[ -/]+)|O[0-9;]+|{_ANSWER})"

# After Alt-[ or Alt-O and a pause, nearly any typing would make a whole sequence. These are the
# starts of those that terminals do send.
NOT_TYPED = r"""(?sx)
    \x1b+(?:
        \[(?:[A-IO-SZ] | M... | \[[A-E] | \d+[$@^~A-Znu] | [<=>?]\d | \d*[;:])
        | O(?:\d*[A-HMP-S] | \d*;)
        | []P_^X]
    )"""
# These are as likely typed as sent, so after a pause they play as neither.
PAD_OR_TYPED = r"\x1b+O[j-y]"
RXVT_ARROW_OR_TYPED = r"\x1b+[\[O][a-d]"

RELEASE = r"\x1b\[[\d:]*;\d*:3(?:;[\d:]*)?[u~A-Z]"  # As the kitty protocol tells it.


def _arrows(starts: tuple[str, ...], ends: str, names: tuple[Key, ...]) -> dict[str, Key]:
    return {start + end: name for start in starts for end, name in zip(ends, names, strict=True)}


AFTER_ESC: dict[str, Key] = {
    **_arrows(("[", "O", "[1;1"), "ADBC", keys.ARROWS),
    **_arrows(("[1;2", "O2", "O1;2"), "ADBC", tuple(keys.SHIFTED)),
    **_arrows(("[",), "adbc", tuple(keys.SHIFTED)),
    **{f"O{end}": key for end, key in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)},
    **dict.fromkeys(("[E", "OE", "[G", "OG"), "5"),  # The middle of the pad, without Num Lock.
    **dict.fromkeys(("[H", "OH", "[1~", "[7~"), keys.HOME),
    **dict.fromkeys(("[F", "OF", "[4~", "[8~"), keys.END),
    "[3~": keys.DELETE,
    "[5~": keys.PAGE_UP,
    "[6~": keys.PAGE_DOWN,
    "[Z": keys.SHIFT_TAB,
    "OM": keys.ENTER,
}
