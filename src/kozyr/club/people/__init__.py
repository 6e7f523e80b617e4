"""Guests and members: accounts, names, friends and moderation."""
