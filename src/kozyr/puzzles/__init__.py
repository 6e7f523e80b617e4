"""Positions in which one action is clearly best, from what one seat knows."""
