"""The screens that teach: the first lesson, and practice with its course and puzzles."""
