"""Each game's own `SPEC`. Shared code finds it through the game's registration."""
