"""The screens round a game, drawn as cards and pictures: heroes, things and endings."""
