"""A game's whole state to bytes and back."""

import zlib

import msgspec

from sixrooms.rogue.engine.game import Game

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
