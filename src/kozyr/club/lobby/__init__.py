"""Finding a game: public tables and quick match."""
