"""The own board: entering rows with their hints, mending them, and choosing a board."""
