"""What can take over the board from the game. Each is imported when it is first wanted."""
