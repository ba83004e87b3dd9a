"""A game as the player has it, with its unfinished row, notes and statistics."""
