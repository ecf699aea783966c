"""The full-screen game. Only `loop` touches the terminal."""
