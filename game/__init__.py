"""Code Breaker: crack a hidden code of coloured pegs from black and white hints."""
