"""The close-up: one room in large tiles, with what each move would bring."""
