"""The modes that guard against pastes and the wheel."""

import re

OURS = [b"2004h", b"1007l"]
USUAL = [b"2004l", b"1007h"]


def modes_set(terminal):
    return re.findall(rb"\x1b\[\?((?:2004|1007)[hl])", terminal.output)
