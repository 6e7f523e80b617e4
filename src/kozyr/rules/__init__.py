"""The rules of the games. Pure Python: no I/O, clock, global randomness or third-party import."""
