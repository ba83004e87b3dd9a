"""What surrounds the screens: their base classes, their effects, and the state that holds them."""
