"""A game's whole state to bytes and back, by way of its stored shape."""

import zlib
from typing import Any

import msgspec

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.level.faces import FACES
from sixrooms.rogue.rulebooks.by_name import rules_named
from sixrooms.rogue.saves import format_1, format_2
from sixrooms.rogue.saves.shapes import GAME_SHAPES, LIVE_CLASSES, Envelope

_FORMAT = 3
_ENCODER = msgspec.msgpack.Encoder()
_LEGEND = {code: face.name for code, face in FACES.items()}
_CODES = {face.name: code for code, face in FACES.items()}


def encode(game: Game) -> bytes:
    stored = msgspec.convert(game, GAME_SHAPES[game.rules.name], from_attributes=True)
    envelope = Envelope(
        format=_FORMAT,
        rules=game.rules.name,
        legend=_LEGEND,
        game=msgspec.Raw(_ENCODER.encode(stored)),
    )
    # Compressing keeps each turn's write small, and its checksum shows any damage.
    return zlib.compress(_ENCODER.encode(envelope), level=1)


def decode(data: bytes) -> Game:
    """Raises ValueError if the bytes are not a whole game."""
    try:
        data = zlib.decompress(data)
        envelope = msgspec.msgpack.decode(data, type=Envelope)
        if envelope.format == 1:
            envelope = format_1.upgraded(data)
        if envelope.format == 2:
            envelope = format_2.upgraded(envelope)
        stored: Any = msgspec.msgpack.decode(envelope.game, type=GAME_SHAPES[envelope.rules])
        codes = {ord(old): _CODES[name] for old, name in envelope.legend.items()}
        for rows in (stored.stage.ground, stored.stage.remembered):
            rows[:] = [row.translate(codes) for row in rows]
        game: Game = _revived(stored, rules=rules_named(envelope.rules))
        game.rules.revive(game)
    except (zlib.error, msgspec.DecodeError, TypeError, LookupError) as error:
        raise ValueError(str(error)) from error
    look(game)
    return game


def is_intact(data: bytes) -> bool:
    """By its checksum, which is far quicker than decoding it."""
    try:
        zlib.decompress(data)
    except (zlib.error, TypeError):
        return False
    return True


def _revived(value: Any, **derived: object) -> Any:
    if isinstance(value, msgspec.Struct):
        fields = _revived(msgspec.structs.asdict(value))
        return LIVE_CLASSES[type(value)](**fields, **derived)
    if isinstance(value, dict):
        return {key: _revived(each) for key, each in value.items()}
    return type(value)(map(_revived, value)) if type(value) in (list, tuple) else value
