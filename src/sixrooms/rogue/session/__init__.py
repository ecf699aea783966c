"""What goes with a game while it is played: keys, messages, history, recording and storing."""
