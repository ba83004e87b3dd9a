"""A game or an own board as the player has it, with its unfinished row, notes and statistics."""
