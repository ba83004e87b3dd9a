"""Finding the codes that still fit the played rows. A set of codes is one integer's bits."""
