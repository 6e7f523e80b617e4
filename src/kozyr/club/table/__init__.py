"""A table, pure: its log's events, the state that they leave, commands, pacing and messages."""
