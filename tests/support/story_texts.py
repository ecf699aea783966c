"""Random files with pictures, events and monsters, from sound ones to nonsense."""

_NAMES = ["a", "b", "iron", "cleared", "Old-Oak", "if"]
_TEXTS = ['"Ann"', '"the Ring"', "“Bo; b”", r'"say \"hi\"\nnow"', '"a # b"', '"{name}"', '"x: y"']
_ITEMS = ["key:a", "20-gold", "potion-of-healing", '"the Ring"', 'w:dagger:"the Pin"', "prize", "p"]
_PARTS = (
    "hp:3 hp:9 bite:2 flies rooted swims keeps-away fast slow darts stalks pack hides hears mobs"
)
_PARTS += (
    " flanks lurks feeds shield splits spiny mends rallies proof:fire dies-in-water trail:fire"
)
_PARTS += (
    " trail:gas bursts:water bursts:gas calls:grub every:2 boss like:grub like:yeti drops:key:a"
)
_ATTACKS = "line tee round pool spot splash ring row column"
_EFFECTS = (
    "missile pull charge swoop throw burrow explode leaves:fire leaves:rime past:2 from:2 winds"
)
_SLIPS = ["", " ", "\n", '"', ":", ";", "#", "=", "\t", "\\", "\x1b", "é", "よ", "\ufeff", "9" * 30]


def story(rng):
    lines = ["rules: delve"] * (rng.random() < 0.5) + ["rules: hallways"] * (rng.random() < 0.2)
    for name in ("grub g", "big-toad T"):
        lines.append(f"monster: {name} {' '.join(rng.sample(_PARTS.split(), rng.randrange(5)))}")
        for _ in range(rng.randrange(3)):
            lines.append(f" attack: {_any(rng, _ATTACKS)} {_any(rng, _EFFECTS)} pause:0")
    if rng.random() < 0.3:
        lines.append(f"{rng.choice('1~.g[')} = {_word(rng, lambda: '')}  # for all")
    for _ in range(rng.randint(1, 4)):
        rows, cols = rng.randint(3, 7), rng.randint(3, 9)
        lines += ["level: Below"] * (rng.random() < 0.2)
        lines += rng.choice([_line, _picture])(rng, rows, cols)
        lines += [_event(rng, rows, cols) for _ in range(rng.randrange(5))]
    return "\n".join(lines)


def spoilt(rng, text):
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(_SLIPS) + text[at + rng.choice([0, 0, 1, 5]) :]
    return text


def _any(rng, words):
    return rng.choice(words.split())


def _placer(rng, rows, cols):
    return lambda: f"{rng.randrange(rows)},{rng.randrange(cols)}"


def _word(rng, place):
    area = place() + (f"-{corner}" if (corner := place()) else "")
    return rng.choice(
        [
            _any(rng, "floor wall rock water grass ice lava chasm") + area,
            f"gate{area}:{rng.choice(_NAMES)}",
            f"{_any(rng, 'key lever plate switch')}{place()}:{rng.choice(_NAMES)}",
            f"{_any(rng, 'person person sign prize M w')}{place()}:{rng.choice(_TEXTS)}",
            f"M{place()}:{_any(rng, 'grub big-toad')}",
            _any(rng, "g p m w e f s h M boulder trap") + place(),
            f"m{place()}:{_any(rng, 'ring wand scroll')}",
        ]
    )


def _line(rng, rows, cols):
    place = _placer(rng, rows, cols)
    words = [_word(rng, place) for _ in range(rng.randrange(9))]
    for _ in range(rng.randrange(4)):
        words.append(
            f"d{rng.choice('nesw')}{rng.randrange(7)}{rng.choice(['', '', ':a', ':secret'])}"
        )
    return [" ".join([f"{rows}X{cols}", *words, *rng.sample(["dark", "live", "# note"], 1)])]


def _picture(rng, rows, cols):
    def char(row, col):
        if row in (0, rows - 1) or col in (0, cols - 1):
            return rng.choice(("-" if row in (0, rows - 1) else "|") * 12 + "+[4 ")
        return rng.choice("." * 25 + "-| ~\"_&;[+@%*!?)]:=/^,0{(\\'8gT123")

    drawn = ["-" * cols, *("".join(char(r, c) for c in range(cols)) for r in range(1, rows))]
    legend = [f"{key} = {_word(rng, lambda: '')} {_word(rng, lambda: '')}" for key in "123"]
    return ['room: name:"Here"  # drawn', *drawn, *legend, "4 = door:a  # locked"]


def _event(rng, rows, cols):
    place, name, text = _placer(rng, rows, cols), rng.choice(_NAMES), rng.choice(_TEXTS)
    when = rng.choice(
        [
            "enter",
            f"step {place()}-{place()}",
            "kill monster",
            f"take {text}",
            "take gold",
            f"open {name}",
            f"close {name}",
            f"talk {text}",
            'talk "the stranger"',
        ]
    )
    condition = rng.choice(["", "", f" if not {rng.choice(_NAMES)}", f" if has {text} and {name}"])

    def action():
        name, text = rng.choice(_NAMES), rng.choice(_TEXTS)
        return rng.choice(
            [f"say {text}", f'ask {text} "Yes":{name} "No"', f"open {name}", f"close {name}"]
            + [f"give {rng.choice(_ITEMS)}", f"take {text}", "take weapon", f"remove {text}"]
            + [_word(rng, place) for _ in range(6)]
            + [rng.choice(["win", f"lose {text}", "say x"])]
        )

    return f"on {when}{condition}: {'; '.join(action() for _ in range(rng.randint(1, 4)))}"
