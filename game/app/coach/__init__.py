"""What the coach says. Only `pages` is light enough to load before it is needed."""
