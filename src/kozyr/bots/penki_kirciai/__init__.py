"""Bots for Penki Kirčiai."""
