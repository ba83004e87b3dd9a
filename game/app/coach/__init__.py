"""The solver's findings, put into words.

All but `pages` is imported where it is first used, so that the game starts without the solver.
"""
