"""Keeping games, boards and settings in the browser's storage, and in backup files.

Start with store.py. docs/formats.md describes every format.
"""
