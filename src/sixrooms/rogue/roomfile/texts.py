"""Text in quotes, and the names of locks: where they end, and how they are written."""

import re
from unicodedata import normalize

QUOTES = '"“”„'
WORD_END = r"(?![^\s,;\#])"

# In order: straight quotes with pairs inside; curly ones with pairs; curly ones; one of each kind.
# A quote after a colon most likely starts the next word's text, which must not be swallowed.
CLOSED_TEXT = rf"""
    (?: " (?: [^"]*+ (?<!:) " [^"]*+ (?<![\s:]) " )*? [^"]*+ "
      | [“„] (?: (?!:") [^“„”] | [“„][^“„”]*+” )*+ ”
      | [“„] (?: (?!:\s*[“„]) [^”] )*+ ”
      | [{QUOTES}] [^{QUOTES}]*+ [{QUOTES}] )
"""
TO_NEXT_QUOTE = rf"(?: (?!:\s*[{QUOTES}]) [^{QUOTES}] )*+ [{QUOTES}]"

_JOINERS = "\u200c\u200d"


def plain_text(written: str) -> str:
    """With single spaces, and nothing that could command a terminal. Joiners belong to scripts."""
    return " ".join("".join(filter(_is_kept, written)).split())


def loss_in(written: str) -> str:
    """What to warn of, if `plain_text` leaves something out."""
    lost = None if written.isprintable() else next((c for c in written if not _is_kept(c)), None)
    return f"has U+{ord(lost):04X}, which cannot be shown; it is left out" if lost else ""


def quotable(text: str) -> str:
    """Quotes of mixed kinds that could not be read back all become straight."""
    return text if _in_quotes(text) else re.sub(f"[{QUOTES}]", '"', text)


def quoted(text: str) -> str:
    return _in_quotes(text) or f"“{quotable(text)}”"


def lock_name(written: str) -> str:
    return re.sub(rf"[\s,;#:{QUOTES}]+", "-", normalize("NFC", plain_text(written).lower()))


def caseless(name: str) -> str:
    """The same for all spellings of a name, such as STRASSE and straße."""
    return normalize("NFD", normalize("NFD", name).casefold())


def _is_kept(char: str) -> bool:
    return char.isprintable() or char.isspace() or char in _JOINERS


def _in_quotes(text: str) -> str:
    if '"' not in text:
        return f'"{text}"'
    for written in (f"“{text}”", f'"{text}"'):
        # It must end where it should, even with another closing quote later in the line.
        match = re.match(CLOSED_TEXT + WORD_END, f"{written} ”", re.VERBOSE)
        if match and match[0] == written:
            return written
    return ""
