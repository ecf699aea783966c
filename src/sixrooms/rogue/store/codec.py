"""A game's whole state to bytes and back."""

import zlib
from dataclasses import dataclass

import msgspec

from sixrooms.rogue.engine.game import Game
from sixrooms.state import State

for _state_class in State.__subclasses__():  # msgspec reads their fields as a dataclass's.
    dataclass(init=False, eq=False, repr=False)(_state_class)

_ENCODER = msgspec.msgpack.Encoder()
_DECODER = msgspec.msgpack.Decoder(Game)


def encode(game: Game) -> bytes:
    # Compressing keeps each turn's write small, and its checksum shows any damage.
    return zlib.compress(_ENCODER.encode(game), level=1)


def decode(data: bytes) -> Game:
    """Raises ValueError if the bytes are not a whole game."""
    try:
        return _DECODER.decode(zlib.decompress(data))
    except (zlib.error, msgspec.DecodeError, TypeError) as error:
        raise ValueError(str(error)) from error
