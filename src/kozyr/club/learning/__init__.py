"""Practice tables, hints, lessons, replays and reviews."""
