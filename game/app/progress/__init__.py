"""How a game went, and how the player is getting on. See docs/progress.md."""
