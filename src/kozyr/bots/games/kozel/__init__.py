"""Bots for Kozel."""
