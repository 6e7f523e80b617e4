"""Our own client's routes for practice, lessons, replays and reviews."""
