"""Burkozel, as the expert knows it."""
