"""Choosing a row: the one that the player is shown (`fitting`), or the strongest (`choice`)."""
