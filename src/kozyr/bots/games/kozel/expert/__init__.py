"""Kozel, as the expert knows it."""
