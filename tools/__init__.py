"""For maintainers: the benchmarks, and what writes the opening book and the screenshot."""
