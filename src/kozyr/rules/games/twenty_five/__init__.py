"""Twenty-five: the Irish form of Spoil Five, in which every trick scores."""
