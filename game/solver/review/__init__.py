"""Looking back on a game: how good each row was, and how kind its hint."""
