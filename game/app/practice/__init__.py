"""Learning to deduce: puzzles with one answer, and a course made of them."""
