"""The arena: players on duplicate cards."""
