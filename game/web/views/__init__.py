"""One module for each part of the page. Each patches its nodes to match the state."""
