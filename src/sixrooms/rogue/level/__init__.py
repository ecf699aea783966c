"""What a level is made of, and how six Rooms become one."""
