"""One standard for a good row: its mark, and the cause of it."""
