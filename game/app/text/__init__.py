"""What the game says, as messages, and the languages that they are put into."""
