"""The arena: two players on duplicate cards."""
