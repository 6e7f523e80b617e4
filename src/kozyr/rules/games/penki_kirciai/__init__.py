"""Penki Kirčiai (Five Tricks): the Lithuanian form of Spoil Five, for two to ten players."""
