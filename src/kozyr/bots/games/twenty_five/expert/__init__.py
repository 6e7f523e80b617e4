"""Twenty-five, as the expert knows it."""
