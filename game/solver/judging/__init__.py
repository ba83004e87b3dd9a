"""Judging a player's row: whether it is good, and if not, why. See docs/review.md."""
