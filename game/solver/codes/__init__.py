"""Sets of codes as bits, and the codes that still fit a history."""
