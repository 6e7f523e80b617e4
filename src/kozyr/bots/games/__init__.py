"""Each game's own bots. Shared code finds them through the game's registration."""
