"""Choosing the next row: the opening book, estimates, and playing a position out."""
