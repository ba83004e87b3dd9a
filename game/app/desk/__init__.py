"""The desk: rows with hints, an unfinished row, notes, undo and tips. It has no secret."""
