"""Taps, keys and focus."""
