"""Puzzles at the club: which one comes next, and what an answer does to the ratings."""
