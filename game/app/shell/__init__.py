"""What a screen is, what it may ask for, and the state that holds the stack of them."""
