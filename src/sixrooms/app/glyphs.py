"""The characters beyond ASCII that a frame may be drawn with, and what stands in for each."""

# Each is one column wide, and in the common fixed-width fonts.
STAND_INS = {
    glyph: stand_in
    for glyphs, stand_in in {
        "█▓▒■▪": "#",
        "▌▐": " ",  # They widen a letter's square.
        "▟▛": "/",
        "▙▜": "\\",
        "▔": ";",  # The brink of a chasm.
        "░": "-",
        "▀": '"',
        "▄": "_",
        "▲↑": "^",
        "▼↓✓": "v",
        "◄←": "<",
        "►→": ">",
        "♥": " ",  # A number follows it.
        "♦•": "*",
        "◊": "w",
        "♣♠": "&",
        "†": "!",
        "‡": "+",
        "·…": ".",
        "°": "'",
        "○□": "o",
        "●": "O",
        "×": "x",
        "≈": "~",
        "─━╌╴╶": "-",
        "═": "=",
        "│┃║╵╷": "|",
        "┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯": "+",
    }.items()
    for glyph in glyphs
}
