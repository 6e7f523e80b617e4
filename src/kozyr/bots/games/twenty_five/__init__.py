"""Bots for Twenty-five."""
