"""Tournaments that run themselves. Pairing and scoring are pure, and rest on stored results."""
