"""Reasoning forward from the rows, in small named steps that a person can follow."""
