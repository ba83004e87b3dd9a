"""The player's days: how each day's dailies went, the streak, and what a new day opens on."""
