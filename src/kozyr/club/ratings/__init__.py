"""Ratings, and the waits for those who leave."""
