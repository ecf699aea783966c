"""What goes with a game while it is played: messages, history, recording and storing."""
