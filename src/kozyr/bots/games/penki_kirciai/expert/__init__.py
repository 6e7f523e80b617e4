"""Penki Kirčiai, as the expert knows it."""
