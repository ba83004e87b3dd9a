"""What the game says: messages, and the languages that turn them into words."""
