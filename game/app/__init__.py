"""What the product does, with no browser in sight."""
