"""A person's own list of the matches that they have played or opened."""
