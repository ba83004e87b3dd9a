"""What is stored, in which formats, and how it is kept safe."""
