"""Bots for Burkozel."""
