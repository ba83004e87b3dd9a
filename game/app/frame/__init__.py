"""What the page shows, as plain data. The DOM layer draws it, and decides nothing."""
