"""Today's deals: everybody plays the same few, among experts, at any hour of the day."""
